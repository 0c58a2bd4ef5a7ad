#include "editor/panels/layer_tree.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "editor/panels/controls.hpp"

namespace kagari::editor {
namespace {

/// The cost bar is full at a quarter of a frame, or at about the pixels that the CPU renderer paints in that.
constexpr double full_milliseconds = 4;
constexpr double full_pixels = 2e6;

std::optional<Effect> effect_menu(bool bursts) {
  std::optional<Effect> chosen;
  if (ImGui::MenuItem(tr("Plain particles", "基本の粒子"))) chosen = plain_layer(bursts);
  ImGui::SetNextWindowSizeConstraints({px(160), 0}, {FLT_MAX, px(420)});
  if (ImGui::BeginMenu(tr("A preset", "プリセット"))) {
    for (const std::string& name : Effect::preset_names()) {
      if (ImGui::MenuItem(label(name).c_str())) chosen = Effect::preset(name);
    }
    ImGui::EndMenu();
  }
  return chosen;
}

void show_add_menu(Session& session) {
  const std::size_t parent = session.document().selected();
  const Value count = parameter_of(session.document().layers()[0].effect, "count");
  if (const auto effect = effect_menu(count.number > 0))
    session.edit([&](Layers& layers) { return add_layers(layers, *effect); });
  ImGui::Separator();
  ImGui::TextDisabled("%s", tr("Sub-emitter of the selected layer", "選択中のレイヤーのサブエミッター"));
  for (const std::string_view trigger : triggers()) {
    if (!ImGui::BeginMenu(label(trigger).c_str())) continue;
    if (const auto effect = effect_menu(trigger != "on_birth"))
      session.edit([&](Layers& layers) { return add_sub_emitter(layers, parent, trigger, *effect); });
    ImGui::EndMenu();
  }
}

void toggle(Session& session, std::size_t index, bool Layer::*flag) {
  session.edit([&](Layers& layers) {
    layers[index].*flag = !(layers[index].*flag);
    return session.document().selected();
  });
}

std::string cost_of(const LayerLoad& load) {
  std::array<char, 32> text{};
  if (load.milliseconds) {
    std::snprintf(text.data(), text.size(), "%.2f ms", *load.milliseconds);
  } else {
    const bool many = load.pixels >= 1e6;
    std::snprintf(text.data(), text.size(), many ? "%.1fM px" : "%.0fk px",
                  many ? load.pixels / 1e6 : std::ceil(load.pixels / 1e3));
  }
  return text.data();
}

void draw_load(const LayerLoad& load, Box line) {
  line.take_right(px(4));
  const std::string count = std::to_string(load.count);
  const std::string cost = cost_of(load);
  const float spare = line.size.x - ImGui::CalcTextSize(cost.c_str()).x;
  text_at(line.at - Vec2{0, px(1)}, ink::dim, count);
  if (spare > ImGui::CalcTextSize(count.c_str()).x + px(4))
    text_at(line.at + Vec2{spare, -px(1)}, ink::dim, cost);

  const Box bar{{line.at.x, line.end().y}, {line.size.x, px(2)}};
  const double fullness =
      load.milliseconds ? *load.milliseconds / full_milliseconds : load.pixels / full_pixels;
  const auto share = static_cast<float>(std::min(std::sqrt(fullness), 1.0));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(bar.at), im(bar.end()), ink::well);
  list.AddRectFilled(im(bar.at), im(bar.at + Vec2{std::round(bar.size.x * share), bar.size.y}),
                     share < 1 ? ink::cool : ink::problem);
}

void show_row(Session& session, const Layers& layers, std::size_t index, const LayerLoad* load) {
  const Layer& layer = layers[index];
  const float side = ImGui::GetFrameHeight();
  const Box row{vec(ImGui::GetCursorScreenPos()), {room(), load != nullptr ? px(40) : side}};
  if (hot_spot("row", row.size - Vec2{2 * side, 0})) session.document().select(index);
  const bool selected = index == session.document().selected();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (selected || ImGui::IsItemHovered())
    list.AddRectFilled(im(row.at), im(row.end()), selected ? ink::hovered : ink::raised, px(4));
  if (load != nullptr && ImGui::IsItemHovered()) {
    tooltip(
        load->milliseconds
            ? tr("Its particles, and the time that a frame takes to move and draw them with no GPU",
                 "粒子の数と、GPU なしで 1 フレームぶん動かして描くのにかかる時間")
            : tr("Its particles, and about the pixels that they paint", "粒子の数と、描くピクセル数の目安"));
  }

  Box rest{row.at + Vec2{px(4), px(4)}, row.size - Vec2{px(8) + 2 * side, px(8)}};
  const Box indent = rest.take_left(px(12) * static_cast<float>(layer.depth));
  if (layer.depth > 0)
    list.AddRectFilled({indent.end().x - px(7), row.at.y}, {indent.end().x - px(6), row.end().y}, ink::faint);
  const Box thumbnail = rest.take_left(rest.size.y);
  const Value image = parameter_of(layer.effect, "image");
  list.AddRectFilled(im(thumbnail.at), im(thumbnail.end()), im(night), px(3));
  draw_picture(picture_of(image), {thumbnail.at + Vec2{px(2), px(2)}, thumbnail.size - Vec2{px(4), px(4)}},
               im(gradient_at(points_of(parameter_of(layer.effect, "color")), 0.3).with_alpha(255)));
  rest.take_left(px(8));
  const std::string name = label(image.text.empty() ? "image" : image.text);
  ImGui::PushClipRect({rest.at.x, row.at.y}, {rest.end().x, row.end().y}, true);
  if (load != nullptr) rest.at.y -= px(2);
  text_at(rest.take_top(px(16)).at, is_shown(layers, index) ? ink::text : ink::faint,
          layer.depth > 0 ? name + " · " + label(layer.trigger) : name);
  if (load != nullptr) draw_load(*load, rest);
  ImGui::PopClipRect();

  ImGui::SetCursorScreenPos({row.end().x - 2 * side, std::floor(row.middle().y - side / 2)});
  if (icon_button(Icon::solo, tr("Solo", "ソロ"), layer.solo)) toggle(session, index, &Layer::solo);
  ImGui::SameLine(0, 0);
  if (icon_button(Icon::eye, tr("Mute", "ミュート"), layer.muted)) toggle(session, index, &Layer::muted);
  if (layer.muted)
    list.AddLine(im(last_box().middle() + Vec2{-px(6), px(6)}), im(last_box().middle() + Vec2{px(6), -px(6)}),
                 ink::accent, px(1.5F));
  ImGui::SetCursorScreenPos({row.at.x, row.end().y - px(3)});
  ImGui::Dummy({0, 0});
}

void duplicate(Session& session) {
  session.edit([&](Layers& layers) { return duplicate_layer(layers, session.document().selected()); });
}

void remove(Session& session) {
  session.edit([&](Layers& layers) { return remove_layer(layers, session.document().selected()); });
}

}  // namespace

