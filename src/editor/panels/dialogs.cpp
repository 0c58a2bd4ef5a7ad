#include "editor/panels/dialogs.hpp"

#include <algorithm>

#include "editor/gui/widgets.hpp"
#include "editor/model/folders.hpp"
#include "kagari/core/paths.hpp"
#include "kagari/platform/file_dialog.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"

namespace kagari::editor {
namespace {

constexpr std::size_t longest_path = 2048;
/// The page hands over what is written here: see lib/kagari/web/exchange.js.
constexpr const char* downloads = "/tmp/downloads";
#ifdef __EMSCRIPTEN__
constexpr bool in_browser = true;
#else
constexpr bool in_browser = false;
#endif

bool pressed(Key key) { return Gui::current().input().pushed(key); }

bool fits(const PathRequest& request, const std::string& name) {
  return std::ranges::find(request.extensions, extension_of(name)) != request.extensions.end();
}

/// True when Enter is pressed in it.
bool name_field(std::string& name) {
  std::string buffer = name;
  buffer.resize(longest_path);
  ImGui::SetNextItemWidth(room());
  const bool entered =
      ImGui::InputText("##name", buffer.data(), buffer.size() + 1,
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  name = shown(buffer);

  Window& window = Gui::current().window();
  const Box box = last_box();
  const Vec2 caret =
      box.at + vec(ImGui::GetStyle().FramePadding) + Vec2{ImGui::CalcTextSize(name.c_str()).x, 0};
  window.text_input().set_caret(
      {static_cast<int>(caret.x), static_cast<int>(box.at.y), 1, static_cast<int>(box.size.y)});
  text_at(caret, ink::accent, Gui::current().input().composition().text);
  return entered;
}

/// A page cannot list the user's folders.
Action ask_browser(const PathRequest& request) {
  FileDialog dialog{.title = request.title};
  for (const std::string& extension : request.extensions) dialog.filters.push_back({"", "*" + extension});
  const std::optional<std::string> path =
      request.name_to_save ? path_in(downloads, *request.name_to_save) : ask_for_path(dialog);
  if (!path) return {};
  return [path, use = request.use] { use(*path); };
}

}  // namespace

bool reaches_user(const std::string& path) { return !in_browser || folder_of(path) == downloads; }

void Dialogs::ask(Question question) {
  request_.reset();
  question_ = std::move(question);
  fresh_ = true;
}

void Dialogs::ask(PathRequest request) {
  question_.reset();
  request_ = std::move(request);
  name_ = request_->name_to_save.value_or("");
  enter(is_folder(request_->folder) ? request_->folder : ".");
}

void Dialogs::enter(const std::string& folder) {
  request_->folder = absolute_path(folder);
  names_ = names_in(request_->folder);
  std::erase_if(names_,
                [&](const std::string& name) { return !name.ends_with('/') && !fits(*request_, name); });
  names_.insert(names_.begin(), "../");
  fresh_ = true;
}

Action Dialogs::show() {
  if (!open()) return {};
  if (in_browser && request_) return ask_browser(*std::exchange(request_, std::nullopt));
  if (!ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(im(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(520), screen.x), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  const bool visible =
      ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);
  if (!visible) return {};

  const Action action = question_ ? show_question() : show_browser();
  ImGui::SameLine();
  if (ImGui::Button(tr("Cancel", "キャンセル")) || pressed(Key::escape) || action) {
    question_.reset();
    request_.reset();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  return action;
}

Action Dialogs::show_question() {
  heading(question_->title);
  wrapped(question_->text, ink::dim);
  ImGui::Dummy({0, px(8)});
  Action action;
  for (const Question::Answer& answer : question_->answers) {
    const bool first = &answer == question_->answers.data();
    if (!first) ImGui::SameLine();
    if (first ? primary_button(shown(answer.label)) : ImGui::Button(shown(answer.label)))
      action = answer.action;
  }
  return action;
}

bool Dialogs::show_names() {
  std::string picked;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::well);
  // NOLINTNEXTLINE(modernize-use-bool-literals): later releases of ImGui take flags here.
  ImGui::BeginChild("names", {0, std::min(px(240), ImGui::GetIO().DisplaySize.y * 0.45F)}, 1);
  for (const std::string& name : names_) {
    const Scope scope(name);
    if (ImGui::Selectable("##name", name == name_, ImGuiSelectableFlags_AllowDoubleClick)) picked = name;
    if (ImGui::IsItemVisible())
      text_at(last_box().at + Vec2{px(4), px(2)}, name.ends_with('/') ? ink::cool : ink::text, name);
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (picked.empty()) return false;
  if (picked.ends_with('/')) {
    if (!ImGui::IsMouseDoubleClicked(0)) enter(path_in(request_->folder, picked));
    return false;
  }
  name_ = picked;
  return ImGui::IsMouseDoubleClicked(0);
}

Action Dialogs::show_browser() {
  heading(request_->title);
  wrapped(request_->folder, ink::dim);
  bool accepted = show_names();
  if (std::exchange(fresh_, false)) ImGui::SetKeyboardFocusHere();
  accepted |= name_field(name_);
  ImGui::Dummy({0, px(4)});
  accepted |= primary_button(request_->name_to_save ? tr("Save", "保存") : tr("Open", "開く"), px(90));
  return accepted && !name_.empty() ? accept() : Action{};
}

Action Dialogs::accept() {
  std::string path = path_in(request_->folder, name_);
  if (is_folder(path)) {
    name_ = request_->name_to_save.value_or("");
    enter(path);
    return {};
  }
  if (request_->name_to_save && !fits(*request_, path)) path += request_->extensions.front();
  Action use = [path, use = request_->use] { use(path); };
  if (!request_->name_to_save || !path_exists(path)) return use;
  return [this, path, use] {
    ask(Question{tr("Replace the file?", "ファイルを置き換えますか?"),
                 path + tr(" already exists.", " はすでにあります。"),
                 {{tr("Replace", "置き換える"), use}}});
  };
}

}  // namespace kagari::editor
