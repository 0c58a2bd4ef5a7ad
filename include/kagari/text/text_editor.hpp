#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kagari {

/// One line of UTF-8 text with a caret, a selection and a history. It knows no keys and draws nothing.
/// Offsets are in bytes, and always lie between grapheme clusters, which lengths count.
class TextEditor {
 public:
  static constexpr std::size_t max_bytes = std::size_t{1} << 16;
  static constexpr std::size_t max_undo_steps = 100;

  enum class Direction : std::uint8_t { back, forward };
  enum class Unit : std::uint8_t { grapheme, word, line };

  [[nodiscard]] const std::string& text() const { return now_.text; }
  /// Cleans and cuts the text as `insert` does, and forgets the history. The caret keeps its distance from
  /// the end, so a game can correct the text while it is typed. Throws InvalidArgument past max_bytes.
  void set_text(std::string_view text);
  [[nodiscard]] std::size_t length() const { return stops_.size() - 1; }

  [[nodiscard]] std::optional<std::size_t> max_length() const { return max_length_; }
  /// Cuts a longer text.
  void set_max_length(std::optional<std::size_t> length);

  [[nodiscard]] std::size_t caret() const { return now_.caret; }
  /// The selection's other end, which is at the caret when nothing is selected.
  [[nodiscard]] std::size_t anchor() const { return now_.anchor; }
  [[nodiscard]] std::size_t selection_start() const { return caret() < anchor() ? caret() : anchor(); }
  [[nodiscard]] std::size_t selection_end() const { return caret() < anchor() ? anchor() : caret(); }
  [[nodiscard]] std::string selected_text() const;

  /// An offset within a cluster moves to its end.
  void select(std::size_t anchor, std::size_t caret);
  void select_all() { select(0, text().size()); }
  /// Words end at spaces and punctuation, and where kanji, hiragana, katakana and other letters meet.
  void select_word(std::size_t offset);
  void move(Direction direction, Unit unit, bool selecting = false);

  /// Replaces the selection with as much of `text` as fits. Tabs and inner line ends become spaces, other
  /// control characters are dropped, and a byte that is not UTF-8 becomes U+FFFD.
  void insert(std::string_view text);
  /// Erases the selection if there is one.
  void erase(Direction direction, Unit unit);
  /// A word that was typed letter by letter is one step.
  void undo() { restore(undo_, redo_); }
  void redo() { restore(redo_, undo_); }

  /// Bytes of memory, with the history.
  [[nodiscard]] std::size_t memory() const;

 private:
  struct State {
    std::string text;
    std::size_t anchor = 0;
    std::size_t caret = 0;
  };

  [[nodiscard]] std::size_t stop_at(std::size_t offset) const;
  [[nodiscard]] std::size_t reach(Direction direction, Unit unit) const;
  void replace(std::size_t start, std::size_t end, std::string_view text, bool same_step);
  void restore(std::vector<State>& from, std::vector<State>& to);
  void find_stops();

  State now_;
  std::vector<std::size_t> stops_{0};  // Where each cluster starts, and the end.
  std::optional<std::size_t> max_length_;
  std::vector<State> undo_;
  std::vector<State> redo_;
  bool typing_word_ = false;
};

}  // namespace kagari
