// Lines, boxes and circles become blocks of pixels as they are queued, so every renderer draws them alike.
#include <algorithm>
#include <cmath>

#include "kagari/render/canvas.hpp"

namespace kagari {
namespace {

struct Steps {
  long long first;
  long long last;
};

// The whole coordinates from `low` to `high` that the view can show along one axis.
Steps visible(double low, double high, double origin, int size, double zoom) {
  constexpr double most = 1 << 20;
  const double from = std::max(low, std::floor(origin));
  const double to = std::min(high, origin + std::min(most, size / zoom));
  if (!(from <= to) || !std::isfinite(origin)) return {0, -1};
  return {static_cast<long long>(from), static_cast<long long>(std::floor(to))};
}

// How many pixel centres on one side of a row lie within `radius` of the middle.
double half_chord(double radius, double rise) {
  return std::abs(rise) < radius ? std::floor(std::sqrt(radius * radius - rise * rise) + 0.5) : 0;
}

}  // namespace

void Canvas::add_block(double left, double top, double right, double bottom) {
  const auto edge = [&](double position, double origin, int size) {
    const double on_screen = (position - origin) * view.zoom + 0.5;
    return on_screen > 0 ? static_cast<int>(std::min<double>(on_screen, size)) : 0;
  };
  const int x = edge(left, view.origin.x, width());
  const int y = edge(top, view.origin.y, height());
  const Rect block{x, y, edge(right, view.origin.x, width()) - x, edge(bottom, view.origin.y, height()) - y};
  if (!block.empty()) blocks_.push_back(block);
}

void Canvas::queue_blocks(Color color, float z) { queue_.add_rects(blocks_, {.tint = color}, z); }

void Canvas::draw_line(int x1, int y1, int x2, int y2, Color color, float z) {
  const bool steep = std::abs(0.0 + y2 - y1) > std::abs(0.0 + x2 - x1);
  const double start = steep ? y1 : x1;
  const double end = steep ? y2 : x2;
  const double side_start = steep ? x1 : y1;
  const double side_travel = (steep ? x2 : y2) - side_start;
  const auto side_at = [&](long long step) {
    if (start == end) return side_start;
    return side_start + std::ceil((static_cast<double>(step) - start) * side_travel / (end - start) - 0.5);
  };

  blocks_.clear();
  const Steps steps = visible(std::min(start, end), std::max(start, end),
                              steep ? view.origin.y : view.origin.x, steep ? height() : width(), view.zoom);
  for (long long step = steps.first; step <= steps.last;) {
    const double side = side_at(step);
    const auto from = static_cast<double>(step);
    while (++step <= steps.last && side_at(step) == side) {
    }
    if (steep) {
      add_block(side, from, side + 1, static_cast<double>(step));
    } else {
      add_block(from, side, static_cast<double>(step), side + 1);
    }
  }
  queue_blocks(color, z);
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
  const Steps rows = visible(0.0 + y - radius, y - 1.0 + radius, view.origin.y, height(), view.zoom);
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
