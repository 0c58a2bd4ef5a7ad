// How a Painter puts one layer's looks on a canvas, or on the maps that act on it.
#include <cmath>
#include <utility>

#include "particles/drawing/painter.hpp"
#include "particles/drawing/ribbons.hpp"

namespace kagari::particles {
namespace {

// Snapped to the world's pixels, what rides a leader would shiver against it.
void snap_to_grid(ParticleBatch& batch, Vec2 corner) {
  // Snapping rounds toward 0, so it starts from far above and to the left, and a hair more for float's
  // errors.
  constexpr Vec2 far{4096, 4096};
  constexpr Vec2 hair{1.0F / 64, 1.0F / 64};
  batch.offset = corner - far;
  batch.anchor += batch.offset - hair;
}

}  // namespace

void Painter::queue(const DrawItem& item, ParticleBatch batch, Canvas& canvas, Stage stage) {
  const EffectDef& def = item.layer->spec().def;
  const LookSpec& look = item.layer->spec().look;
  const EmitterContext& context = item.context();
  batch.image = look.image;
  batch.sheet_columns = def.image.columns;
  batch.sheet_rows = def.image.rows;
  batch.anchor = look.pivot;
  batch.pivot = look.pivot;
  batch.snap = def.snap;
  if (def.snap && def.local && context.pixel_grid) snap_to_grid(batch, *context.pixel_grid);
  batch.common_angle = item.flips ? 0 : look.common_angle;
  if (def.local && !look.faces)
    batch.common_angle += context.pose.angle + (item.layer->mirrors(context) ? 180.0F : 0);
  batch.common_scale = look.common_scale * context.pose.scale;

  const Color tint = multiplied(look.common_color, item.look->tint);
  if (stage == Stage::glass) {
    const Maps::Lens& lens = maps_.lens(canvas, item.z());
    const float share = std::min(item.distort() / lens.strongest, 1.0F);
    const int alpha = static_cast<int>(std::lrint(static_cast<float>(tint.alpha()) * share));
    return paint(item, std::move(batch),
                 {.tint = colors::white.with_alpha(alpha), .blend = blends::add, .smooth = true}, *lens.map);
  }
  const bool shows = def.distort == 0 && !def.light;
  // What adds its colour gives light, so the darkness must spare it.
  if (Canvas* light = maps_.light(canvas);
      light != nullptr && (def.light || (shows && def.blend == blends::add))) {
    const Color shine = def.light ? tint : colors::white.with_alpha(tint.alpha());
    paint(item, batch, {.tint = shine, .blend = blends::add, .smooth = true}, *light);
  }
  if (shows)
    paint(item, std::move(batch),
          {.tint = tint, .blend = def.blend, .shading = item.look->shading, .smooth = true}, canvas);
}

void Painter::paint(const DrawItem& item, ParticleBatch batch, const Paint& paint, Canvas& canvas) {
  const EffectDef& def = item.layer->spec().def;
  const LookSpec& look = item.layer->spec().look;
  const bool turns = !batch.angle.empty() || std::fmod(batch.common_angle, 180.0F) != 0;
  const bool lies_flat = look.keystoned || (look.squash != 1 && turns);
  // A picture that lies along a strip is not drawn at its head as well.
  const bool strips_alone = def.ribbon || look.textured;
  if (def.trail > 0 || def.ribbon || lies_flat) {
    const RibbonInput input{*item.simulation, *item.layer, batch, item.lag.particles};
    mesh_.start(canvas);
    if (def.trail > 0) add_trails(input, mesh_);
    if (def.ribbon) add_strands(input, mesh_);
    if (lies_flat && !strips_alone)
      mesh_.add_flat(batch, item.layer->store(), item.layer->spec().plane.scaled(item.context().pose.scale));
    canvas.draw_triangles(look.image, mesh_.vertices(), paint, item.z());
    if (strips_alone || lies_flat) return;
  }
  batch.common_scale.y *= look.squash;
  canvas.draw_particles(std::move(batch), paint, item.z());
}

}  // namespace kagari::particles
