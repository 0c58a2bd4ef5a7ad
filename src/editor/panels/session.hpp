#pragma once

#include <optional>
#include <string>

#include "editor/model/draft.hpp"
#include "editor/panels/dialogs.hpp"

namespace kagari::editor {

/// The open document, and all that has to be asked or said to keep its work safe.
class Session {
 public:
  explicit Session(std::string drafts_folder) : drafts_folder_(std::move(drafts_folder)) {}

  [[nodiscard]] bool has_document() const { return document_.has_value(); }
  [[nodiscard]] Document& document() { return document_.value(); }
  /// Goes up with each document that is started.
  [[nodiscard]] int documents() const { return documents_; }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] bool asking() const { return dialogs_.open(); }

  /// Asks first if the open one has unsaved changes. `draft` is the one that it was recovered from.
  void start(const Document& document, const std::optional<Draft>& draft = {});
  /// The same without asking.
  void replace(const Document& document, const std::optional<Draft>& draft = {});
  void open(const std::string& path);
  void ask_to_open();
  void save(const Action& then = {});
  void save_as(const Action& then = {});
  void when_nothing_is_lost(const Action& next);

  /// As the Document's, but a refusal is shown.
  void set(std::string_view name, const Value& value);
  void edit(const Document::Change& change, const std::string& gesture = {});

  void ask(Question question) { dialogs_.ask(std::move(question)); }
  void ask_for_image(const std::function<void(const Image&)>& use);
  void ask_where_to_save(const char* title, const std::string& extension,
                         const std::function<void(const std::string&)>& use);
  void copy(const std::string& text);
  void say(std::string text, bool problem = false);
  /// Shows an Error in place of throwing it.
  void attempt(const Action& action);

  /// Once a frame, after the panels: keys, dialogs, the draft and the file. Notices go above `foot`.
  void update(Vec2 foot);

 private:
  [[nodiscard]] std::string folder() const;
  void read_keys();
  void look_after_files();
  void show_notice(Vec2 foot);

  std::string drafts_folder_;
  std::optional<Document> document_;
  Draft draft_{""};
  std::size_t drafted_revision_ = 0;
  int documents_ = 0;
  int frames_ = 0;
  bool told_of_change_ = false;
  Dialogs dialogs_;
  std::string notice_;
  bool notice_is_problem_ = false;
  int notice_frames_ = 0;
};

}  // namespace kagari::editor
