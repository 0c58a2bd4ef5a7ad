#include <algorithm>

#include "editor/panels/controls.hpp"
#include "kagari/particles/emitter.hpp"
#include "particles/drawing/pictures.hpp"

namespace kagari::editor {
namespace {

using Kind = Value::Kind;

constexpr double any_size = 1e6;
constexpr float picture_side = 64;

struct ShapeKind {
  const char* name;
  Value first;  ///< What choosing it gives. An image has to be asked for.
};

Value with(Value table, const char* key, Value item) {
  table.add(key, std::move(item));
  return table;
}

std::vector<ShapeKind> shape_kinds() {
  return {{"point", Value::of_text("point")},
          {"line", table_of("line", list_of({-40, 0, 40, 0}))},
          {"rectangle", table_of("rectangle", list_of({80, 40}))},
          {"circle", table_of("circle", Value::of_number(30))},
          {"ring", table_of("ring", spread_of(36, 44))},
          {"ellipse", table_of("ellipse", list_of({120, 50}))},
          {"arc", with(table_of("arc", spread_of(200, 340)), "radius", Value::of_number(60))},
          {"pixels", {}}};
}

Scale scale_of_part(std::string_view key) {
  if (key == "arc") return scale_of("degrees", -any_size, any_size);
  if (key == "pull" || key == "swirl") return scale_of("pixels/frame²", -any_size, any_size);
  if (key == "step" || key == "columns" || key == "rows") return {1, 16, 1, 255, 0};
  return scale_of("pixels", key == "line" || key == "at" ? -any_size : 0, any_size);
}

/// A row for each entry of a table. Those named in `ranges` may be ranges.
bool parts_control(Value& table, std::initializer_list<std::string_view> ranges = {}) {
  bool changed = false;
  for (std::size_t i = 0; i < table.items.size(); ++i) {
    const std::string& key = table.keys[i].text;
    Value& item = table.items[i];
    if (item.is(Kind::image)) continue;
    const Scope scope(key);
    const Scale scale = scale_of_part(key);
    row_label("   " + label(key));
    if (item.is(Kind::flag)) {
      changed |= flag_control(item);
    } else if (item.is(Kind::list)) {
      changed |= numbers_control(item, scale);
    } else if (std::ranges::find(ranges, key) != ranges.end()) {
      changed |= spread_control(item, scale, room_before(1));
    } else {
      changed |= number_field("part", item.number, scale, room());
    }
  }
  return changed;
}

bool picture_button(const Value& image, Vec2 size, bool chosen) {
  const bool clicked = hot_spot("picture", size);
  const Box box = last_box();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(box.at), im(box.end()), ink::well, px(4));
  if (chosen || ImGui::IsItemHovered())
    list.AddRect(im(box.at), im(box.end()), chosen ? ink::accent : ink::dim, px(4));
  draw_picture(picture_of(image), {box.at + Vec2{px(3), px(3)}, box.size - Vec2{px(6), px(6)}});
  return clicked;
}

bool built_in_choice(Value& value) {
  constexpr std::size_t columns = 6;
  bool changed = false;
  const std::vector<std::string>& names = particles::picture_names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Scope scope(i);
    if (i % columns != 0) ImGui::SameLine();
    if (picture_button(Value::of_text(names[i]), {px(48), px(48)}, value.text == names[i])) {
      value = Value::of_text(names[i]);
      changed = true;
    }
    tooltip(names[i].c_str());
  }
  return changed;
}

}  // namespace

Image picture_of(const Value& image) {
  if (image.is(Kind::text)) return particles::built_in_picture(image.text, picture_side).plain;
  if (image.is(Kind::image)) return image.image;
  const Image& sheet = entry(image, "sheet")->image;
  const auto cut = [&](int side, const char* key) {
    return std::max(side / static_cast<int>(entry(image, key)->number), 1);
  };
  return sheet.view({0, 0, cut(sheet.width(), "columns"), cut(sheet.height(), "rows")});
}

bool shape_control(Value& value, const ImageRequest& request) {
  const std::vector<ShapeKind> kinds = shape_kinds();
  std::vector<std::string> names(kinds.size());
  std::vector<const char*> labels(kinds.size());
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    labels[i] = (names[i] = label(kinds[i].name)).c_str();
    if (entry(value, kinds[i].name) != nullptr) chosen = i;
  }
  if (choice("kind", labels, chosen, room())) {
    if (!kinds[chosen].first.is(Kind::nothing)) {
      value = kinds[chosen].first;
      return true;
    }
    request(Value::of_image);
  }
  if (entry(value, "ellipse") != nullptr && entry(value, "edge") == nullptr)
    value.add("edge", Value::of_flag(false));
  return value.is(Kind::table) && parts_control(value, {"ring", "arc", "radius"});
}

bool image_control(Value& value, const ImageRequest& request) {
  const float side = ImGui::GetFrameHeight();
  bool opens = picture_button(value, {side, side}, false);
  ImGui::SameLine(0, px(3));
  const std::string name =
      value.is(Kind::text) ? label(value.text) : tr("An image of your own", "独自の画像");
  opens |= ImGui::Button((name + "###name").c_str(), {room(), 0});
  if (opens) ImGui::OpenPopup("pictures");
  bool changed = false;
  if (begin_popup_under("pictures", last_box())) {
    changed = built_in_choice(value);
    const bool from_file = ImGui::Button(tr("From a file…", "ファイルから…"), {room(), 0});
    if (from_file) request(Value::of_image);
    if (changed || from_file) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (value.is(Kind::text)) return changed;
  if (value.is(Kind::image))
    value = with(with(table_of("columns", Value::of_number(1)), "rows", Value::of_number(1)), "sheet", value);
  return parts_control(value);
}

bool attractors_control(Value& value) {
  bool changed = false;
  ImGui::BeginDisabled(value.items.size() >= Emitter::max_attractors);
  if (ImGui::Button(tr("Add a point", "点を追加"), {room(), 0})) {
    value.items.push_back(with(table_of("at", list_of({60, -60})), "pull", Value::of_number(0.1)));
    changed = true;
  }
  ImGui::EndDisabled();
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    const Scope scope(i);
    Value whole = Value::empty_table();
    for (const char* key : {"at", "pull", "swirl", "radius", "absorb"}) {
      const Value* given = entry(value.items[i], key);
      whole.add(key, given != nullptr ? *given : Value::of_number(0));
    }
    row_label(tr("   Point ", "   点 ") + std::to_string(i + 1), ink::text);
    if (icon_button(Icon::cross, tr("Remove this point", "この点を削除"))) {
      value.items.erase(value.items.begin() + static_cast<std::ptrdiff_t>(i));
      return true;
    }
    changed |= parts_control(whole);
    value.items[i] = whole;
  }
  return changed;
}

}  // namespace kagari::editor
