#pragma once

#include <array>
#include <span>

#include "render/cpu/evaluator.hpp"
#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// A point that lands on the destination at x / w, y / w. It is visible where z is from 0 to w.
struct Corner {
  double x = 0;
  double y = 0;
  double z = 0;
  double w = 1;
};

/// A triangle, or the parallelogram that two of its sides span, as shaders see it. It is the part of the
/// plane inside a few straight lines, so even a triangle that passes behind the eye needs no clipping.
class Primitive {
 public:
  /// a * x + b * y + c.
  struct Linear {
    double a = 0;
    double b = 0;
    double c = 0;

    [[nodiscard]] double at(double x, double y) const { return a * x + b * y + c; }
    /// Along the row from the centre of one pixel.
    [[nodiscard]] Ramp from(int x, int y) const {
      return {static_cast<float>(at(x + 0.5, y + 0.5)), static_cast<float>(a)};
    }
  };

  struct Columns {
    int first = 0;
    int end = 0;
  };

  Primitive(const std::array<Corner, 3>& corners, bool parallelogram, hlsl::Cull cull, const Band& band);

  /// The rows of the band that it may touch.
  [[nodiscard]] int top() const { return top_; }
  [[nodiscard]] int bottom() const { return bottom_; }
  [[nodiscard]] bool empty() const { return top_ >= bottom_; }
  [[nodiscard]] Columns columns(int y) const;

  /// A value that gains so much from the first corner to the other two is, at any point, its value at the
  /// first corner plus this, divided by `weight` when in perspective.
  [[nodiscard]] Linear gain(double to_second, double to_third) const;
  [[nodiscard]] bool in_perspective() const { return in_perspective_; }
  [[nodiscard]] const Linear& weight() const { return weight_; }

 private:
  void find_rows(const std::array<Corner, 3>& corners, bool parallelogram, const Band& band);

  std::array<Linear, 5> bounds_;  ///< None is negative inside.
  Linear second_;
  Linear third_;
  Linear weight_;
  bool in_perspective_ = false;
  int width_;
  int top_ = 0;
  int bottom_ = 0;
};

}  // namespace kagari::cpu
