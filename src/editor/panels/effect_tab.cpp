#include "editor/panels/effect_tab.hpp"

#include <algorithm>
#include <array>

#include "editor/model/exports.hpp"
#include "editor/model/folders.hpp"
#include "editor/panels/controls.hpp"
#include "editor/panels/handles.hpp"
#include "editor/panels/layer_tree.hpp"
#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

constexpr std::array backgrounds{night, Color{0xFF39404F}, Color{0xFF3C6B48}, Color{0xFF79B4E6},
                                 Color{0xFFE9ECF1}};

bool switched(const char* name, bool on) {
  const Scope scope(name);
  Value value = Value::of_flag(on);
  row_label(name);
  return flag_control(value);
}

}  // namespace

void EffectTab::start(Session& session) {
  document_ = session.documents();
  rehearsal_ = Rehearsal::suiting(session.document().layers());
  timeline_.emplace(session.document().layers(), rehearsal_);
  viewport_.frame(timeline_->extent());
  transport_ = {};

  // The busiest layer is the one in which a first change is best seen.
  timeline_->seek(std::min(timeline_->length() / 4, 60));
  const std::vector<LayerLoad> loads = timeline_->loads();
  session.document().select(
      static_cast<std::size_t>(std::ranges::max_element(loads, {}, &LayerLoad::count) - loads.begin()));
}

void EffectTab::show(Session& session, Box box) {
  if (document_ != session.documents()) start(session);
  read_editing_keys(session);
  inspector_.show(session, box.take_right(std::min(px(376), std::floor(box.size.x * 0.38F))));
  Box side = box.take_left(std::min(px(256), std::floor(box.size.x * 0.38F)));
  {
    const Panel panel("layer tools", side.take_top(px(70)), ink::panel, ImGuiWindowFlags_NoScrollbar);
    section(tr("Layers", "レイヤー"));
    show_layer_tools(session);
  }
  {
    const Panel panel("stage", side.take_bottom(px(284)));
    section(tr("Recolor all layers", "全レイヤーの色を変える"));
    show_recoloring(session);
    show_stage_settings(session);
  }
  {
    const Panel panel("layers", side);
    show_layer_rows(session, measured_loads());
  }

  // After the controls, so that an edit is in this frame's picture.
  timeline_->change(session.document().layers(), rehearsal_);
  transport_.show(*timeline_, box.take_bottom(px(84)));
  show_picture(session, box);
}

std::vector<LayerLoad> EffectTab::measured_loads() {
  std::vector<LayerLoad> loads = timeline_->loads();
  // A run that can be repeated must show nothing from the clock.
  if (Gui::current().window().counts_time_in_frames()) return loads;
  meter_.update(*timeline_, viewport_.middle());
  for (std::size_t i = 0; i < loads.size(); ++i)
    loads[i].milliseconds = loads[i].count > 0 ? meter_.milliseconds(i) : 0;
  return loads;
}

void EffectTab::show_stage_settings(Session& session) {
  section(tr("Try it out", "試す"));
  row_label(tr("Path", "動かし方"));
  const std::array paths{tr("Still", "静止"), tr("Circle", "円"), tr("Line", "往復"),
                         tr("Sword swing", "剣の振り")};
  auto path = static_cast<std::size_t>(rehearsal_.path);
  if (choice("path", paths, path, room())) rehearsal_.path = static_cast<TestPath>(path);
  if (switched(tr("Floor", "床"), rehearsal_.floor.has_value()))
    rehearsal_.floor = rehearsal_.floor ? std::nullopt : std::optional(rehearsal_.at.y + 80);
  if (switched(tr("Two points", "2 点"), rehearsal_.two_points))
    rehearsal_.two_points = !rehearsal_.two_points;
  tooltip(
      tr("The emitter is a hilt, and the path moves the tip.", "エミッターを柄にして、先端を動かします。"));
  if (switched(tr("Darkness", "暗闇"), rehearsal_.dark)) rehearsal_.dark = !rehearsal_.dark;

  show_backgrounds();
  row_label(tr("Backdrop", "背景画像"));
  if (ImGui::Button(viewport_.backdrop ? tr("Remove", "外す") : tr("Choose…", "選ぶ…"), {room(), 0})) {
    if (!std::exchange(viewport_.backdrop, {}))
      session.ask_for_image([this](const Image& image) { set_backdrop(image); });
  }
}

void EffectTab::show_backgrounds() {
  row_label(tr("Behind", "背景色"));
  const Vec2 size{std::floor((room() - px(3) * backgrounds.size()) / (backgrounds.size() + 1)),
                  ImGui::GetFrameHeight()};
  for (const Color color : backgrounds) {
    if (swatch(color, color == viewport_.background && !rehearsal_.checkered, size)) {
      viewport_.background = color;
      rehearsal_.checkered = false;
    }
    ImGui::SameLine(0, px(3));
  }
  rehearsal_.checkered |= swatch(Color{0xFF3E4454}, rehearsal_.checkered, size);
  const Box box = last_box();
  for (const Vec2 corner : {box.at + Vec2{px(2), px(2)}, box.end() - Vec2{px(2), px(2)}})
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(box.middle()), ink::dim);
}

