#include "kagari/editor/editor.hpp"

#include <algorithm>
#include <array>

#include "editor/model/folders.hpp"
#include "editor/panels/chain_tab.hpp"
#include "editor/panels/effect_tab.hpp"
#include "editor/panels/gallery.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"

namespace kagari {

using namespace editor;  // NOLINT(google-build-using-namespace): this file is that module's face

struct Editor::State {
  enum Page : std::uint8_t { gallery_page, effect_page, chain_page };

  State(Window& own, const EditorDef& def)
      : window(own),
        scale(checked_scale(def.scale)),
        // A run that can be repeated must not depend on what earlier ones left.
        recovery_folder(own.counts_time_in_frames() ? "" : def.drafts_folder),
        gui(own, own.input(), def.japanese),
        session(def.drafts_folder),
        chain(recovery_folder.empty() ? "" : path_in(recovery_folder, "chain.txt")) {}

  void show();
  void show_bar(const Box& box);
  void show_file_buttons();
  void show_history_buttons();
  void take_dropped(const std::string& path);
  void offer_recovery();
  [[nodiscard]] std::string title();

  Window& window;
  float scale;
  std::string recovery_folder;
  Gui gui;
  Session session;
  std::optional<Gallery> gallery;
  EffectTab effect;
  ChainTab chain;
  std::size_t page = gallery_page;
  int documents_seen = 0;
  bool left = false;
};

Editor::Editor(Window& window, const EditorDef& def) : state_(std::make_unique<State>(window, def)) {
  window.text_input().set_mode(TextInput::Mode::plain);
}

Editor::~Editor() = default;

void Editor::open(const std::string& path) {
  const Document document = Document::open(path);
  state_->gui.make_current();
  state_->session.start(document);
}

void Editor::open_preset(const std::string& name) {
  const Document document(Effect::preset(name), {name + ".json"});
  state_->gui.make_current();
  state_->session.start(document);
}

bool Editor::frame() {
  State& state = *state_;
  state.gui.begin(state.scale * state.window.density());
  state.show();
  state.gui.end();
  return !state.left;
}

void Editor::State::show() {
  if (window.input().take_close_request()) session.when_nothing_is_lost([this] { left = true; });
  for (const std::string& path : window.input().dropped_files()) take_dropped(path);
  if (gui.shortcut(Key::o, true)) session.ask_to_open();
  if (std::exchange(documents_seen, session.documents()) != session.documents()) {
    page = effect_page;
    offer_recovery();
  }

  Box box{{}, window.canvas().image().size()};
  show_bar(box.take_top(px(44)));
  if (page == effect_page && !session.has_document()) page = gallery_page;
  if (page != gallery_page) gallery.reset();
  if (page == gallery_page && !gallery) gallery.emplace(recovery_folder, session.draft());
  if (page == gallery_page) gallery->show(session, box);
  if (page == effect_page) effect.show(session, box);
  if (page == chain_page) chain.show(session, box);
  session.update({box.middle().x - px(60), box.end().y - px(84)});

  if (WindowDef def = window.def(); std::exchange(def.title, title()) != title()) window.configure(def);
}

std::string Editor::State::title() {
  if (!session.has_document()) return "kagari edit";
  return session.document().name() + (session.document().modified() ? " *" : "") + " - kagari edit";
}

void Editor::State::take_dropped(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".json" || extension == ".plist" || extension == ".pex" || page != effect_page)
    return session.open(path);
  session.attempt([&] { effect.set_backdrop(load_image(path)); });
}

void Editor::State::offer_recovery() {
  if (!session.document().origin().is_own || session.document().modified()) return;
  for (Draft& draft : Draft::left_in(recovery_folder)) {
    const std::optional<Document> work = draft.recover();
    if (!work || work->origin().path != session.document().origin().path) continue;
    session.ask(
        {tr("Recover unsaved work?", "未保存の作業を復元しますか?"),
         work->name() + tr(" had changes that were never saved.", " には保存されなかった変更があります。"),
         {{tr("Recover", "復元する"), [this, work, draft] { session.start(*work, draft); }},
          {tr("Discard them", "破棄する"), [draft]() mutable { draft.discard(); }}}});
  }
}

void Editor::State::show_bar(const Box& box) {
  const Panel panel("bar", box, ink::bar, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_icon(Icon::flame, {px(24), box.middle().y}, ink::accent);
  ImGui::SetCursorScreenPos({px(40), px(10)});
  heading("Kagari");
  ImGui::PushClipRect(im(box.at), im(box.end()), false);
  ImGui::GetWindowDrawList()->AddRectFilled({0, box.end().y - px(1)}, im(box.end()), ink::line);
  ImGui::PopClipRect();
  ImGui::SetCursorScreenPos({px(116), 0});
  const std::array pages{tr("Gallery", "ギャラリー"), tr("Effect", "エフェクト"), tr("Chain", "チェーン")};
  if (tabs(pages, page, {px(264), box.size.y}) && page == effect_page && !session.has_document())
    session.start(Document(plain_layer(false), {"new_effect.json"}));

  const float buttons = std::max(box.end().x - px(376), px(452));
  ImGui::SetCursorScreenPos({px(394), px(10)});
  show_history_buttons();
  if (page == effect_page && session.has_document()) {
    const bool modified = session.document().modified();
    ImGui::PushClipRect({px(452), 0}, {buttons, box.end().y}, true);
    text_at(
        {px(466), px(14)}, modified ? ink::text : ink::dim,
        name_of(session.document().origin().path) + (modified ? tr("  ·  not saved", "  ·  未保存") : ""));
    ImGui::PopClipRect();
  }
  ImGui::SetCursorScreenPos({buttons + px(12), px(10)});
  show_file_buttons();
}

void Editor::State::show_history_buttons() {
  const auto show = [](auto& history) {
    if (icon_button(Icon::undo, tr("Undo (Ctrl+Z)", "元に戻す (Ctrl+Z)"), false, history.can_undo()))
      history.undo();
    ImGui::SameLine();
    if (icon_button(Icon::redo, tr("Redo (Ctrl+Y)", "やり直す (Ctrl+Y)"), false, history.can_redo()))
      history.redo();
  };
  if (page == effect_page && session.has_document()) show(session.document());
  if (page == chain_page) show(chain.history());
  ImGui::Dummy({0, 0});
}

void Editor::State::show_file_buttons() {
  const float width = std::clamp(std::floor((room() - px(18)) / 4), px(40), px(83));
  const bool editing = page == effect_page && session.has_document();
  if (ImGui::Button(gui.japanese ? "English" : shown("日本語"), {width, 0})) gui.japanese = !gui.japanese;
  ImGui::SameLine();
  if (ImGui::Button(tr("Open…", "開く…"), {width, 0})) session.ask_to_open();
  ImGui::SameLine();
  ImGui::BeginDisabled(!editing && page != chain_page);
  if (ImGui::Button(tr("Export", "書き出し"), {width, 0})) ImGui::OpenPopup("export");
  const Box export_button = last_box();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!editing);
  if (primary_button(tr("Save", "保存"), width)) session.save();
  ImGui::EndDisabled();

  if (!begin_popup_under("export", export_button)) return;
  if (editing) {
    effect.show_exports(session);
    ImGui::Separator();
    if (ImGui::MenuItem(tr("Save as…", "名前を付けて保存…"), "Ctrl+Shift+S")) session.save_as();
  } else {
    chain.show_exports(session);
  }
  ImGui::EndPopup();
}

}  // namespace kagari
