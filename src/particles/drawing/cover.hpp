#pragma once

#include <cstdint>
#include <vector>

#include "kagari/render/canvas.hpp"

namespace kagari::particles {

/// The squares of a canvas that its queue draws on.
class Cover {
 public:
  /// With those within `reach` pixels of what is drawn.
  [[nodiscard]] static Cover of(const Canvas& canvas, float reach);

  /// A few rectangles that hold them all, each grown by a margin.
  [[nodiscard]] std::vector<Rect> parts(int margin) const;

 private:
  static constexpr int side = 16;

  void add(Vec2 low, Vec2 high);

  int columns_ = 0;
  int rows_ = 0;
  std::vector<std::uint8_t> covered_;
};

}  // namespace kagari::particles
