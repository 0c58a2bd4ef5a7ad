#include "kagari/scene/widget.hpp"

#include <array>
#include <cmath>

#include "kagari/scene/view_scope.hpp"
#include "scene/checks.hpp"

namespace kagari {

void Widget::draw(Canvas& canvas) {
  if (visible && !vanished()) paint(canvas);
}

// A hair more than a half, so that a tie never flickers with the rounding of the place.
Point Widget::Layout::snap(Point point) const {
  constexpr double half = 0.501;
  return grid + Point{std::floor(point.x - grid.x + half), std::floor(point.y - grid.y + half)};
}

Widget::Layout Widget::layout() const {
  const Anchor::Reading reading = at.read();
  return {
      .place = reading.placement.position + offset, .grid = reading.pixel_grid(), .share = aligned_share()};
}

double Widget::aligned_share() const { return static_cast<int>(align) / 2.0; }

Color Widget::faded(Color color) const {
  return color.with_alpha(static_cast<int>(std::lround(color.alpha() * scene::clamped(alpha, 0, 255) / 255)));
}

// It covers the pixels that an image would. Triangles do so through any view, but a plain box is quicker.
void Widget::fill(Canvas& canvas, Point top_left, Point size, Color color) const {
  if (!(size.x > 0 && size.y > 0)) return;
  if (!canvas.view.warps()) {
    const Point start = top_left - Point(canvas.view.origin);
    const auto pixel = [](double edge) {
      return static_cast<int>(scene::clamped(std::ceil(edge - 0.5), -1, 1e9));
    };
    const int left = pixel(start.x);
    const int top = pixel(start.y);
    const int right = pixel(start.x + size.x);
    const int bottom = pixel(start.y + size.y);
    const ViewScope plain(canvas, {.clip = canvas.view.clip});
    if (left < right && top < bottom) canvas.draw_box_fill(left, top, right - 1, bottom - 1, faded(color), z);
    return;
  }
  const Vertex first{top_left};
  const Vertex last{top_left + size};
  const Vertex top_right{{last.position.x, first.position.y}};
  const Vertex bottom_left{{first.position.x, last.position.y}};
  canvas.draw_triangles({}, std::array{first, top_right, bottom_left, top_right, last, bottom_left},
                        {.tint = faded(color)}, z);
}

}  // namespace kagari
