// Finds the outline and texture mapping of sprites and triangles.
#include "render/cpu/shape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::cpu {
namespace {

// Within these, no sum or product in the rasteriser overflows, so it never meets a NaN.
constexpr float farthest = 1e9F;
constexpr float steepest = 1e20F;

bool is_near(Vec2 point) { return std::abs(point.x) < farthest && std::abs(point.y) < farthest; }

bool is_tame(const Plane& plane) {
  return std::abs(plane.start) + std::abs(plane.per_column) + std::abs(plane.per_row) < steepest;
}

// The first pixel whose centre is at or past `position`, from 0 to `size`.
int first_pixel(float position, int size) {
  const float centre = std::clamp(position - 0.5F, 0.0F, static_cast<float>(size));
  const int whole = static_cast<int>(centre);
  return static_cast<float>(whole) < centre ? whole + 1 : whole;
}

// Empty unless it reaches into the band.
Rect box_between(Vec2 low, Vec2 high, const Band& band) {
  const int top = first_pixel(low.y, band.height);
  const int bottom = first_pixel(high.y, band.height);
  if (bottom <= band.top || top >= band.bottom) return {};
  const int left = first_pixel(low.x, band.width);
  return {left, top, first_pixel(high.x, band.width) - left, bottom - top};
}

enum class Side : std::int8_t { left = -1, right = 1 };

// A level edge bounds no row: the box does its work.
Edge edge(Vec2 top, Vec2 down, Side side) {
  if (down.y == 0) return {{steepest * static_cast<float>(side), 0}};
  return {top, std::clamp(down.x / down.y, -steepest, steepest)};
}

// Makes the planes of values that are known at a point and at the ends of two arms from it.
class Basis {
 public:
  Basis(Vec2 origin, Vec2 first, Vec2 second, const Rect& box)
      : first_(first),
        second_(second),
        x_(box.x + 0.5 - origin.x),
        y_(box.y + 0.5 - origin.y),
        inverse_area_(1 /
                      (static_cast<double>(first.x) * second.y - static_cast<double>(first.y) * second.x)) {}

  [[nodiscard]] Plane plane(double value, double along_first, double along_second) const {
    const double per_column = (along_first * second_.y - along_second * first_.y) * inverse_area_;
    const double per_row = (along_second * first_.x - along_first * second_.x) * inverse_area_;
    return {static_cast<float>(value + x_ * per_column + y_ * per_row), static_cast<float>(per_column),
            static_cast<float>(per_row)};
  }

 private:
  Vec2 first_;
  Vec2 second_;
  double x_;
  double y_;
  double inverse_area_;
};

bool is_whole(float value) { return static_cast<float>(static_cast<int>(value)) == value; }

bool outline_parallelogram(Shape& shape, Vec2 top, Vec2 left_arm, Vec2 right_arm, const Band& band) {
  for (Vec2* arm : {&left_arm, &right_arm}) {
    if (arm->y >= 0) continue;
    top += *arm;
    *arm = -*arm;
  }
  shape.box = box_between(
      {top.x + std::min(left_arm.x, 0.0F) + std::min(right_arm.x, 0.0F), top.y},
      {top.x + std::max(left_arm.x, 0.0F) + std::max(right_arm.x, 0.0F), top.y + left_arm.y + right_arm.y},
      band);
  if (shape.box.empty()) return false;
  if (cross(left_arm, right_arm) > 0) std::swap(left_arm, right_arm);
  shape.left = {edge(top, left_arm, Side::left), edge(top + left_arm, right_arm, Side::left)};
  shape.right = {edge(top, right_arm, Side::right), edge(top + right_arm, left_arm, Side::right)};
  return true;
}

// Each edge starts at its upper end, so that two triangles which share it agree on every pixel.
bool outline_triangle(Shape& shape, Vec2 top, Vec2 middle, Vec2 bottom, const Band& band) {
  if (middle.y < top.y) std::swap(top, middle);
  if (bottom.y < middle.y) std::swap(middle, bottom);
  if (middle.y < top.y) std::swap(top, middle);
  const auto [least_x, most_x] = std::minmax({top.x, middle.x, bottom.x});
  shape.box = box_between({least_x, top.y}, {most_x, bottom.y}, band);
  if (shape.box.empty()) return false;
  const bool bends_left = cross(middle - top, bottom - top) < 0;
  const Side bent = bends_left ? Side::left : Side::right;
  shape.left = {edge(top, middle - top, bent), edge(middle, bottom - middle, bent)};
  shape.right.fill(edge(top, bottom - top, bends_left ? Side::right : Side::left));
  if (!bends_left) std::swap(shape.left, shape.right);
  return true;
}

}  // namespace

void draw_sprite(const Band& band, const Pixmap& texture, const Rect& area, const Affine& transform,
                 const Material& material) {
  const Vec2 origin = transform.origin;
  if (!is_near(origin) || (material.tint.alpha() == 0 && material.skips_clear())) return;
  if (transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1} && is_whole(origin.x) &&
      is_whole(origin.y)) {
    const Color* corner = texture.pixels() + static_cast<std::ptrdiff_t>(area.y) * texture.stride() + area.x;
    blit(band, {static_cast<int>(origin.x), static_cast<int>(origin.y), area.width, area.height},
         {corner, texture.stride()}, material);
    return;
  }

  const Vec2 across = transform.x_axis * static_cast<float>(area.width);
  const Vec2 down = transform.y_axis * static_cast<float>(area.height);
  Shape shape;
  if (!is_near(across) || !is_near(down) || !outline_parallelogram(shape, origin, across, down, band)) return;
  const Basis basis(origin, transform.x_axis, transform.y_axis, shape.box);
  shape.u = basis.plane(area.x, 1, 0);
  shape.v = basis.plane(area.y, 0, 1);
  shape.upright = transform.x_axis.y == 0 && transform.y_axis.x == 0;
  if (is_tame(shape.u) && is_tame(shape.v)) draw_shape(band, shape, texture, material);
}

void draw_triangle(const Band& band, const Image& image, std::span<const Vertex, 3> corners,
                   const Material& material) {
  static const Pixmap white(1, 1, colors::white);
  const Vertex& a = corners[0];
  const Vertex& b = corners[1];
  const Vertex& c = corners[2];
  Shape shape;
  if (!is_near(a.position) || !is_near(b.position) || !is_near(c.position) ||
      !outline_triangle(shape, a.position, b.position, c.position, band)) {
    return;
  }
  const Basis basis(a.position, b.position - a.position, c.position - a.position, shape.box);
  const auto plane = [&](double at_a, double at_b, double at_c, int shift = 0) {
    return basis.plane(at_a + shift, at_b - at_a, at_c - at_a);
  };
  shape.u = plane(a.texel.x, b.texel.x, c.texel.x, image.area().x);
  shape.v = plane(a.texel.y, b.texel.y, c.texel.y, image.area().y);
  if (!is_tame(shape.u) || !is_tame(shape.v)) return;

  const Color first = multiplied(material.tint, a.color);
  if (a.color != b.color || a.color != c.color) {
    const Color second = multiplied(material.tint, b.color);
    const Color third = multiplied(material.tint, c.color);
    shape.color = {
        plane(first.blue(), second.blue(), third.blue()), plane(first.green(), second.green(), third.green()),
        plane(first.red(), second.red(), third.red()), plane(first.alpha(), second.alpha(), third.alpha())};
    if (!std::ranges::all_of(*shape.color, is_tame)) return;
  }
  draw_shape(band, shape, image ? *image.pixmap() : white, {first, material.blend, material.silhouette});
}

}  // namespace kagari::cpu
