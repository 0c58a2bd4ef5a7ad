#include "editor/panels/handles.hpp"

#include <algorithm>

#include "particles/plane.hpp"

namespace kagari::editor {
namespace {

constexpr ImU32 outline = IM_COL32(104, 190, 255, 150);
constexpr ImU32 attractor_color = IM_COL32(214, 140, 255, 255);

Vec2 point_in(const Value& list, std::size_t first = 0) {
  return Point{list.items[first].number, list.items[first + 1].number};
}

/// A layer's own axes, as they lie in the viewport.
struct Axes {
  const Viewport& viewport;
  Vec2 origin;
  float side;  ///< -1 in a mirror.
  particles::Plane plane{};

  [[nodiscard]] Vec2 to_world(Vec2 local) const {
    return origin + plane.to_screen({local.x * side, local.y});
  }
  [[nodiscard]] ImVec2 to_screen(Vec2 local) const { return viewport.to_screen(to_world(local)); }

  bool handle(const char* id, Vec2& local, const char* help, ImU32 color = ink::cool) const {
    Vec2 place = to_world(local);
    if (!viewport.handle(id, place, color, help)) return false;
    const Vec2 point = plane.from_screen(place - origin);
    local = {std::round(point.x * side), std::round(point.y)};
    return true;
  }

  bool point_handle(const char* id, Value& list, std::size_t first, const char* help, ImU32 color) const {
    Vec2 local = point_in(list, first);
    if (!handle(id, local, help, color)) return false;
    list.items[first].number = local.x;
    list.items[first + 1].number = local.y;
    return true;
  }

  void draw_arc(Vec2 middle, Vec2 radii, double from = 0, double to = 360, ImU32 color = outline) const {
    constexpr int steps = 64;
    for (int i = 0; i <= steps; ++i) {
      const Vec2 along = polar(from + (to - from) * i / steps);
      ImGui::GetWindowDrawList()->PathLineTo(to_screen(middle + Vec2{along.x * radii.x, along.y * radii.y}));
    }
    ImGui::GetWindowDrawList()->PathStroke(color, 0, px(1));
  }
};

bool radius_handles(const Axes& axes, Value& radius, double from = 0, double to = 360) {
  const bool ranged = radius.is(Value::Kind::range);
  for (const auto end : {high, low}) {
    const auto reach = static_cast<float>(end(radius));
    axes.draw_arc({}, {reach, reach}, from, to);
    Vec2 grip = polar(to - from == 360 ? 0 : (from + to) / 2, reach);
    if (axes.handle(end == high ? "outer" : "inner", grip, tr("Radius", "半径"))) {
      const double dragged = std::round(length(grip));
      radius = !ranged       ? Value::of_number(dragged)
               : end == high ? spread_of(low(radius), std::max(dragged, low(radius) + 1))
                             : spread_of(std::clamp(high(radius) - 1, 0.0, dragged), high(radius));
      return true;
    }
    if (!ranged) break;
  }
  return false;
}

bool size_handle(const Axes& axes, Value& size, bool round) {
  Vec2 corner = point_in(size) / 2;
  if (round) {
    axes.draw_arc({}, corner);
  } else {
    ImGui::GetWindowDrawList()->AddQuad(axes.to_screen(-corner), axes.to_screen({corner.x, -corner.y}),
                                        axes.to_screen(corner), axes.to_screen({-corner.x, corner.y}),
                                        outline, px(1));
  }
  if (!axes.handle("corner", corner, tr("Size of the shape", "形状の大きさ"))) return false;
  size = list_of({std::abs(corner.x) * 2, std::abs(corner.y) * 2});
  return true;
}

bool arc_handles(const Axes& axes, Value& angles, Value& radius) {
  bool changed = radius_handles(axes, radius, low(angles), high(angles));
  for (const auto end : {low, high}) {
    Vec2 grip = polar(end(angles), high(radius));
    if (!axes.handle(end == low ? "from" : "to", grip, tr("End of the arc", "円弧の端"))) continue;
    const double turned = std::round(end(angles) + std::remainder(angle_to({}, grip) - end(angles), 360));
    angles = end == low ? spread_of(std::min(turned, high(angles)), high(angles))
                        : spread_of(low(angles), std::max(turned, low(angles)));
    changed = true;
  }
  return changed;
}

bool shape_handles(const Axes& axes, Value& shape) {
  if (Value* line = entry(shape, "line")) {
    ImGui::GetWindowDrawList()->AddLine(axes.to_screen(point_in(*line)), axes.to_screen(point_in(*line, 2)),
                                        outline, px(1));
    const bool first = axes.point_handle("from", *line, 0, tr("End of the line", "線の端"), ink::cool);
    return axes.point_handle("to", *line, 2, tr("End of the line", "線の端"), ink::cool) || first;
  }
  if (Value* size = entry(shape, "rectangle")) return size_handle(axes, *size, false);
  if (Value* size = entry(shape, "ellipse")) return size_handle(axes, *size, true);
  if (Value* radius = entry(shape, "circle")) return radius_handles(axes, *radius);
  if (Value* radius = entry(shape, "ring")) return radius_handles(axes, *radius);
  if (Value* angles = entry(shape, "arc")) return arc_handles(axes, *angles, *entry(shape, "radius"));
  return false;
}

bool attractor_handles(const Axes& axes, Value& attractors) {
  bool changed = false;
  for (std::size_t i = 0; i < attractors.items.size(); ++i) {
    const Scope scope(i);
    Value& at = *entry(attractors.items[i], "at");
    if (const Value* radius = entry(attractors.items[i], "radius"))
      axes.draw_arc(point_in(at), Point{radius->number, radius->number}, 0, 360,
                    IM_COL32(214, 140, 255, 110));
    changed |= axes.point_handle("attractor", at, 0, tr("Attractor", "引力点"), attractor_color);
  }
  return changed;
}

}  // namespace

void show_handles(Session& session, const Viewport& viewport, Vec2 emitter) {
  const Effect layer = session.document().layers()[session.document().selected()].effect;
  const float side = parameter_of(layer, "mirror").number != 0 ? -1 : 1;
  const Axes upright{viewport, emitter, side};
  Value offset = parameter_of(layer, "offset");
  const Axes ground{viewport, upright.to_world(point_in(offset)), side, particles::Plane::of(layer.def())};

  if (Value shape = parameter_of(layer, "shape"); shape_handles(ground, shape)) session.set("shape", shape);
  if (Value attractors = parameter_of(layer, "attractors");
      attractor_handles({viewport, ground.origin, side}, attractors))
    session.set("attractors", attractors);
  if (point_in(offset) != Vec2{} &&
      upright.point_handle("offset", offset, 0, tr("Offset", "オフセット"), ink::text))
    session.set("offset", offset);
}

}  // namespace kagari::editor
