#include "chains/link_sprites.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::chains {
namespace {

constexpr double largest_capsule = 256;

Color multiply(Color a, Color b) {
  if (a == colors::white) return b;
  const auto product = [](int x, int y) { return (x * y + 127) / 255; };
  return Color::from_argb(product(a.alpha(), b.alpha()), product(a.red(), b.red()),
                          product(a.green(), b.green()), product(a.blue(), b.blue()));
}

}  // namespace

LinkSprites::Run LinkSprites::run_of(const LinkLook& link, double length, bool snap) {
  const double width = link.width.value_or(0) * link.scale;
  Run run{.count = 1, .color = link.color.value_or(link.image ? colors::white : plain_color), .z = link.z};
  if (!link.image) {
    // Drawn at about its own size, since a texture that is shrunk far has ragged edges.
    const double across = std::clamp(std::round(width), 1.0, largest_capsule);
    const double zoom = std::max(width / across, 1e-3);
    const double spine = std::min(std::round(length / zoom), largest_capsule * 4);
    run.texture = capsule_texture(static_cast<int>(spine), static_cast<int>(across));
    run.pivot = Point{across / 2 + texture_margin, across / 2 + texture_margin};
    run.scale = Point{spine < largest_capsule * 4 ? zoom : length / spine, zoom};
    return run;
  }

  const Point size = link.image.size();
  const double stretch = link.pivot ? link.scale : std::max(link.scale, length / size.x);
  const Point centred{size.x / 2 - (stretch > 0 ? length / 2 / stretch : 0), size.y / 2};
  run.texture = snap ? std::make_shared<const Image>(link.image) : framed(link.image);
  run.source = &*link.image.pixmap();
  run.revision = run.source->revision();
  run.pivot = link.pivot.value_or(centred) + (Point(run.texture->size()) - size) * 0.5;
  run.scale = Point{stretch, width / size.y};
  return run;
}

bool LinkSprites::outdated() const {
  const auto edited = [](const Run& run) {
    return run.source != nullptr && run.source->revision() != run.revision;
  };
  return stale_ || std::ranges::any_of(runs_, edited);
}

void LinkSprites::lay_out(const ChainLook& look, std::span<const Bone> bones) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const LinkLook& link = look.links[i];
    if ((look.skin && !link.image) || link.width.value_or(0) * link.scale == 0) continue;
    Run run = run_of(link, bones[i].length, look.snap);
    run.first = i;
    Run* last = runs.empty() ? nullptr : &runs.back();
    if (last != nullptr && last->first + last->count == i &&
        last->texture->pixmap() == run.texture->pixmap() && last->texture->area() == run.texture->area() &&
        last->pivot == run.pivot && last->scale == run.scale && last->color == run.color &&
        last->z == run.z) {
      ++last->count;
    } else {
      runs.push_back(std::move(run));
    }
  }
  runs_ = std::move(runs);
  snap_ = look.snap;
  columns_.reset();
  stale_ = false;
}

void LinkSprites::fill_columns(const DrawnPose& pose) {
  const std::size_t count = pose.bones.size();
  // The draw list holds on to the last ones until it is rendered.
  if (columns_.use_count() != 1) columns_ = std::make_shared<float[]>(3 * count);  // NOLINT(*-c-arrays)
  float* columns = columns_.get();

  const double sense = pose.root.mirrored ? -1 : 1;
  const Point along = pose.root.angle == 0 ? Point{1, 0} : direction(pose.root.angle);
  const Point across = perpendicular(along) * sense;
  double heading = wrap(pose.root.angle + sense * pose.angles[0]);
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 joint = pose.root.position + along * pose.joints[i].x + across * pose.joints[i].y;
    const std::size_t slot = pose.root_on_top ? count - 1 - i : i;
    if (i > 0) heading += sense * pose.angles[i];
    columns[slot] = joint.x;
    columns[count + slot] = joint.y;
    columns[2 * count + slot] = static_cast<float>(heading);
  }
  if (snap_) std::transform(columns, columns + 2 * count, columns, [](float at) { return std::floor(at); });
}

void LinkSprites::draw(Canvas& canvas, const ChainLook& look, const DrawnPose& pose, const Paint& paint,
                       float z) {
  if (outdated()) lay_out(look, pose.bones);
  if (runs_.empty()) return;
  fill_columns(pose);

  const std::size_t count = pose.bones.size();
  const std::span<const float> columns(columns_.get(), 3 * count);
  Paint tinted = paint;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    const Run& run = runs_[pose.root_on_top ? runs_.size() - 1 - i : i];
    const std::size_t first = pose.root_on_top ? count - run.first - run.count : run.first;
    const Vec2 scale{run.scale.x, pose.root.mirrored ? -run.scale.y : run.scale.y};
    tinted.tint = multiply(paint.tint, run.color);
    if (run.count == 1) {
      const Vec2 joint{columns[first], columns[count + first]};
      canvas.draw(*run.texture, Affine::about(run.pivot, joint, columns[2 * count + first], scale), tinted,
                  z + run.z);
      continue;
    }
    canvas.draw_particles({.image = *run.texture,
                           .anchor = run.pivot,
                           .pivot = run.pivot,
                           .x = columns.subspan(first, run.count),
                           .y = columns.subspan(count + first, run.count),
                           .angle = columns.subspan(2 * count + first, run.count),
                           .common_scale = scale,
                           .owner = columns_},
                          tinted, z + run.z);
  }
}

}  // namespace kagari::chains