void EffectTab::show_floor() {
  Vec2 grip{viewport_.middle().x - ImGui::GetWindowWidth() * 0.42F / viewport_.zoom(),
            rehearsal_.floor.value()};
  const float y = std::round(viewport_.to_screen(grip).y);
  ImGui::GetWindowDrawList()->AddRectFilled({0, y}, {ImGui::GetIO().DisplaySize.x, y + px(2)}, ink::faint);
  if (viewport_.handle("floor", grip, ink::dim, tr("Floor", "床"))) rehearsal_.floor = grip.y;
}

void EffectTab::show_blade() const {
  const Vec2 now = rehearsal_.place_at(timeline_->frame()) - rehearsal_.at;
  const Vec2 before = rehearsal_.place_at(std::max(timeline_->frame() - 1, 0)) - rehearsal_.at;
  const Vec2 way = now + (before - now) * static_cast<float>(transport_.lag());
  const Vec2 tip = rehearsal_.at + way * (length(now) / std::max(length(way), 1.0F));
  ImGui::GetWindowDrawList()->AddLine(viewport_.to_screen(rehearsal_.at), viewport_.to_screen(tip), ink::dim,
                                      px(3));
}

void EffectTab::show_picture(Session& session, const Box& box) {
  const Panel panel("picture", box, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect(im(box.at), im(box.end()), false);
  viewport_.begin(box);
  timeline_->draw(viewport_.canvas(), viewport_.middle(), viewport_.zoom(), transport_.lag());
  viewport_.show_picture();
  if (timeline_->too_heavy(viewport_.zoom())) {
    text_at(box.at + Vec2{px(12), px(14)}, ink::problem,
            tr("Too many particles, or too large, to show in this frame.",
               "粒子が多すぎるか大きすぎて、このフレームは表示できません。"));
  }

  ImGui::SetCursorScreenPos({box.end().x - px(96), box.at.y + px(10)});
  if (ImGui::Button((std::to_string(viewport_.zoom_percent()) + "%###zoom").c_str(), {px(56), 0}))
    viewport_.show_actual_size();
  tooltip(
      tr("Actual size. The wheel zooms, and dragging pans.", "等倍にする。ホイールで拡大、ドラッグで移動。"));
  ImGui::SameLine();
  if (icon_button(Icon::fit, tr("Show all of it (F)", "全体を表示 (F)")) || Gui::current().shortcut(Key::f))
    viewport_.frame(timeline_->extent());

  // Handles show only while the pointer is near, so that the effect can be judged without them.
  const bool pointed = ImGui::IsMouseHoveringRect(im(box.at), im(box.end()), false);
  if (rehearsal_.floor) show_floor();
  if (rehearsal_.two_points) show_blade();
  if (pointed || (ImGui::IsWindowFocused() && ImGui::IsAnyItemActive())) {
    show_handles(session, viewport_, rehearsal_.at);
    viewport_.handle("emitter", rehearsal_.at, ink::accent, tr("Emitter", "エミッター"));
  }
  viewport_.end();
  ImGui::PopClipRect();
}

void EffectTab::show_exports(Session& session) {
  const Document& document = session.document();
  if (ImGui::MenuItem(tr("Copy as Ruby", "Ruby としてコピー")))
    session.copy(ruby_code(document.effect(), document.name()));
  if (ImGui::MenuItem(tr("Copy as C++", "C++ としてコピー")))
    session.copy(cpp_code(document.effect(), document.name()));
  ImGui::Separator();
  if (ImGui::MenuItem(tr("Animated GIF…", "アニメーション GIF…"))) {
    session.ask_where_to_save(tr("Export a GIF", "GIF を書き出す"), ".gif", [&](const std::string& path) {
      export_gif(session.document().layers(), rehearsal_, viewport_.background, path);
      session.say(tr("Exported ", "書き出しました: ") + name_of(path));
    });
  }
  if (ImGui::MenuItem(tr("Sprite sheet…", "スプライトシート…"))) {
    session.ask_where_to_save(
        tr("Export a sprite sheet", "スプライトシートを書き出す"), ".png", [&](const std::string& path) {
          const SheetLayout sheet = export_sheet(session.document().layers(), rehearsal_, path);
          session.say(name_of(path) + ": " + std::to_string(sheet.frames) + tr(" frames of ", " コマ、各 ") +
                      std::to_string(sheet.cell_width) + "×" + std::to_string(sheet.cell_height) + ", " +
                      decimal(rounded(60.0 / sheet.stride, 10)) + " fps");
        });
  }
}

}  // namespace kagari::editor
