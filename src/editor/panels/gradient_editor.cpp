#include <algorithm>
#include <array>
#include <cmath>

#include "editor/panels/curve_keys.hpp"

namespace kagari::editor {
namespace {

using Kind = Value::Kind;

constexpr std::size_t most_alternatives = 6;

bool color_button(Color& color) {
  const Vec2 size{px(30), ImGui::GetFrameHeight()};
  if (hot_spot("color", size)) ImGui::OpenPopup("picker");
  const Box box = last_box();
  ImGui::GetWindowDrawList()->AddRectFilled(im(box.at), im(box.end()), im(color), px(4));
  ImGui::GetWindowDrawList()->AddRect(im(box.at), im(box.end()),
                                      ImGui::IsItemHovered() ? ink::text : ink::faint, px(4));
  if (!ImGui::BeginPopup("picker")) return false;
  const ImVec4 before = ImGui::ColorConvertU32ToFloat4(im(color));
  std::array<float, 4> channels{before.x, before.y, before.z, before.w};
  ImGui::SetNextItemWidth(px(230));
  const bool changed = ImGui::ColorPicker4(
      "##picker", channels.data(),
      ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_AlphaBar |
          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
  ImGui::EndPopup();
  const auto byte = [&](std::size_t i) {
    return static_cast<int>(std::lround(std::clamp(channels.at(i), 0.0F, 1.0F) * 255));
  };
  if (changed) color = Color::from_argb(byte(3), byte(0), byte(1), byte(2));
  return changed;
}

/// One colour, or several from which each particle draws.
bool colors_control(Value& colors) {
  const bool several = !colors.is(Kind::color) && colors.items[0].is(Kind::color);
  std::vector<Value> items = several ? colors.items : std::vector{Value::of_color(typical_color(colors))};
  bool mixes = colors.is(Kind::range);
  bool changed = false;
  const auto next_in_row = [] {
    ImGui::SameLine(0, px(3));
    if (room() < px(30)) ImGui::NewLine();
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Scope scope(i);
    Color color = typical_color(items[i]);
    changed |= color_button(color);
    items[i] = Value::of_color(color);
    next_in_row();
  }
  if (icon_button(Icon::plus, tr("Another color, chosen at random", "ランダムに選ばれる色を追加"), false,
                  items.size() < most_alternatives)) {
    items.push_back(items.back());
    changed = true;
  }
  if (items.size() > 1) {
    next_in_row();
    if (icon_button(Icon::cross, tr("Remove the last color", "最後の色を削除"))) {
      items.pop_back();
      changed = true;
    }
  }
  if (items.size() == 2) {
    next_in_row();
    if (icon_button(Icon::range, tr("Any mix of the two", "2 色の間の色も使う"), mixes)) {
      mixes = !mixes;
      changed = true;
    }
  }
  if (!changed) return false;
  colors = items.size() == 1 ? items[0] : Value::of_list(items);
  if (mixes && items.size() == 2) colors.kind = Kind::range;
  return true;
}

void draw_gradient(const CurveKeys& keys, const Box& bar) {
  constexpr int steps = 48;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(bar.at), im(bar.end()), ink::well);
  for (int i = 0; i < steps; ++i) {
    const double from = 1.0 * i / steps;
    const double to = (i + 1.0) / steps;
    const ImU32 left = im(gradient_at(keys.points, from));
    const ImU32 right = im(gradient_at(keys.points, to));
    list.AddRectFilledMultiColor({std::round(keys.x_of(from)), bar.at.y},
                                 {std::round(keys.x_of(to)), bar.end().y}, left, right, right, left);
  }
  for (std::size_t i = 0; i < keys.points.size(); ++i) {
    const ImVec2 middle{keys.x_of(keys.points[i].at), bar.end().y};
    list.AddCircleFilled(middle, px(8), ink::panel, 16);
    list.AddCircleFilled(middle, px(7), i == keys.chosen() ? ink::text : ink::faint, 16);
    list.AddCircleFilled(middle, px(5), im(typical_color(keys.points[i].value).with_alpha(255)), 16);
  }
}

}  // namespace

bool gradient_control(Value& value) {
  const Vec2 corner = vec(ImGui::GetWindowPos()) + vec(ImGui::GetStyle().WindowPadding);
  const float right = ImGui::GetCursorScreenPos().x + room();
  Box bar{{corner.x + px(12), 0}, {std::max(right - corner.x - px(20), 1.0F), px(22)}};
  CurveKeys keys(value, bar);
  keys.changed = colors_control(keys.points[keys.chosen()].value);

  hot_spot("gradient", {room(), px(31)});
  bar.at.y = last_box().at.y;
  keys.follow_mouse(
      [&](const CurvePoint& point, Vec2 mouse) { return std::abs(mouse.x - keys.x_of(point.at)); },
      [&](double at) { return Value::of_color(gradient_at(keys.points, at)); });
  draw_gradient(keys, bar);
  keys.show_timing();
  if (keys.changed) value = curve_of(keys.points);

  row_label(std::string("   ") + tr("Recolor", "色を変える"));
  const std::optional<Color> hue = hue_choice();
  if (hue) value = recolored(value, *hue);
  return keys.changed || hue;
}

}  // namespace kagari::editor
