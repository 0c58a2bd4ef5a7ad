// Lines, boxes and circles become blocks of pixels as they are queued, so every device draws them alike.
#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/render/canvas.hpp"

namespace kagari {
namespace {

struct Steps {
  long long first;
  long long last;
};

// The whole coordinates from `low` to `high` that the view can show along one axis.
Steps visible(double low, double high, const Area& area, double Point::*axis) {
  constexpr double most = 1 << 20;
  const double origin = area.low.*axis;
  const double from = std::max(low, std::floor(origin));
  const double to = std::min({high, area.high.*axis, origin + most});
  if (!(from <= to) || !std::isfinite(origin)) return {0, -1};
  return {static_cast<long long>(from), static_cast<long long>(std::floor(to))};
}

bool is_steep(double x1, double y1, double x2, double y2) { return std::abs(y2 - y1) > std::abs(x2 - x1); }

std::array<double, 2> lengthened(double from, double to) {
  return {from > to ? from + 1 : from, to > from ? to + 1 : to};
}

// How many pixel centres on one side of a row lie within `radius` of the middle.
double half_chord(double radius, double rise) {
  return std::abs(rise) < radius ? std::floor(std::sqrt(radius * radius - rise * rise) + 0.5) : 0;
}

}  // namespace

void Canvas::add_block(double left, double top, double right, double bottom) {
  if (view.angle != 0) {
    if (left >= right || top >= bottom) return;
    for (const Point corner :
         {Point{left, top}, {right, top}, {left, bottom}, {right, top}, {right, bottom}, {left, bottom}})
      turned_blocks_.push_back({corner});
    return;
  }
  const auto edge = [&](double position, double origin, int size) {
    const double on_screen = (position - origin) * view.zoom + 0.5;
    return on_screen > 0 ? static_cast<int>(std::min<double>(on_screen, size)) : 0;
  };
  const int x = edge(left, view.origin.x, width());
  const int y = edge(top, view.origin.y, height());
  const Rect block{x, y, edge(right, view.origin.x, width()) - x, edge(bottom, view.origin.y, height()) - y};
  if (!block.empty()) blocks_.push_back(block);
}

void Canvas::queue_blocks(Color color, float z) {
  if (view.angle != 0) return draw_triangles({}, std::exchange(turned_blocks_, {}), {.tint = color}, z);
  viewed_queue().add_rects(blocks_, {.tint = color}, z);
}

// One pixel for each whole step from `first` to `last` along the line's longer axis.
struct Canvas::Line {
  bool steep;
  double first;
  double last;
  std::array<double, 2> along;
  std::array<double, 2> across;

  [[nodiscard]] double across_at(long long step) const {
    if (along[0] == along[1]) return across[0];
    const double moved = (static_cast<double>(step) - along[0]) * (across[1] - across[0]);
    return across[0] + std::ceil(moved / (along[1] - along[0]) - 0.5);
  }
};

void Canvas::queue_line(const Line& line, Color color, float z) {
  blocks_.clear();
  const Steps steps = visible(line.first, line.last, visible_area(), line.steep ? &Point::y : &Point::x);
  for (long long step = steps.first; step <= steps.last;) {
    const double side = line.across_at(step);
    const auto from = static_cast<double>(step);
    while (++step <= steps.last && line.across_at(step) == side) {
    }
    if (line.steep) {
      add_block(side, from, side + 1, static_cast<double>(step));
    } else {
      add_block(from, side, static_cast<double>(step), side + 1);
    }
  }
  queue_blocks(color, z);
}

void Canvas::draw_line(int x1, int y1, int x2, int y2, Color color, float z) {
  const bool steep = is_steep(x1, y1, x2, y2);
  if (steep) {
    std::swap(x1, y1);
    std::swap(x2, y2);
  }
  queue_line(
      {steep, 1.0 * std::min(x1, x2), 1.0 * std::max(x1, x2), {1.0 * x1, 1.0 * x2}, {1.0 * y1, 1.0 * y2}},
      color, z);
}

void Canvas::draw_dxruby_line(int x1, int y1, int x2, int y2, Color color, float z) {
  const bool steep = is_steep(x1, y1, x2, y2);
  const double shift = !steep && x1 > x2 ? 1 : 0;
  if (steep) {
    std::swap(x1, y1);
    std::swap(x2, y2);
  }
  queue_line(
      {steep, std::min(x1, x2) + shift, std::max(x1, x2) + shift, lengthened(x1, x2), lengthened(y1, y2)},
      color, z);
}

void Canvas::draw_box(int x1, int y1, int x2, int y2, Color color, float z) {
  const double left = std::min(x1, x2);
  const double right = std::max(x1, x2);
  const double top = std::min(y1, y2);
  const double bottom = std::max(y1, y2);
  blocks_.clear();
  add_block(left, top, right + 1, top + 1);
  add_block(left, top + 1, left + 1, bottom);
  if (right > left) add_block(right, top + 1, right + 1, bottom);
  if (bottom > top) add_block(left, bottom, right + 1, bottom + 1);
  queue_blocks(color, z);
}

void Canvas::draw_box_fill(int x1, int y1, int x2, int y2, Color color, float z) {
  blocks_.clear();
  add_block(std::min(x1, x2), std::min(y1, y2), std::max(x1, x2) + 1.0, std::max(y1, y2) + 1.0);
  queue_blocks(color, z);
}

void Canvas::draw_circle(int x, int y, int radius, Color color, float z) {
  draw_ring(x, y, radius, std::max(radius, 1) - 1, color, z);
}

void Canvas::draw_circle_fill(int x, int y, int radius, Color color, float z) {
  draw_ring(x, y, radius, 0, color, z);
}

void Canvas::draw_ring(int x, int y, int radius, int hole, Color color, float z) {
  blocks_.clear();
  const Steps rows = visible(0.0 + y - radius, y - 1.0 + radius, visible_area(), &Point::y);
  for (long long row = rows.first; row <= rows.last; ++row) {
    const auto top = static_cast<double>(row);
    const double outer = half_chord(radius, top + 0.5 - y);
    const double inner = half_chord(hole, top + 0.5 - y);
    if (inner == 0) {
      add_block(x - outer, top, x + outer, top + 1);
    } else {
      add_block(x - outer, top, x - inner, top + 1);
      add_block(x + inner, top, x + outer, top + 1);
    }
  }
  queue_blocks(color, z);
}

}  // namespace kagari
