#include "scene/editing_keys.hpp"

namespace kagari::scene {
namespace {

using enum TextEditor::Direction;
using enum TextEditor::Unit;

void copy(const TextEditor& editor, Window& window) {
  if (editor.anchor() != editor.caret()) window.set_clipboard(editor.selected_text());
}

void cut(TextEditor& editor, Window& window) {
  copy(editor, window);
  if (editor.anchor() != editor.caret()) editor.erase(back, grapheme);
}

void apply_shortcut(const Typing& press, TextEditor& editor, Window& window) {
  // clang-format off
  switch (press.label) {
    case Key::a: return editor.select_all();
    case Key::c: case Key::insert: return copy(editor, window);
    case Key::x: return cut(editor, window);
    case Key::v: return editor.insert(window.clipboard());
    case Key::y: return editor.redo();
    case Key::z: return press.shift ? editor.redo() : editor.undo();
    default: return;
  }
  // clang-format on
}

}  // namespace

void apply_editing_key(const Typing& press, TextEditor& editor, Window& window) {
  const TextEditor::Unit by_modifier = press.control || press.alt ? word : grapheme;
  const TextEditor::Unit unit = press.command ? line : by_modifier;
  const bool only_shift = press.shift && unit == grapheme;
  const bool selected = editor.anchor() != editor.caret();
  // clang-format off
  switch (press.key) {
    case Key::left: return editor.move(back, unit, press.shift);
    case Key::right: return editor.move(forward, unit, press.shift);
    case Key::home: return editor.move(back, line, press.shift);
    case Key::end: return editor.move(forward, line, press.shift);
    case Key::backspace: return editor.erase(back, unit);
    case Key::del: return only_shift && selected ? cut(editor, window) : editor.erase(forward, unit);
    default: break;
  }
  // clang-format on
  if (press.key == Key::insert && only_shift) return editor.insert(window.clipboard());
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  if ((press.control || press.command) && !press.alt) apply_shortcut(press, editor, window);
}

}  // namespace kagari::scene
