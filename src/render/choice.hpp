#pragma once

#include "kagari/render/renderer.hpp"

namespace kagari {

/// Whether neither the program nor KAGARI_RENDERER has chosen the default renderer, so that the window may.
[[nodiscard]] bool window_chooses_renderer();
/// The window keeps it alive, and takes it back with null. A forked child does without it.
void offer_window_renderer(Renderer* renderer);

}  // namespace kagari
