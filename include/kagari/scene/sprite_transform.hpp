#pragma once

#include <cmath>
#include <optional>

#include "kagari/core/anchor.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {

/// Where a sprite is, by DXRuby's rules. Each function takes the size of the sprite's image.
struct SpriteTransform {
  double x = 0;  ///< World pixels, of the top left corner before any turn or scale.
  double y = 0;
  double angle = 0;  ///< Degrees clockwise, about the pivot.
  double scale_x = 1;
  double scale_y = 1;
  std::optional<float> center_x{};  ///< The pivot, in the image's pixels. Its middle if absent.
  std::optional<float> center_y{};
  bool offset_sync = false;  ///< Makes x and y the place of the pivot.
  bool smooth = false;       ///< Draws between pixels. Otherwise the corner loses its fractions.

  [[nodiscard]] Vec2 pivot(Vec2 size) const {
    return {center_x.value_or(size.x / 2), center_y.value_or(size.y / 2)};
  }
  [[nodiscard]] Vec2 exact_corner(Vec2 size) const {
    const Vec2 place = Point{x, y};
    return offset_sync ? place - pivot(size) : place;
  }
  [[nodiscard]] Vec2 drawn_corner(Vec2 size) const {
    const Vec2 exact = exact_corner(size);
    return smooth ? exact : Vec2{truncated(exact.x), truncated(exact.y)};
  }

  /// Queues an image here.
  void draw_image(Canvas& canvas, const Image& image, Paint& paint, float z) const {
    paint.smooth = paint.smooth || smooth;
    const Vec2 corner = drawn_corner(image.size());
    if (angle == 0 && scale_x == 1 && scale_y == 1) return canvas.draw(image, corner, paint, z);
    const Vec2 about = pivot(image.size());
    canvas.draw(image,
                Affine::about(about, corner + about, static_cast<float>(angle), Point{scale_x, scale_y}),
                paint, z);
  }

  /// How it is drawn, for the Anchor of those that ride the sprite.
  [[nodiscard]] Anchor::Reading reading(Vec2 size) const;

  /// Whether `collision_placement` depends on the pivot.
  [[nodiscard]] bool collides_about_pivot() const {
    return offset_sync || angle != 0 || scale_x != 1 || scale_y != 1;
  }
  /// Unlike drawing, collision rounds the default pivot down.
  [[nodiscard]] Placement collision_placement(Vec2 size) const {
    const Vec2 place = Point{x, y};
    if (!collides_about_pivot()) return {.position = place};
    const Vec2 about{center_x.value_or(std::floor(size.x / 2)), center_y.value_or(std::floor(size.y / 2))};
    return {.position = offset_sync ? place - about : place,
            .pivot = about,
            .angle = static_cast<float>(angle),
            .scale = Point{scale_x, scale_y}};
  }

 private:
  // Quicker than std::trunc without SSE4. Larger floats are whole already.
  static float truncated(float v) {
    return std::abs(v) < 0x1p23F ? static_cast<float>(static_cast<int>(v)) : v;
  }
};

/// What multiplies the pixels of a sprite with this tint and an alpha from 0 to 255.
[[nodiscard]] constexpr Color sprite_tint(Color tint, int alpha) {
  return tint.with_alpha(tint.alpha() * alpha / 255);
}

}  // namespace kagari
