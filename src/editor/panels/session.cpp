#include "editor/panels/session.hpp"

#include "editor/gui/widgets.hpp"
#include "editor/model/folders.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

constexpr int frames_between_looks = 30;
constexpr int notice_life = 180;
constexpr int problem_life = 720;

}  // namespace

void Session::start(const Document& document, const std::optional<Draft>& draft) {
  when_nothing_is_lost([this, document, draft] { replace(document, draft); });
}

void Session::replace(const Document& document, const std::optional<Draft>& draft) {
  document_ = document;
  draft_ = draft.value_or(Draft(drafts_folder_));
  drafted_revision_ = document.revision();
  told_of_change_ = false;
  ++documents_;
  std::string warnings;
  for (const std::string& each : document.effect().warnings())
    warnings += (warnings.empty() ? "" : "\n") + each;
  if (!warnings.empty()) say(warnings, true);
}

void Session::open(const std::string& path) {
  attempt([&] { start(Document::open(path)); });
}

std::string Session::folder() const { return document_ ? folder_of(document_->origin().path) : ""; }

void Session::ask_to_open() {
  dialogs_.ask(PathRequest{.title = tr("Open an effect", "エフェクトを開く"),
                           .folder = folder(),
                           .extensions = {".json", ".plist", ".pex"},
                           .use = [this](const std::string& path) { open(path); }});
}

void Session::ask_for_image(const std::function<void(const Image&)>& use) {
  dialogs_.ask(PathRequest{.title = tr("Choose an image", "画像を選ぶ"),
                           .folder = folder(),
                           .extensions = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tga"},
                           .use = [use](const std::string& path) { use(load_image(path)); }});
}

void Session::ask_where_to_save(const char* title, const std::string& extension,
                                const std::function<void(const std::string&)>& use) {
  dialogs_.ask(PathRequest{title, folder(), {extension}, document().name() + extension, use});
}

void Session::save_as(const Action& then) {
  ask_where_to_save(tr("Save the effect", "エフェクトを保存"), ".json",
                    [this, then](const std::string& path) {
                      document().save_as(path);
                      save(then);
                    });
}

void Session::save(const Action& then) {
  if (!document().origin().is_own || !reaches_user(document().origin().path)) return save_as(then);
  const Action saved = [this, then] {
    draft_.discard();
    told_of_change_ = false;
    say(tr("Saved ", "保存しました: ") + name_of(document().origin().path));
    if (then) then();
  };
  const Action overwrite = [this, saved] {
    document().save_as(document().origin().path);
    saved();
  };
  attempt([&] {
    if (document().save()) return saved();
    ask({tr("The file has changed", "ファイルが変更されています"),
         document().origin().path +
             tr(" was changed by another program.", " は別のプログラムで変更されました。"),
         {{tr("Save under another name", "別名で保存"), [this, then] { save_as(then); }},
          {tr("Overwrite it", "上書きする"), overwrite},
          {tr("Load it", "読み込む"), [this] { document().reload(); }}}});
  });
}

void Session::when_nothing_is_lost(const Action& next) {
  const Action leave = [this, next] {
    draft_.discard();
    next();
  };
  if (!document_ || !document_->modified()) return leave();
  ask({tr("Save your changes?", "変更を保存しますか?"),
       document().name() + tr(" has changes that are not saved.", " には保存していない変更があります。"),
       {{tr("Save", "保存"), [this, next] { save(next); }}, {tr("Discard them", "破棄する"), leave}}});
}

void Session::set(std::string_view name, const Value& value) {
  if (std::string refusal = document().set(name, value); !refusal.empty()) say(std::move(refusal), true);
}

void Session::edit(const Document::Change& change, const std::string& gesture) {
  if (std::string refusal = document().edit(change, gesture); !refusal.empty()) say(std::move(refusal), true);
}

void Session::copy(const std::string& text) {
  attempt([&] {
    Gui::current().window().set_clipboard(text);
    say(tr("Copied to the clipboard", "クリップボードにコピーしました"));
  });
}

void Session::say(std::string text, bool problem) {
  notice_ = std::move(text);
  notice_is_problem_ = problem;
  notice_frames_ = problem ? problem_life : notice_life;
}

void Session::attempt(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    say(error.what(), true);
  }
}

void Session::update(Vec2 foot) {
  if (document_) read_keys();
  if (const Action chosen = dialogs_.show()) attempt(chosen);
  if (document_ && !ImGui::IsMouseDown(0)) attempt([&] { look_after_files(); });
  show_notice(foot);
}

void Session::read_keys() {
  const Gui& gui = Gui::current();
  if (gui.shortcut(Key::s, true)) save();
  if (gui.shortcut(Key::s, true, true)) save_as();
}

void Session::look_after_files() {
  if (!ImGui::IsAnyItemActive()) document().end_gesture();
  if (std::exchange(drafted_revision_, document().revision()) != document().revision())
    draft_.keep(document());

  if (++frames_ % frames_between_looks != 0 || asking()) return;
  if (!document().changed_outside()) {
    told_of_change_ = false;
  } else if (!document().modified()) {
    document().reload();
    say(tr("Loaded the file again, since it has changed", "ファイルが変更されたので読み直しました"));
  } else if (!std::exchange(told_of_change_, true)) {
    say(tr("Another program has changed the file. Saving will ask what to do.",
           "別のプログラムがファイルを変更しました。保存するときに確認します。"),
        true);
  }
}

void Session::show_notice(Vec2 foot) {
  if (notice_frames_ == 0) return;
  --notice_frames_;
  const Vec2 padding{px(14), px(8)};
  const float widest = std::min(px(520), ImGui::GetIO().DisplaySize.x - px(60));
  const Vec2 size = vec(ImGui::CalcTextSize(shown(notice_), nullptr, false, widest));
  const Vec2 at{std::max(std::floor(foot.x - size.x / 2), padding.x), foot.y - size.y - px(24)};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(im(at - padding), im(at + size + padding), ink::raised, px(6));
  list.AddRect(im(at - padding), im(at + size + padding), notice_is_problem_ ? ink::problem : ink::faint,
               px(6));
  list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(at), ink::text, notice_.c_str(), nullptr, widest);
}

}  // namespace kagari::editor
