#pragma once

#include <cstdint>
#include <optional>

#include "kagari/core/geometry.hpp"

namespace kagari {

/// Says when the window takes text, which then comes through Input::typing and Input::composition. At all
/// other times the input method is off, so that it cannot swallow a game's keys.
///
/// A TextField sees to all this. It is here for an editor of your own.
class TextInput {
 public:
  enum class Mode : std::uint8_t {
    off,
    plain,         ///< Keys repeat and type their own characters.
    input_method,  ///< An input method may compose text too.
  };

  /// What holds whenever no editor asks for text. Starts off.
  void set_mode(Mode mode) { mode_ = mode; }
  [[nodiscard]] Mode mode() const { return mode_; }
  /// Where the input method lists its candidates, in canvas pixels.
  void set_caret(Rect caret) { caret_ = caret; }
  [[nodiscard]] Rect caret() const { return caret_; }

  /// Takes the keyboard from whichever editor had it, and returns the number by which the new one is known.
  std::uint64_t take_focus();
  [[nodiscard]] bool has_focus(std::uint64_t editor) const { return editor != 0 && editor == editor_; }
  /// The editor with the focus calls this in every frame. Once it stops, for whatever reason, so does the
  /// input method.
  void keep_focus(std::uint64_t editor);
  void drop_focus(std::uint64_t editor);
  /// Whether an editor is taking the keys, which a menu or a hero should then leave alone.
  [[nodiscard]] bool editing() const { return asked_in_ && *asked_in_ >= frame_ - 1; }

 private:
  friend class Window;

  Mode mode_ = Mode::off;
  Rect caret_;
  std::uint64_t editor_ = 0;
  std::uint64_t editors_ = 0;
  std::int64_t frame_ = 0;
  std::optional<std::int64_t> asked_in_;
  Mode sampled_mode_ = Mode::off;
  std::uint64_t sampled_editor_ = 0;
};

}  // namespace kagari
