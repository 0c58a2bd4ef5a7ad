#include "kagari/text/text_editor.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <span>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/text/graphemes.hpp"

namespace kagari {
namespace {

constexpr utf8proc_int32_t bad_byte = -1;

/// The first character of non-empty text, and its length in bytes.
std::pair<utf8proc_int32_t, std::size_t> first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (length <= 0) return {bad_byte, 1};
  return {code, static_cast<std::size_t>(length)};
}

/// Stops soon after max_bytes, however much is pasted.
std::string as_one_line(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  std::string line;
  while (!text.empty() && line.size() <= TextEditor::max_bytes) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    const auto [code, length] = first_character(text);
    if (code == bad_byte) {
      line += "\xEF\xBF\xBD";
    } else if (code == '\n' || code == '\r' || code == '\t' || code == 0x2028 || code == 0x2029) {
      line += ' ';
    } else if (utf8proc_category(code) != UTF8PROC_CATEGORY_CC && code != 0xFEFF) {
      line += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return line;
}

enum class Script : std::uint8_t { space, punctuation, hiragana, katakana, kanji, other };

Script script_of(utf8proc_int32_t code, Script before) {
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_ZS) return Script::space;
  if (code == '_' || (code == '\'' && before == Script::other)) return Script::other;
  if (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_SO) return Script::punctuation;
  if (code == 0x30FC && before == Script::hiragana) return before;  // The long vowel mark serves both kana.
  if (code >= 0x3041 && code <= 0x309F) return Script::hiragana;
  if ((code >= 0x30A0 && code <= 0x30FF) || (code >= 0xFF66 && code <= 0xFF9F)) return Script::katakana;
  const bool kanji = code == 0x3005 || (code >= 0x3400 && code <= 0x9FFF) ||
                     (code >= 0xF900 && code <= 0xFAFF) || (code >= 0x20000 && code <= 0x3FFFF);
  return kanji ? Script::kanji : Script::other;
}

/// A word, or a run of spaces or punctuation.
struct Run {
  std::size_t start;
  std::size_t end;
  Script script;
};

std::vector<Run> find_runs(std::string_view text, std::span<const std::size_t> stops) {
  std::vector<Run> runs;
  for (std::size_t index = 0; index + 1 < stops.size(); ++index) {
    const Script before = runs.empty() ? Script::space : runs.back().script;
    const Script script = script_of(first_character(text.substr(stops[index])).first, before);
    if (runs.empty() || script != before) runs.push_back({stops[index], 0, script});
    runs.back().end = stops[index + 1];
  }
  return runs;
}

/// The size of the longest start of `text` that has whole clusters and keeps both limits.
std::size_t fitting_size(std::string_view text, std::size_t clusters, std::size_t bytes) {
  std::size_t size = 0;
  for (; clusters > 0 && size < text.size(); --clusters) {
    const std::size_t next = next_grapheme(text, size);
    if (next > bytes) break;
    size = next;
  }
  return size;
}

}  // namespace

void TextEditor::set_text(std::string_view text) {
  std::string line = as_one_line(text);
  if (line.size() > max_bytes) {
    throw InvalidArgument("a line of text to edit can have " + std::to_string(max_bytes) + " bytes, not " +
                          std::to_string(text.size()));
  }
  line.resize(fitting_size(line, max_length_.value_or(max_bytes), max_bytes));
  if (line == now_.text) return;
  const std::size_t caret = line.size() - std::min(line.size(), now_.text.size() - now_.caret);
  now_.text = std::move(line);
  undo_.clear();
  redo_.clear();
  find_stops();
  select(caret, caret);
}

void TextEditor::set_max_length(std::optional<std::size_t> length) {
  if (std::exchange(max_length_, length) == length) return;
  set_text(std::string(text()));
  undo_.clear();  // It may hold longer texts.
  redo_.clear();
  typing_word_ = false;
}

std::string TextEditor::selected_text() const {
  return text().substr(selection_start(), selection_end() - selection_start());
}

