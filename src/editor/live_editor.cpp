#include <algorithm>

#include "editor/gui/input_claim.hpp"
#include "editor/model/exports.hpp"
#include "editor/model/folders.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/layer_tree.hpp"
#include "kagari/editor/editor.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {

using namespace editor;  // NOLINT(google-build-using-namespace): this file is that module's face

struct LiveEditor::State {
  State(Window& own, const EditorDef& def)
      : window(own),
        scale(checked_scale(def.scale)),
        claim(std::make_shared<InputClaim>(own)),
        gui(own, claim->input(), def.japanese),
        session(def.drafts_folder) {
    own.filter_input([claim = claim](std::vector<InputEvent>& events) { claim->filter(events); });
  }

  std::optional<std::size_t> show_chooser(std::span<const std::string> names);
  void show_panel(Box box);
  void show_buttons();

  Window& window;
  float scale;
  std::shared_ptr<InputClaim> claim;
  Gui gui;
  Session session;
  Inspector inspector;
  bool open = false;
  bool on_left = false;
  Box covered;
  int id = -1;
  std::optional<std::pair<int, Effect>> parting;  // The effect that was left, without what was discarded.
  std::size_t revision = 0;                       // The one that the game has been given.
};

LiveEditor::LiveEditor(Window& window, const EditorDef& def) : state_(std::make_unique<State>(window, def)) {}
LiveEditor::~LiveEditor() = default;

void LiveEditor::edit(const Subject& subject, int id) {
  State& state = *state_;
  state.gui.make_current();
  state.open = state.session.has_document();
  if (id == state.id) return;
  state.session.attempt([&] {
    Document document(subject.effect, {subject.name + ".json"});
    if (!subject.path.empty()) {
      document = Document::open(subject.path);
      document.edit([&](Layers& layers) {
        layers = layers_of(subject.effect);
        return std::size_t{0};
      });
    }
    state.session.when_nothing_is_lost([&state, document, id] {
      if (state.session.has_document()) state.parting = {state.id, state.session.document().saved_effect()};
      state.session.replace(document);
      state.revision = document.revision();
      state.id = id;
      state.open = true;
    });
  });
}

std::optional<std::size_t> LiveEditor::frame(std::span<const std::string> names) {
  State& state = *state_;
  state.gui.begin(state.scale);
  Box screen{{}, state.window.canvas().image().size()};
  std::optional<std::size_t> chosen;
  if (state.open) {
    const float width = std::min(px(340), screen.size.x);
    state.show_panel(state.on_left ? screen.take_left(width) : screen.take_right(width));
  } else {
    chosen = state.show_chooser(names);
  }
  state.session.update({screen.middle().x, screen.end().y});
  const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  state.claim->renew({.box = state.covered,
                      .everywhere = has_popup,
                      .all_keys = has_popup || ImGui::GetIO().WantTextInput,
                      .editing_keys = state.open,
                      .saving_key = state.session.has_document()});
  state.gui.end();
  return chosen;
}

float LiveEditor::distance_to(const Emitter& emitter) const {
  Window& window = state_->window;
  float nearest = FLT_MAX;
  for (const Vec2 place : emitter.positions())
    nearest = std::min(nearest, length(window.canvas().view.to_canvas(place) - window.pointer()));
  return nearest;
}

std::optional<std::pair<int, Effect>> LiveEditor::take_change() {
  if (state_->parting) return std::exchange(state_->parting, std::nullopt);
  if (!state_->session.has_document()) return std::nullopt;
  const Layers& layers = state_->session.document().layers();
  if (std::exchange(state_->revision, state_->session.document().revision()) ==
      state_->session.document().revision())
    return std::nullopt;
  return std::pair{state_->id, preview_of(layers)};
}

std::optional<std::size_t> LiveEditor::State::show_chooser(std::span<const std::string> names) {
  ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - px(8), px(8)}, ImGuiCond_Always, {1, 0});
  ImGui::Begin("chooser", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::TextDisabled("%s", tr("Click an effect to edit it", "エフェクトをクリックして編集"));
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Scope scope(i);
    if (ImGui::Selectable("##effect")) chosen = i;
    text_at(last_box().at + Vec2{px(3), px(2)}, ink::text, names[i]);
  }
  covered = {vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
  ImGui::End();
  return chosen;
}

void LiveEditor::State::show_buttons() {
  const Document& document = session.document();
  if (primary_button(tr("Save", "保存"))) session.save();
  ImGui::SameLine();
  if (ImGui::Button(tr("Copy Ruby", "Ruby をコピー")))
    session.copy(ruby_code(document.effect(), document.name()));
  ImGui::SameLine();
  const Vec2 name_at = vec(ImGui::GetCursorScreenPos());
  ImGui::Dummy({std::max(room() - 4 * ImGui::GetFrameHeight(), 1.0F), ImGui::GetFrameHeight()});
  ImGui::PushClipRect(im(name_at), im(last_box().end()), true);
  text_at(name_at + Vec2{0, px(4)}, ink::dim, document.name() + (document.modified() ? " *" : ""));
  ImGui::PopClipRect();
  ImGui::SameLine(0, 0);
  if (icon_button(Icon::undo, tr("Undo", "元に戻す"), false, document.can_undo())) session.document().undo();
  ImGui::SameLine(0, 0);
  if (icon_button(Icon::redo, tr("Redo", "やり直す"), false, document.can_redo())) session.document().redo();
  ImGui::SameLine(0, 0);
  if (icon_button(on_left ? Icon::step_on : Icon::step_back, tr("To the other side", "反対側へ")))
    on_left = !on_left;
  ImGui::SameLine(0, 0);
  const Scope scope("close");
  if (icon_button(Icon::cross, tr("Hide the panel", "パネルを隠す"))) open = false;
}

void LiveEditor::State::show_panel(Box box) {
  covered = box;
  if (claim->has_pointer()) read_editing_keys(session);
  {
    const Panel panel("buttons", box.take_top(px(72)), ink::bar, ImGuiWindowFlags_NoScrollbar);
    show_buttons();
    show_layer_tools(session);
  }
  {
    const auto rows = static_cast<float>(std::min<std::size_t>(session.document().layers().size(), 4));
    const Panel panel("layers", box.take_top(px(20 + 26 * rows)), ink::bar);
    show_layer_rows(session, {});
  }
  inspector.show(session, box);
}

}  // namespace kagari
