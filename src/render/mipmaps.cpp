#include "render/mipmaps.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/image/edit.hpp"
#include "kagari/render/binding.hpp"
#include "render/resample.hpp"
#include "render/whole_pixels.hpp"

namespace kagari {
namespace {

constexpr int most_levels = 16;
// Past this, a border or further levels might not fit in an image.
constexpr int longest_padded = max_image_side / 2;

bool can_grow(const Image& image) {
  return !image.pixmap()->is_target() && std::max(image.width(), image.height()) <= longest_padded;
}

// The levels of every frame, laid out as `frame_area` expects.
Image mip_atlas(const ParticleBatch& batch, int levels, bool by_alpha) {
  const Image& source = batch.image;
  const int frames = batch.sheet_columns * batch.sheet_rows;
  ParticleBatch layout = batch;
  layout.image = source.copy();
  Image atlas(std::max(source.width(), frame_area(layout, frames - 1, 1).right() + 1),
              frame_area(layout, frames - 1, levels - 1).bottom() + 1);
  if (by_alpha) bleed_colors(layout.image);
  copy_rect(atlas, 0, 0, layout.image, source.bounds());
  extrude(atlas, source.bounds());
  for (int level = 1; level < levels; ++level) {
    for (int frame = 0; frame < frames; ++frame) {
      const Rect area = frame_area(layout, frame, level);
      shrink(atlas.view(frame_area(layout, frame, level - 1)), atlas.view(area), by_alpha);
      if (by_alpha) bleed_colors(atlas.view(area));
      extrude(atlas, area);
    }
  }
  return atlas.view(source.bounds());
}

}  // namespace

template <typename Make>
Image Mipmaps::cached(const Image& source, std::uint64_t variant, const Make& make) {
  Copy& copy = copies_.at(source, variant);
  if (copy.revision != source.pixmap()->revision()) {
    if (copy.image && source.pixmap()->is_target()) passes_.recycle(copy.image);
    copy = {};
    copy.image = make();
    copy.revision = source.pixmap()->revision();
    copies_.count(copy.image);
  }
  return copy.image ? copy.image : source;
}

// A target's pixels may be on the GPU, so it is halved there.
Image Mipmaps::level_of_target(const Image& source, Level level) {
  const bool is_first = level.across == 0 && level.down == 0;
  if (is_first && is_whole_pixmap(source)) return source;
  return cached(source, level.across * most_levels + level.down, [&] {
    const Image larger =
        is_first ? source
                 : level_of_target(source, {std::max(level.across - 1, 0), std::max(level.down - 1, 0)});
    const int width = mip_size(source.width(), level.across);
    const int height = mip_size(source.height(), level.down);
    const Vec2 scale{static_cast<float>(width) / larger.size().x,
                     static_cast<float>(height) / larger.size().y};
    passes_.list.add_sprite(larger, Affine::about({}, {}, 0, scale), {.blend = blends::none}, 0);
    Image made = passes_.draw_spare(width, height);
    passes_.keep(made);
    return made;
  });
}

Image Mipmaps::level_of(const Image& source, Level level, bool by_alpha, bool bordered) {
  if (source.pixmap()->is_target()) return level_of_target(source, level);
  const int halvings = level.across * most_levels + level.down;
  return cached(source, halvings * 4 + (by_alpha ? 2 : 0) + (bordered ? 1 : 0), [&] {
    const bool may_serve = halvings == 0 && !bordered && is_whole_pixmap(source);
    if (may_serve && !(by_alpha && has_clear_pixels(source))) return Image{};
    Image made = halvings == 0
                     ? source.copy()
                     : Image(mip_size(source.width(), level.across), mip_size(source.height(), level.down));
    if (halvings > 0) shrink(source, made, by_alpha);
    const bool bled = by_alpha && bleed_colors(made);
    if (may_serve && !bled) return Image{};
    return bordered ? with_clear_border(made) : made;
  });
}

void Mipmaps::resolve_sprite(Command& sprite, int levels) {
  if (is_whole_shift(sprite.transform)) return;
  const Vec2 scale{length(sprite.transform.x_axis), length(sprite.transform.y_axis)};
  // A border on an enlarged image would blur its edges over several pixels.
  const bool bordered = sprite.paint.smooth && sprite.paint.skips_clear() &&
                        std::max(scale.x, scale.y) < 1.01F && can_grow(sprite.image);
  const Vec2 size = sprite.image.size();
  sprite.image = level_of(sprite.image, {mip_level(scale.x, levels), mip_level(scale.y, levels)},
                          sprite.paint.skips_clear(), bordered);
  const Vec2 border = bordered ? Vec2{1, 1} : Vec2{};
  const Vec2 inner = sprite.image.size() - border * 2;
  sprite.transform = sprite.transform * Affine::about(border, {}, 0, {size.x / inner.x, size.y / inner.y});
}

// One level serves them all: that of their mean scale along each of the image's axes.
void Mipmaps::resolve_triangles(Command& command, std::span<Vertex> vertices, int levels) {
  Point pixels;
  double texels = 0;
  for (auto rest = vertices; !rest.empty(); rest = rest.subspan(3)) {
    const Point first = rest[1].position - rest[0].position;
    const Point second = rest[2].position - rest[0].position;
    const Point first_texels = rest[1].texel - rest[0].texel;
    const Point second_texels = rest[2].texel - rest[0].texel;
    pixels += {length(first * second_texels.y - second * first_texels.y),
               length(second * first_texels.x - first * second_texels.x)};
    texels += std::abs(cross(first_texels, second_texels));
  }
  const Vec2 scale = texels > 0 ? pixels / texels : Point{1, 1};
  const Vec2 size = command.image.size();
  command.image = level_of(command.image, {mip_level(scale.x, levels), mip_level(scale.y, levels)},
                           command.paint.skips_clear(), false);
  const Vec2 ratio{command.image.size().x / size.x, command.image.size().y / size.y};
  for (Vertex& vertex : vertices) vertex.texel = {vertex.texel.x * ratio.x, vertex.texel.y * ratio.y};
}

void Mipmaps::resolve_batch(ParticleBatch& batch, const Paint& paint, int levels) {
  const Rect frame = frame_area(batch, 0);
  constexpr int smallest = 4;  // A frame of this size has nothing left to lose.
  int useful = 1;
  while (useful < std::min(levels, max_mip_levels) &&
         mip_size(std::max(frame.width, frame.height), useful) >= smallest) {
    ++useful;
  }
  if (useful == 1 || is_upright(batch) || !can_grow(batch.image) ||
      std::min(frame.width, frame.height) < smallest) {
    batch.image = level_of(batch.image, {}, paint.skips_clear(), false);
    return;
  }
  const std::uint64_t grid = static_cast<std::uint64_t>(batch.sheet_columns) << 16U | batch.sheet_rows;
  batch.image = cached(batch.image, grid << 16U | (paint.skips_clear() ? 1 : 0),
                       [&] { return mip_atlas(batch, useful, paint.skips_clear()); });
  batch.mip_levels = useful;
}

void Mipmaps::resolve(DrawList& list, Command& command, Filters filters) {
  // A shader of the program's own counts on the size and place of its texture.
  if (!list.image(command) || (command.paint.shading && !Binding::of(*command.paint.shading).is_pointwise))
    return;
  const int levels = filters.min == Filter::linear ? most_levels : 1;
  if (command.kind == Command::Kind::sprite) resolve_sprite(command, levels);
  if (command.kind == Command::Kind::triangles) resolve_triangles(command, list.vertices(command), levels);
  if (command.kind == Command::Kind::particles) resolve_batch(list.batch(command), command.paint, levels);
}

}  // namespace kagari
