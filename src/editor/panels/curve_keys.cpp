#include "editor/panels/curve_keys.hpp"

#include <algorithm>

namespace kagari::editor {
namespace {

constexpr double closest = 0.001;

}  // namespace

CurveKeys::CurveKeys(const Value& curve, const Box& box)
    : points(points_of(curve)), box_(box), chosen_id_(ImGui::GetID("chosen")) {}

std::size_t CurveKeys::chosen() const {
  return std::min(static_cast<std::size_t>(ImGui::GetStateStorage()->GetInt(chosen_id_)), points.size() - 1);
}

void CurveKeys::choose(std::size_t index) const {
  ImGui::GetStateStorage()->SetInt(chosen_id_, static_cast<int>(index));
}

void CurveKeys::move_chosen(double at) {
  const std::size_t index = chosen();
  const double earliest = index > 0 ? points[index - 1].at + closest : 0;
  const double latest = index + 1 < points.size() ? points[index + 1].at - closest : 1;
  if (earliest <= latest) points[index].at = std::clamp(at, earliest, latest);
  changed = true;
}

bool CurveKeys::follow_mouse(const std::function<float(const CurvePoint&, Vec2)>& distance,
                             const std::function<Value(double)>& make) {
  const Vec2 mouse = vec(ImGui::GetMousePos());
  const double at = rounded(std::clamp((mouse.x - box_.at.x) / box_.size.x, 0.0F, 1.0F), 100);
  if (ImGui::IsItemActivated()) {
    const auto nearest =
        std::ranges::min_element(points, {}, [&](const CurvePoint& point) { return distance(point, mouse); });
    const auto next = std::ranges::lower_bound(points, at - closest, {}, &CurvePoint::at);
    if (distance(*nearest, mouse) < px(10)) {
      choose(static_cast<std::size_t>(nearest - points.begin()));
    } else {
      const auto index = static_cast<std::size_t>(next - points.begin());
      if ((next == points.end() || next->at > at + closest) && points.size() < Effect::max_curve_keys) {
        points.insert(next, {at, make(at)});
        changed = true;
      }
      choose(index);
    }
  }
  const bool dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(0, px(3));
  if (dragged) move_chosen(at);
  return dragged;
}

void CurveKeys::show_timing() {
  if (points.size() < 2) return;
  row_label(std::string("   ") + tr("Time, easing", "時刻と補間"));
  const float width = room_before(1);
  double at = points[chosen()].at;
  if (number_field("time", at, {0, 1, 0, 1}, std::floor(width * 0.35F))) move_chosen(at);
  ImGui::SameLine(0, px(3));
  ImGui::BeginDisabled(chosen() == 0);
  changed |= easing_choice(points[chosen()].ease, std::max(room_before(1), 1.0F));
  ImGui::EndDisabled();
  ImGui::SameLine(0, px(3));
  if (icon_button(Icon::cross, tr("Remove this key", "このキーを削除"))) {
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(chosen()));
    changed = true;
  }
}

}  // namespace kagari::editor
