#include "editor/panels/controls.hpp"

#include <algorithm>
#include <array>

#include "editor/model/words.hpp"

namespace kagari::editor {
namespace {

struct UnitScale {
  std::string_view unit;
  double usual;  ///< The slider reaches this far from 0.
  int decimals;
  const char* suffix;
};

constexpr std::array<UnitScale, 12> unit_scales{{{"frames", 180, 0, " f"},
                                                 {"particles", 200, 0, ""},
                                                 {"particles/frame", 5, 2, " /f"},
                                                 {"pixels", 160, 1, " px"},
                                                 {"degrees", 360, 0, "°"},
                                                 {"pixels/frame", 10, 2, " px/f"},
                                                 {"pixels/frame²", 0.4, 3, " px/f²"},
                                                 {"degrees/frame", 20, 1, " °/f"},
                                                 {"share", 1, 3, ""},
                                                 {"times", 3, 2, "×"},
                                                 {"cycles/frame", 0.1, 3, " /f"},
                                                 {"images/frame", 1, 2, " /f"}}};

float gap() { return px(3); }

}  // namespace

Scale scale_of(std::string_view unit, double least, double most) {
  UnitScale found{unit, most <= 1000 ? most : 16, most > 100 ? 0 : 2, ""};
  for (const UnitScale& each : unit_scales) {
    if (each.unit == unit) found = each;
  }
  return {
      std::max(least, -found.usual), std::min(most, found.usual), least, most, found.decimals, found.suffix};
}

std::string label(std::string_view name) { return shown(label_of(name, Gui::current().japanese)); }

float room_before(int icons) {
  return room() - static_cast<float>(icons) * (ImGui::GetFrameHeight() + gap());
}

bool flag_control(Value& value) {
  const bool on = value.number != 0;
  const bool clicked = hot_spot("switch", {px(34), ImGui::GetFrameHeight()});
  const Vec2 middle = last_box().middle();
  const Vec2 half{px(16), px(9)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 track = on ? ink::accent : ImGui::IsItemHovered() ? ink::hovered : ink::well;
  list.AddRectFilled(im(middle - half), im(middle + half), track, half.y);
  list.AddCircleFilled(im(middle + Vec2{px(on ? 7 : -7), 0}), px(6), on ? ink::well : ink::dim, 16);
  if (clicked) value = Value::of_flag(!on);
  return clicked;
}

bool numbers_control(Value& list, const Scale& scale) {
  const auto count = static_cast<float>(list.items.size());
  const float width = std::floor((room() - gap() * (count - 1)) / count);
  Scale each = scale;
  if (count > 2) each.unit.clear();
  bool changed = false;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const Scope scope(i);
    if (i > 0) ImGui::SameLine(0, gap());
    changed |= number_field("part", list.items[i].number, each, width);
  }
  return changed;
}

bool spread_control(Value& value, const Scale& scale, float width) {
  // A range whose ends meet is one number, but must keep its two fields until the drag is over.
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  const ImGuiID dragged = ImGui::GetID("dragged");
  const bool ranged = value.is(Value::Kind::range) || (memory.GetBool(dragged) && ImGui::IsAnyItemActive());
  memory.SetBool(dragged, ranged);
  double least = low(value);
  double most = high(value);
  bool changed = false;
  if (ranged) {
    const float half = std::floor((width - gap()) / 2);
    changed = number_field("least", least, scale, half);
    most = std::max(least, most);
    ImGui::SameLine(0, gap());
    changed |= number_field("most", most, scale, width - half - gap());
    least = std::min(least, most);
  } else if (number_field("only", least, scale, width)) {
    most = least;
    changed = true;
  }

  ImGui::SameLine(0, gap());
  if (icon_button(Icon::range, tr("A random range", "ランダムな範囲"), ranged)) {
    const double parts = std::pow(10, scale.decimals);
    const double reach = ranged ? 0 : std::max(std::abs(least) / 4, scale.to / 20);
    const double middle = (least + most) / 2;
    least = std::clamp(rounded(middle - reach, parts), scale.least, scale.most);
    most = std::clamp(rounded(middle + reach, parts), scale.least, scale.most);
    memory.SetBool(dragged, false);
    changed = true;
  }
  if (changed) value = spread_of(least, most);
  return changed;
}

std::optional<Color> hue_choice() {
  constexpr std::array<Color, 8> hues{{{0xFFFF2A20},
                                       {0xFFFF8410},
                                       {0xFFFFDC20},
                                       {0xFF38FF48},
                                       {0xFF20F0FF},
                                       {0xFF2870FF},
                                       {0xFFA838FF},
                                       {0xFFFF40B0}}};
  const float width = std::floor((room() - gap() * (hues.size() - 1)) / hues.size());
  std::optional<Color> chosen;
  for (const Color hue : hues) {
    if (hue != hues[0]) ImGui::SameLine(0, gap());
    if (swatch(hue, false, {width, px(20)})) chosen = hue;
  }
  return chosen;
}

}  // namespace kagari::editor
