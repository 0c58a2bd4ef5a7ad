#include "particles/drawing/cover.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/render/primitives.hpp"
#include "particles/drawing/mesh.hpp"

namespace kagari::particles {

Cover Cover::of(const Canvas& canvas, float reach) {
  Cover cover;
  cover.columns_ = (canvas.width() + side - 1) / side;
  cover.rows_ = (canvas.height() + side - 1) / side;
  const std::size_t squares = static_cast<std::size_t>(cover.columns_) * cover.rows_;
  // To look at more particles than this would cost more than it could save.
  const bool crowded = canvas.queue().particle_count() > 16 * squares;
  cover.covered_.assign(squares, crowded ? 1 : 0);
  for (std::size_t i = 0; i < canvas.queue().size() && !crowded; ++i) {
    for_each_primitive(canvas.queue(), canvas.queue()[i], [&](std::span<const Vertex> corners) {
      Extent box{corners[0].position, corners[0].position};
      for (const Vertex& corner : corners) box = including(box, corner.position);
      cover.add(box.low - Vec2{reach, reach}, box.high + Vec2{reach, reach});
    });
  }
  return cover;
}

void Cover::add(Vec2 low, Vec2 high) {
  if (!(low.x < high.x && low.y < high.y)) return;
  const auto square = [](float place, int count) {
    return static_cast<std::ptrdiff_t>(std::clamp(std::floor(place / side), 0.0F, static_cast<float>(count)));
  };
  const std::ptrdiff_t left = square(low.x, columns_);
  const std::ptrdiff_t right = square(high.x + side, columns_);
  for (std::ptrdiff_t row = square(low.y, rows_); row < square(high.y + side, rows_); ++row)
    std::fill_n(covered_.begin() + row * columns_ + left, right - left, 1);
}

std::vector<Rect> Cover::parts(int margin) const {
  std::vector<Rect> parts;
  for (int row = 0; row < rows_; ++row) {
    const auto first = covered_.begin() + static_cast<std::ptrdiff_t>(row) * columns_;
    const auto last = first + columns_;
    for (auto from = std::find(first, last, 1); from != last;) {
      const auto to = std::find(from, last, 0);
      const Rect run{static_cast<int>(from - first) * side, row * side, static_cast<int>(to - from) * side,
                     side};
      const auto above = std::ranges::find_if(parts, [&](const Rect& part) {
        return part.x == run.x && part.width == run.width && part.bottom() == run.y;
      });
      if (above == parts.end()) {
        parts.push_back(run);
      } else {
        above->height += side;
      }
      from = std::find(to, last, 1);
    }
  }
  for (Rect& part : parts)
    part = {part.x - margin, part.y - margin, part.width + 2 * margin, part.height + 2 * margin};
  return parts;
}

}  // namespace kagari::particles
