#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kagari::editor {

using Action = std::function<void()>;

struct Question {
  struct Answer {
    std::string label;
    Action action;
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< The first is the usual one. Cancel is added.
};

struct PathRequest {
  std::string title;
  std::string folder;
  std::vector<std::string> extensions;
  std::optional<std::string> name_to_save{};  ///< Without it, the file must exist.
  std::function<void(const std::string&)> use;
};

/// Whether writing to this file puts the work in the user's hands. In a browser, only a download does.
[[nodiscard]] bool reaches_user(const std::string& path);

/// Asks one thing at a time. They are drawn by ImGui, not by the desktop, so that they record and replay.
class Dialogs {
 public:
  void ask(Question question);
  void ask(PathRequest request);
  [[nodiscard]] bool open() const { return question_ || request_; }

  /// Returns what the user has just chosen to do, if anything.
  [[nodiscard]] Action show();

 private:
  Action show_question();
  Action show_browser();
  /// Whether a file was double-clicked.
  bool show_names();
  Action accept();
  void enter(const std::string& folder);

  std::optional<Question> question_;
  std::optional<PathRequest> request_;
  std::vector<std::string> names_;
  std::string name_;
  bool fresh_ = false;
};

}  // namespace kagari::editor
