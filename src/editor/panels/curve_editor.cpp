#include <algorithm>

#include "editor/panels/curve_keys.hpp"

namespace kagari::editor {
namespace {

/// Which values lie at the bottom and the top of a plot.
struct Axis {
  Box box;
  double bottom;
  double top;

  [[nodiscard]] float y_of(double value) const {
    return box.end().y - static_cast<float>((value - bottom) / (top - bottom)) * box.size.y;
  }
  [[nodiscard]] double value_at(float y) const {
    return bottom + (box.end().y - y) / box.size.y * (top - bottom);
  }
};

// It holds still during a drag, or the key would run from the pointer.
Axis axis_for(const CurvePoints& points, const Scale& scale, const Box& box) {
  float& bottom = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("bottom"));
  double least = 0;
  double most = 0;
  for (const CurvePoint& point : points) {
    least = std::min(least, low(point.value));
    most = std::max(most, high(point.value));
  }
  const bool still = ImGui::IsMouseDown(0) && ImGui::GetStateStorage()->GetBool(ImGui::GetID("held"));
  if (!still) bottom = static_cast<float>(std::max(least * 1.25, std::min(scale.least, least)));
  const double kept_bottom = bottom;
  float& top = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("top"));
  if (!still) top = static_cast<float>(std::clamp(most * 1.25, scale.to / 10, std::max(scale.most, most)));
  return {box, kept_bottom, top};
}

void draw_curve(const CurveKeys& keys, const Axis& axis) {
  constexpr int steps = 64;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto place = [&](int step, double (*end)(const Value&)) {
    const double at = 1.0 * step / steps;
    return ImVec2{keys.x_of(at), axis.y_of(curve_at(keys.points, at, end))};
  };
  for (int quarter = 0; quarter <= 4; ++quarter) {
    const float x = std::floor(keys.x_of(quarter / 4.0));
    list.AddRectFilled({x, axis.box.at.y}, {x + 1, axis.box.end().y}, ink::panel);
  }
  const float zero = std::floor(axis.y_of(0));
  list.AddRectFilled({axis.box.at.x, zero}, {axis.box.end().x, zero + 1}, ink::line);

  const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (int i = 0; i < steps; ++i)
    list.AddQuadFilled(place(i, high), place(i + 1, high), place(i + 1, low), place(i, low),
                       ink::accent_wash);
  list.Flags = flags;
  for (const auto end : {low, high}) {
    for (int i = 0; i <= steps; ++i) list.PathLineTo(place(i, end));
    list.PathStroke(ink::accent, 0, 1.5F * Gui::current().scale());
  }
  for (std::size_t i = 0; i < keys.points.size(); ++i) {
    const CurvePoint& point = keys.points[i];
    const ImVec2 middle{keys.x_of(point.at), axis.y_of((low(point.value) + high(point.value)) / 2)};
    list.AddCircleFilled(middle, px(i == keys.chosen() ? 5 : 4), i == keys.chosen() ? ink::text : ink::accent,
                         12);
  }
}

bool show_plot(Value& value, const Scale& scale) {
  const Box frame{vec(ImGui::GetCursorScreenPos()), {std::max(room(), px(40)), px(76)}};
  const Box inner{frame.at + Vec2{px(9), px(9)}, frame.size - Vec2{px(18), px(18)}};
  CurveKeys keys(value, inner);
  const Axis axis = axis_for(keys.points, scale, inner);
  const double parts = std::pow(10, scale.decimals);
  const auto held_to_limits = [&](double number) {
    return std::clamp(rounded(number, parts), scale.least, scale.most);
  };
  const double pointed = axis.value_at(ImGui::GetMousePos().y);

  hot_spot("plot", frame.size);
  ImGui::GetStateStorage()->SetBool(ImGui::GetID("held"), ImGui::IsItemActive());
  const auto distance = [&](const CurvePoint& point, Vec2 mouse) {
    return length(mouse - Vec2{keys.x_of(point.at), axis.y_of((low(point.value) + high(point.value)) / 2)});
  };
  if (keys.follow_mouse(distance, [&](double) { return Value::of_number(held_to_limits(pointed)); })) {
    Value& moved = keys.points[keys.chosen()].value;
    const double reach = (high(moved) - low(moved)) / 2;
    moved = spread_of(held_to_limits(pointed - reach), held_to_limits(pointed + reach));
  }

  ImGui::GetWindowDrawList()->AddRectFilled(im(frame.at), im(frame.end()), ink::well, px(4));
  ImGui::PushClipRect(im(frame.at), im(frame.end()), true);
  draw_curve(keys, axis);
  ImGui::PopClipRect();
  keys.show_timing();
  if (keys.changed) value = curve_of(keys.points);
  return keys.changed;
}

}  // namespace

bool curve_control(Value& value, const Scale& scale) {
  CurveKeys keys(value, {});
  const bool curved = keys.points.size() > 1;
  keys.changed = spread_control(keys.points[keys.chosen()].value, scale, room_before(2));
  ImGui::SameLine(0, px(3));
  if (icon_button(Icon::curve, tr("A curve over time", "時間で変わるカーブ"), curved)) {
    const Value kept = keys.points[keys.chosen()].value;
    keys.points = CurvePoints{{0, kept}};
    if (!curved) keys.points.push_back({1, kept});
    keys.changed = true;
  }
  if (keys.changed) value = curve_of(keys.points);
  return (value.is(Value::Kind::table) && show_plot(value, scale)) || keys.changed;
}

}  // namespace kagari::editor