void TextEditor::select(std::size_t anchor, std::size_t caret) {
  now_.anchor = stops_[stop_at(anchor)];
  now_.caret = stops_[stop_at(caret)];
  typing_word_ = false;
}

void TextEditor::select_word(std::size_t offset) {
  for (const Run& run : find_runs(text(), stops_)) {
    if (offset < run.end || run.end == text().size()) return select(run.start, run.end);
  }
}

void TextEditor::move(Direction direction, Unit unit, bool selecting) {
  const bool collapses = !selecting && unit == Unit::grapheme && anchor() != caret();
  const std::size_t edge = direction == Direction::back ? selection_start() : selection_end();
  const std::size_t target = collapses ? edge : reach(direction, unit);
  select(selecting ? anchor() : target, target);
}

void TextEditor::insert(std::string_view text) {
  const std::size_t start = selection_start();
  const std::size_t end = selection_end();
  // Measured with what comes before it, since a mark adds nothing to the length.
  const std::string head = now_.text.substr(0, start) + as_one_line(text);
  const std::size_t size = fitting_size(head, max_length_.value_or(max_bytes) - (length() - stop_at(end)),
                                        max_bytes - (now_.text.size() - end));
  if (size <= start) return;
  const std::string_view added = std::string_view(head).substr(start, size - start);
  const bool letter = next_grapheme(added, 0) == added.size();
  replace(start, end, added, typing_word_ && letter);
  typing_word_ = letter && added != " ";
}

void TextEditor::erase(Direction direction, Unit unit) {
  const std::size_t other = anchor() != caret() ? anchor() : reach(direction, unit);
  if (other != caret()) replace(std::min(other, caret()), std::max(other, caret()), "", false);
}

std::size_t TextEditor::memory() const {
  std::size_t bytes = text().capacity() + stops_.capacity() * sizeof(std::size_t);
  for (const std::vector<State>* steps : {&undo_, &redo_}) {
    for (const State& step : *steps) bytes += sizeof(State) + step.text.capacity();
  }
  return bytes;
}

/// The number of the first stop from `offset` on, or else of the last.
std::size_t TextEditor::stop_at(std::size_t offset) const {
  return static_cast<std::size_t>(std::lower_bound(stops_.begin(), stops_.end() - 1, offset) -
                                  stops_.begin());
}

std::size_t TextEditor::reach(Direction direction, Unit unit) const {
  const bool back = direction == Direction::back;
  if (unit == Unit::grapheme) {
    const std::size_t here = stop_at(caret());
    return stops_[back ? std::max<std::size_t>(here, 1) - 1 : std::min(here + 1, length())];
  }
  std::size_t target = back ? 0 : text().size();
  if (unit == Unit::line) return target;
  for (const Run& run : find_runs(text(), stops_)) {
    if (run.script == Script::space) continue;
    if (back && run.start < caret()) target = run.start;
    if (!back && run.end > caret()) return run.end;
  }
  return target;
}

void TextEditor::replace(std::size_t start, std::size_t end, std::string_view text, bool same_step) {
  if (!same_step) undo_.push_back(now_);
  if (undo_.size() > max_undo_steps) undo_.erase(undo_.begin());
  redo_.clear();
  now_.text.replace(start, end - start, text);
  find_stops();
  // New neighbours can pair off anew, as the halves of flags do, into more clusters than there were.
  if (max_length_ && length() > *max_length_) {
    now_.text.resize(stops_[*max_length_]);
    stops_.resize(*max_length_ + 1);
  }
  select(start + text.size(), start + text.size());
}

void TextEditor::restore(std::vector<State>& from, std::vector<State>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  find_stops();
  typing_word_ = false;
}

void TextEditor::find_stops() {
  stops_.assign(1, 0);
  while (stops_.back() < text().size()) stops_.push_back(next_grapheme(text(), stops_.back()));
}

}  // namespace kagari
