#pragma once

#include <span>

#include "editor/model/timeline.hpp"
#include "editor/panels/session.hpp"

namespace kagari::editor {

/// These fill the current panel. `loads` is empty where the effect is not played by the editor.
void show_layer_tools(Session& session);
void show_layer_rows(Session& session, std::span<const LayerLoad> loads);
/// One click gives every layer another hue.
void show_recoloring(Session& session);
/// Undo, redo and the keys that work on layers.
void read_editing_keys(Session& session);

}  // namespace kagari::editor
