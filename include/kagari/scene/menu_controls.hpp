#pragma once

#include <optional>

#include "kagari/core/geometry.hpp"

namespace kagari {

class Window;

/// What the keys, the first pad and the mouse mean to a menu in one frame. While text is typed, keys mean
/// nothing.
class MenuControls {
 public:
  /// Call it once a frame. A direction that is held at the first call does nothing until it is let go.
  void read(Window& window);

  int step = 0;           ///< -1 or 1 when the selection should move up or down. It repeats while held.
  bool confirm = false;   ///< Enter, Space, Z or the pad's first button. Alt+Enter is the window's.
  bool cancel = false;    ///< Escape, X, the pad's second button or the right mouse button.
  bool click = false;     ///< The left mouse button.
  bool pointing = false;  ///< Whether the mouse moved or clicked.
  Vec2 pointer;           ///< Canvas pixels.

 private:
  bool started_ = false;
  bool was_editing_ = false;
  int direction_ = 0;
  std::optional<long long> frames_held_;
};

}  // namespace kagari
