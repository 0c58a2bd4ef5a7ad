#include "editor/panels/inspector.hpp"

#include <algorithm>
#include <array>

#include "editor/model/words.hpp"
#include "editor/panels/controls.hpp"

namespace kagari::editor {
namespace {

using Group = EffectParameter::Group;
using Type = EffectParameter::Type;
using Kind = Value::Kind;

constexpr std::array tab_groups{Group::look, Group::birth, Group::motion, Group::play};

/// What is changed most often comes first. The rest keep the table's order.
std::ptrdiff_t rank_of(const EffectParameter* parameter) {
  constexpr std::array<std::string_view, 5> first{"image", "blend", "color", "alpha", "size"};
  return std::ranges::find(first, parameter->name) - first.begin();
}

bool name_control(Value& value, const std::vector<std::string>& names) {
  std::vector<std::string> words(names.size());
  std::vector<const char*> labels(names.size());
  for (std::size_t i = 0; i < names.size(); ++i)
    labels[i] = (words[i] = label(names[i] == "alpha" ? "normal" : names[i])).c_str();
  auto chosen = static_cast<std::size_t>(std::ranges::find(names, value.text) - names.begin());
  if (!choice("name", labels, chosen, room())) return false;
  value = Value::of_text(names[chosen]);
  return true;
}

bool gravity_control(Value& value, const Scale& scale) {
  if (!value.is(Kind::list)) value = Value::of_list({Value::of_number(0), value});
  const bool changed = curve_control(value.items[1], scale);
  const Scope scope("sideways");
  row_label(std::string("   ") + tr("Sideways", "横向き"));
  return curve_control(value.items[0], scale) || changed;
}

/// For a parameter that is left to the engine, until it is clicked.
bool unset_control(Value& value, const EffectParameter& parameter, const Scale& scale) {
  ImGui::PushStyleColor(ImGuiCol_Button, ink::well);
  ImGui::PushStyleColor(ImGuiCol_Text, ink::dim);
  const bool clicked = ImGui::Button(tr("Automatic", "自動"), {room(), 0});
  ImGui::PopStyleColor(2);
  if (!clicked) return false;
  if (parameter.type == Type::response) {
    value = Value::of_text("bounce");
  } else if (parameter.unit == "degrees") {
    value = spread_of(240, 300);
  } else {
    value = Value::of_number(std::clamp(std::round(scale.to / 5), scale.least, scale.most));
  }
  return true;
}

bool control(Value& value, const EffectParameter& parameter, const ImageRequest& request) {
  Scale scale = scale_of(parameter.unit, parameter.least, parameter.most);
  if (parameter.name == "life") scale.least = 1;
  if (parameter.name == "perspective") scale = {0, 2000, scale.least, scale.most, 0, scale.unit};
  if (parameter.name == "stretch") scale = {0, 10, scale.least, scale.most, 1, scale.unit};
  if (value.is(Kind::nothing)) return unset_control(value, parameter, scale);
  switch (parameter.type) {
    case Type::flag:
      return flag_control(value);
    case Type::whole_number:
      scale.decimals = 0;
      [[fallthrough]];
    case Type::number:
      return number_field("number", value.number, scale, room_before(2));
    case Type::range:
      return spread_control(value, scale, room_before(2));
    case Type::curve:
      return curve_control(value, scale);
    case Type::color:
      return gradient_control(value);
    case Type::gravity:
      return gravity_control(value, scale);
    case Type::shape:
      return shape_control(value, request);
    case Type::image:
      return image_control(value, request);
    case Type::attractors:
      return attractors_control(value);
    case Type::blend:
      return name_control(value, {"alpha", "add", "add2", "sub", "sub2", "none"});
    case Type::response:
      return name_control(value, {"none", "bounce", "stick", "die"});
    case Type::point:
      return numbers_control(value, scale);
    case Type::effect:  // These two are the tree of layers.
    case Type::effects:
      break;
  }
  return false;
}

}  // namespace

void Inspector::show(Session& session, Box box) {
  const Box help = box.take_bottom(px(box.size.y > px(500) ? 74 : 56));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  {
    const Panel panel("inspector tabs", box.take_top(px(34)), ink::panel, ImGuiWindowFlags_NoScrollbar);
    const std::array labels{tr("Look", "見た目"), tr("Birth", "発生"), tr("Motion", "動き"),
                            tr("Collision", "衝突")};
    tabs(labels, tab_, {box.size.x, px(34)});
  }
  ImGui::PopStyleVar();

  std::vector<const EffectParameter*> rows;
  for (const EffectParameter& each : effect_parameters()) {
    if (each.group == tab_groups.at(tab_) && each.type != Type::effect && each.type != Type::effects)
      rows.push_back(&each);
  }
  std::ranges::stable_sort(rows, {}, rank_of);
  if (!ImGui::IsAnyItemActive()) pointed_ = nullptr;
  {
    const Panel panel(("inspector " + std::to_string(tab_)).c_str(), box, ink::panel,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const Scope scope(session.document().selected());
    ImGui::Indent(px(4));
    for (const EffectParameter* parameter : rows) show_row(session, *parameter);
    ImGui::Unindent(px(4));
  }
  const Panel panel("help", help, ink::bar, ImGuiWindowFlags_NoScrollbar);
  show_help();
}

void Inspector::show_row(Session& session, const EffectParameter& parameter) {
  static const Effect plain = effect_with(Value::empty_table());
  const Scope scope(parameter.name);
  const Document& document = session.document();
  Value value = parameter_of(document.layers()[document.selected()].effect, parameter.name);
  const bool is_set = value != parameter_of(plain, parameter.name);
  const Vec2 start = vec(ImGui::GetCursorScreenPos());

  row_label(label(parameter.name), is_set ? ink::text : ink::dim);
  const Box name = last_box();
  const bool on_name =
      ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(im(name.at - Vec2{px(12), 0}), im(name.end()));
  if (is_set) {
    ImGui::GetWindowDrawList()->AddCircleFilled({start.x - px(7), name.middle().y}, px(2), ink::accent, 8);
    if (on_name) ImGui::SetTooltip("%s", tr("Double-click to reset", "ダブルクリックで既定値に戻す"));
    if (on_name && ImGui::IsMouseDoubleClicked(0)) session.set(parameter.name, {});
  }
  const ImageRequest request = [&session, &parameter](const std::function<Value(const Image&)>& make) {
    session.ask_for_image(
        [&session, &parameter, make](const Image& image) { session.set(parameter.name, make(image)); });
  };
  if (control(value, parameter, request)) session.set(parameter.name, value);

  const ImVec2 end{start.x + room(), ImGui::GetCursorScreenPos().y};
  if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(im(start), end)) pointed_ = &parameter;
}

void Inspector::show_help() const {
  if (pointed_ == nullptr) {
    return wrapped(
        tr("Drag a number to change it, or click it to type. Click in a curve or a gradient to add a key.",
           "数値はドラッグで変更、クリックで入力できます。カーブやグラデーションをクリックするとキーが増えま"
           "す。"),
        ink::dim);
  }
  const bool japanese = Gui::current().japanese;
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(ink::accent), "%s", shown(std::string(pointed_->name)));
  ImGui::SameLine();
  ImGui::TextDisabled("%s", shown(unit_name(pointed_->unit, japanese)));
  wrapped(help_of(*pointed_, japanese), ink::text);
}

}  // namespace kagari::editor
