#pragma once

#include "editor/panels/session.hpp"
#include "editor/panels/viewport.hpp"

namespace kagari::editor {

/// Outlines the selected layer's shape and attractors, with handles that change them.
void show_handles(Session& session, const Viewport& viewport, Vec2 emitter);

}  // namespace kagari::editor