void show_layer_tools(Session& session) {
  if (ImGui::Button(tr("+ Add layer", "+ レイヤーを追加"), {std::max(room_before(4), 1.0F), 0}))
    ImGui::OpenPopup("add");
  const Box button = last_box();
  const Document& document = session.document();
  for (const int direction : {-1, 1}) {
    const std::size_t index = document.selected();
    ImGui::SameLine(0, px(3));
    if (icon_button(direction < 0 ? Icon::up : Icon::down,
                    direction < 0 ? tr("Further back", "奥へ") : tr("Further forward", "手前へ"), false,
                    sibling_of(document.layers(), index, direction) != index))
      session.edit([&](Layers& layers) { return move_layer(layers, index, direction); });
  }
  ImGui::SameLine(0, px(3));
  if (icon_button(Icon::copy, tr("Duplicate (Ctrl+D)", "複製 (Ctrl+D)"))) duplicate(session);
  ImGui::SameLine(0, px(3));
  if (icon_button(Icon::bin, tr("Remove (Delete)", "削除 (Delete)"), false,
                  can_remove(document.layers(), document.selected())))
    remove(session);
  if (begin_popup_under("add", button)) {
    show_add_menu(session);
    ImGui::EndPopup();
  }
}

void show_layer_rows(Session& session, std::span<const LayerLoad> loads) {
  const Layers layers = session.document().layers();
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Scope scope(i);
    const LayerLoad unknown;
    show_row(session, layers, i, loads.empty() ? nullptr : i < loads.size() ? &loads[i] : &unknown);
  }
}

void show_recoloring(Session& session) {
  const std::optional<Color> hue = hue_choice();
  if (!hue) return;
  session.edit([&](Layers& layers) {
    for (Layer& layer : layers) {
      if (parameter_of(layer.effect, "inherit_color").number != 0) continue;
      layer.effect =
          effect_with(layer.effect, table_of("color", recolored(parameter_of(layer.effect, "color"), *hue)));
    }
    return session.document().selected();
  });
}

void read_editing_keys(Session& session) {
  const Gui& gui = Gui::current();
  if (gui.shortcut(Key::z, true)) session.document().undo();
  if (gui.shortcut(Key::y, true) || gui.shortcut(Key::z, true, true)) session.document().redo();
  if (gui.shortcut(Key::d, true)) duplicate(session);
  if (gui.shortcut(Key::del)) remove(session);
}

}  // namespace kagari::editor
