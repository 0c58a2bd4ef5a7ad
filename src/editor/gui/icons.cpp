#include "editor/gui/icons.hpp"

#include <initializer_list>

#include "editor/gui/gui.hpp"

namespace kagari::editor {
namespace {

struct Pen {
  ImDrawList& list;
  Vec2 middle;
  float scale;
  ImU32 color;
  float flip = 1;

  [[nodiscard]] ImVec2 at(Vec2 point) const { return im(middle + Vec2{point.x * flip, point.y} * scale); }
  void trace(std::initializer_list<Vec2> points) const {
    for (const Vec2 point : points) list.PathLineTo(at(point));
  }
  void stroke(std::initializer_list<Vec2> points) const {
    trace(points);
    list.PathStroke(color, 0, 1.5F * scale);
  }
  void bend(Vec2 a, Vec2 b, Vec2 c, Vec2 d) const {
    list.AddBezierCubic(at(a), at(b), at(c), at(d), color, 1.5F * scale);
  }
  /// Clockwise.
  void fill(std::initializer_list<Vec2> points) const {
    trace(points);
    list.PathFillConvex(color);
  }
  void ring(float radius) const { list.AddCircle(at({}), radius * scale, color, 20, 1.5F * scale); }
  void dot(float radius) const { list.AddCircleFilled(at({}), radius * scale, color, 12); }
};

}  // namespace

void draw_icon(Icon icon, Vec2 middle, ImU32 color) {
  const float flip = icon == Icon::redo || icon == Icon::step_back ? -1 : 1;
  const Pen pen{*ImGui::GetWindowDrawList(), middle, Gui::current().scale(), color, flip};
  switch (icon) {
    case Icon::play:
      return pen.fill({{-4, -6}, {6, 0}, {-4, 6}});
    case Icon::pause:
      pen.fill({{-5, -5}, {-2, -5}, {-2, 5}, {-5, 5}});
      return pen.fill({{2, -5}, {5, -5}, {5, 5}, {2, 5}});
    case Icon::to_start:
      pen.fill({{-5, -5}, {-3, -5}, {-3, 5}, {-5, 5}});
      return pen.fill({{5, -5}, {5, 5}, {-3, 0}});
    case Icon::step_back:
    case Icon::step_on:
      return pen.stroke({{-2, -5}, {3, 0}, {-2, 5}});
    case Icon::loop:
      pen.list.PathArcTo(pen.at({}), 5 * pen.scale, 0.3F, 5.3F, 16);
      pen.stroke({});
      return pen.fill({{5.5F, -7}, {6, -1}, {0.5F, -2}});
    case Icon::undo:
    case Icon::redo:
      pen.stroke({{-2, -6}, {-6, -2}, {-2, 2}});
      pen.stroke({{-6, -2}, {1, -2}});
      return pen.bend({1, -2}, {7.5F, -2}, {7.5F, 6}, {1, 6});
    case Icon::plus:
      pen.stroke({{-5, 0}, {5, 0}});
      return pen.stroke({{0, -5}, {0, 5}});
    case Icon::cross:
      pen.stroke({{-4, -4}, {4, 4}});
      return pen.stroke({{4, -4}, {-4, 4}});
    case Icon::bin:
      pen.stroke({{-6, -4}, {6, -4}});
      pen.stroke({{-2, -4}, {-2, -6.5F}, {2, -6.5F}, {2, -4}});
      return pen.stroke({{-4.5F, -4}, {-3.5F, 6}, {3.5F, 6}, {4.5F, -4}});
    case Icon::up:
      return pen.stroke({{-5, 2.5F}, {0, -2.5F}, {5, 2.5F}});
    case Icon::down:
      return pen.stroke({{-5, -2.5F}, {0, 2.5F}, {5, -2.5F}});
    case Icon::copy:
      pen.stroke({{-5.5F, -2.5F}, {2.5F, -2.5F}, {2.5F, 5.5F}, {-5.5F, 5.5F}, {-5.5F, -2.5F}});
      return pen.stroke({{-2.5F, -5.5F}, {5.5F, -5.5F}, {5.5F, 2.5F}});
    case Icon::eye:
      pen.bend({-7, 0}, {-3, -6}, {3, -6}, {7, 0});
      pen.bend({-7, 0}, {-3, 6}, {3, 6}, {7, 0});
      return pen.dot(2);
    case Icon::solo:
      pen.ring(5.5F);
      return pen.dot(2);
    case Icon::range:
      pen.stroke({{-5.5F, -4}, {-5.5F, 4}});
      pen.stroke({{5.5F, -4}, {5.5F, 4}});
      return pen.stroke({{-5.5F, 0}, {5.5F, 0}});
    case Icon::curve:
      return pen.bend({-6, 5}, {2, 5}, {-2, -5}, {6, -5});
    case Icon::fit:
      for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
        pen.stroke({{corner.x * 2, corner.y * 5.5F}, corner * 5.5F, {corner.x * 5.5F, corner.y * 2}});
      return;
    case Icon::flame:
      pen.fill({{1, -10}, {6, -1}, {7, 3}, {5.5F, 7}, {2, 9}, {-2, 9}, {-5.5F, 7}, {-7, 3}, {-5.5F, -1}});
      return Pen{pen.list, middle, pen.scale, IM_COL32(255, 232, 160, 255)}.fill(
          {{0, -1}, {3, 4}, {3, 7}, {1, 9}, {-1, 9}, {-3, 7}, {-3, 4}});
  }
}

}  // namespace kagari::editor
