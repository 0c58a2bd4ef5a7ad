#include "render/cpu/primitive.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::cpu {
namespace {

using Linear = Primitive::Linear;

Linear operator+(const Linear& p, const Linear& q) { return {p.a + q.a, p.b + q.b, p.c + q.c}; }
Linear operator*(const Linear& p, double k) { return {p.a * k, p.b * k, p.c * k}; }

// Swapping the corners negates this exactly, so two triangles that share a side agree on every pixel.
Linear line_through(const Corner& p, const Corner& q) {
  return {p.y * q.w - p.w * q.y, p.w * q.x - p.x * q.w, p.x * q.y - p.y * q.x};
}

// The first pixel whose centre is at or past `position`, from `least` to `most`.
int first_pixel(double position, int least, int most) {
  const double centre = position - 0.5;
  if (!(centre > least)) return least;
  if (centre >= most) return most;
  const int whole = static_cast<int>(centre);
  return whole < centre ? whole + 1 : whole;
}

}  // namespace

Primitive::Primitive(const std::array<Corner, 3>& corners, bool parallelogram, hlsl::Cull cull,
                     const Band& band)
    : width_(band.width) {
  const auto& [p, q, r] = corners;
  std::array sides{line_through(q, r), line_through(r, p), line_through(p, q)};
  const double volume = sides[0].a * p.x + sides[0].b * p.y + sides[0].c * p.w;
  if (volume == 0 || !std::isfinite(volume + p.z + q.z + r.z)) return;
  if (cull == (volume > 0 ? hlsl::Cull::clockwise : hlsl::Cull::anticlockwise)) return;
  find_rows(corners, parallelogram, band);
  if (empty()) return;

  for (Linear& side : sides) side = side * (volume < 0 ? -1 : 1);
  const auto mixed = [&](double at_p, double at_q, double at_r) {
    return sides[0] * at_p + sides[1] * at_q + sides[2] * at_r;
  };
  if (parallelogram) {
    const Linear whole{.c = std::abs(volume)};
    bounds_ = {sides[1], sides[2], whole + sides[1] * -1, whole + sides[2] * -1};
  } else {
    bounds_ = {sides[0], sides[1], sides[2], mixed(p.z, q.z, r.z), mixed(p.w - p.z, q.w - q.z, r.w - r.z)};
  }
  in_perspective_ = p.w != q.w || p.w != r.w;
  const double scale = (in_perspective_ ? 1 : p.w) / std::abs(volume);
  second_ = sides[1] * scale;
  third_ = sides[2] * scale;
  weight_ = mixed(scale, scale, scale);
}

void Primitive::find_rows(const std::array<Corner, 3>& corners, bool parallelogram, const Band& band) {
  top_ = band.top;
  bottom_ = band.bottom;
  const auto& [p, q, r] = corners;
  if (p.w <= 0 || q.w <= 0 || r.w <= 0) return;
  const double fourth = parallelogram ? q.y + r.y - p.y : p.y / p.w;
  const auto [least, most] = std::minmax({p.y / p.w, q.y / q.w, r.y / r.w, fourth});
  // The sides decide the rows on which rounding leaves a doubt.
  constexpr double doubt = 1e-6;
  top_ = first_pixel(least - doubt, band.top, band.bottom);
  bottom_ = first_pixel(most + doubt, band.top, band.bottom);
}

Primitive::Columns Primitive::columns(int y) const {
  Columns result{0, width_};
  for (const Linear& bound : bounds_) {
    const double at_zero = bound.b * (y + 0.5) + bound.c;
    if (bound.a > 0) {
      result.first = first_pixel(-at_zero / bound.a, result.first, result.end);
    } else if (bound.a < 0) {
      result.end = first_pixel(-at_zero / bound.a, result.first, result.end);
    } else if (at_zero < 0 || (at_zero == 0 && bound.b < 0)) {
      return {};
    }
  }
  return result;
}

Primitive::Linear Primitive::gain(double to_second, double to_third) const {
  return second_ * to_second + third_ * to_third;
}

}  // namespace kagari::cpu
