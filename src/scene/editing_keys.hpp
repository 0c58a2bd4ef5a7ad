#pragma once

#include "kagari/platform/window.hpp"
#include "kagari/text/text_editor.hpp"

namespace kagari::scene {

/// Does to the text what a pressed key stands for, if anything. Windows' and the Mac's shortcuts both work on
/// every system, so that a recording replays alike on all.
void apply_editing_key(const Typing& press, TextEditor& editor, Window& window);

}  // namespace kagari::scene
