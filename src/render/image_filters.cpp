// Glow, Blur and Ripple, pass by pass. Between the passes, colours are multiplied by their alpha.
#include "render/image_filters.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/core/math.hpp"
#include "render/ready_made.hpp"

namespace kagari {
namespace {

// How many pixels past an image's edge the result can show.
int reach_of(const ImageFilter& filter) {
  if (const auto* ripple = std::get_if<Ripple>(&filter))
    return static_cast<int>(std::ceil(ripple->amplitude)) + 1;
  const auto* glow = std::get_if<Glow>(&filter);
  const float radius = glow != nullptr ? glow->radius : std::get<Blur>(filter).radius;
  // In whole steps, so that a changing radius seldom changes the size of the pictures.
  constexpr int step = 4;
  return static_cast<int>(std::ceil(radius * 1.5F / step)) * step;
}

// A picture that fills its target has no outside to spread into, and must not fade at its edges.
bool fills(const Command& sprite, Vec2 size) {
  const Affine& transform = sprite.transform;
  const Vec2 far_corner = transform(sprite.image.size());
  return transform.x_axis.y == 0 && transform.y_axis.x == 0 && transform.origin.x <= 0 &&
         transform.origin.y <= 0 && far_corner.x >= size.x && far_corner.y >= size.y;
}

// Whether the target becomes a copy of the command's image, if that is opaque.
bool replaces(const Command& command, Vec2 size) {
  const Paint& paint = command.paint;
  const Affine& transform = command.transform;
  return command.kind == Command::Kind::sprite && command.image.size() == size &&
         command.clip == Command::unclipped && transform.x_axis == Vec2{1, 0} &&
         transform.y_axis == Vec2{0, 1} && transform.origin == Vec2{} && paint.tint == colors::white &&
         !paint.silhouette && (paint.blend == blends::alpha || paint.blend == blends::none);
}

}  // namespace

void ImageFilters::resolve(DrawList& list, Command& command, Vec2 target_size) {
  // A picture that was only just drawn will most likely be drawn afresh, so its result is not worth keeping.
  if (replaces(command, target_size) && passes_.is_opaque(command.image)) {
    command.paint.blend = blends::none;
    return resolve_post_process(command);
  }
  const ImageFilter filter = *Binding::of(*command.paint.shading).filter;
  command.paint.shading = nullptr;
  Image& image = list.image(command);
  if (!image) return;

  Layout layout;
  const auto reach = static_cast<float>(reach_of(filter));
  if (command.kind == Command::Kind::particles) {
    ParticleBatch& batch = list.batch(command);
    layout = {batch.sheet_columns, batch.sheet_rows, reach_of(filter)};
    batch.anchor += {reach, reach};
    batch.pivot += {reach, reach};
  } else if (command.kind == Command::Kind::sprite && !fills(command, target_size)) {
    layout.margin = reach_of(filter);
    command.transform.origin = command.transform({-reach, -reach});
  }
  image = filtered(filter, image, layout);
}

void ImageFilters::resolve_post_process(Command& command) {
  command.image = spaced(command.image, {});
  command.paint.shading =
      std::make_shared<Shading>(prepare(*Binding::of(*command.paint.shading).filter, command.image, {}));
}

Image ImageFilters::filtered(const ImageFilter& filter, const Image& image, const Layout& layout) {
  std::vector<Result>& results = results_.at(image, 0);
  const std::uint64_t revision = image.pixmap()->revision();
  for (const Result& result : results) {
    if (result.revision == revision && result.filter == filter && result.layout == layout)
      return result.image;
  }
  // Other results are most likely out of date, unless they are waiting to be drawn.
  std::erase_if(results, [&](const Result& result) { return passes_.recycle(result.image); });

  const Image frames = spaced(image, layout);
  Image made = pass(frames, prepare(filter, frames, layout));
  passes_.keep(made);
  results.push_back({revision, filter, layout, made});
  results_.count(made);
  return made;
}

Image ImageFilters::spaced(const Image& image, const Layout& layout) {
  if (layout == Layout{} && passes_.is_opaque(image)) return image;
  const int width = image.width() / layout.columns;
  const int height = image.height() / layout.rows;
  const int across = width + 2 * layout.margin;
  const int down = height + 2 * layout.margin;
  check_image_size(1LL * across * layout.columns, 1LL * down * layout.rows);
  for (int row = 0; row < layout.rows; ++row) {
    for (int column = 0; column < layout.columns; ++column) {
      const Vec2 corner{static_cast<float>(column * across + layout.margin),
                        static_cast<float>(row * down + layout.margin)};
      passes_.list.add_sprite(image.view({column * width, row * height, width, height}),
                              Affine::translation(corner), {}, 0);
    }
  }
  return passes_.draw_spare(across * layout.columns, down * layout.rows);
}

// Draws an image through a shader, so many times smaller.
Image ImageFilters::pass(const Image& image, const Shading& shading, int scale) {
  const int width = (image.width() - 1) / scale + 1;
  const int height = (image.height() - 1) / scale + 1;
  const Affine stretch{
      {static_cast<float>(width) / image.size().x, 0}, {0, static_cast<float>(height) / image.size().y}, {}};
  passes_.list.add_sprite(image, stretch,
                          {.blend = blends::none, .shading = std::make_shared<Shading>(shading)}, 0);
  return passes_.draw_spare(width, height);
}

Image ImageFilters::pass(const Image& image, const FilterStep& step) {
  return pass(image, step_shading(step, image.size()), step.scale);
}

// A wide blur is a narrow one of a smaller copy.
Shading ImageFilters::blurred(const Image& frames, float radius, const std::optional<Glow>& glow) {
  using enum FilterStep::Kind;
  const auto deviation_at = [&](int scale) { return radius / 2 / static_cast<float>(scale); };
  Image image = frames;
  int scale = 1;
  for (; deviation_at(scale) > widest_deviation; scale *= 2)
    image = pass(image, {shrink, 2, scale == 1 ? glow : std::nullopt});
  if (glow && scale == 1) image = pass(image, {shrink, 1, glow});
  // Shrinking and enlarging do some of the blurring.
  const double variance = 1.0 * deviation_at(scale) * deviation_at(scale) - (scale > 1 ? 0.25 : 0);
  for (const auto direction : {blur_across, blur_down})
    image = pass(image, gaussian_step(direction, variance));
  return step_shading({.kind = finish, .scale = scale, .glow = glow, .halo = image}, frames.size());
}

Shading ImageFilters::prepare(const ImageFilter& filter, const Image& frames, const Layout& layout) {
  if (const auto* blur = std::get_if<Blur>(&filter)) return blurred(frames, blur->radius, {});
  if (const auto* glow = std::get_if<Glow>(&filter)) return blurred(frames, glow->radius, *glow);
  const auto& ripple = std::get<Ripple>(filter);
  const Vec2 size = frames.size();
  const Vec2 cell{size.x / static_cast<float>(layout.columns), size.y / static_cast<float>(layout.rows)};
  const auto margin = static_cast<float>(layout.margin);
  const Vec2 center = ripple.center ? *ripple.center + Vec2{margin, margin} : cell / 2;
  return ready_made("Ripple")
      .set("size", {size.x, size.y})
      .set("cell", {cell.x, cell.y})
      .set("center", {center.x, center.y})
      .set("amplitude", ripple.amplitude)
      .set("wavelength", ripple.wavelength)
      .set("phase", static_cast<float>(math::wrap_degrees(ripple.phase)));
}

}  // namespace kagari
