#include "kagari/platform/text_input.hpp"

namespace kagari {

std::uint64_t TextInput::take_focus() {
  editor_ = ++editors_;
  asked_in_ = frame_;
  return editor_;
}

void TextInput::keep_focus(std::uint64_t editor) {
  if (has_focus(editor)) asked_in_ = frame_;
}

void TextInput::drop_focus(std::uint64_t editor) {
  if (!has_focus(editor)) return;
  editor_ = 0;
  asked_in_ = frame_ - 1;  // This frame's keys were still the editor's.
}

}  // namespace kagari
