#pragma once

#include <optional>

#include "kagari/core/geometry.hpp"

namespace kagari {

class Window;

/// What the window's Actions and the mouse mean to a menu in one frame.
class MenuControls {
 public:
  /// Call it once a frame. A direction that is held at the first call does nothing until it is let go.
  void read(Window& window);

  int step = 0;          ///< -1 or 1 when the selection should move up or down. It repeats while held.
  int slide = 0;         ///< The same for left and right.
  bool confirm = false;  ///< Never by Alt+Enter, which is the window's.
  bool cancel = false;
  bool click = false;     ///< The left mouse button is pushed.
  bool drag = false;      ///< It is down.
  bool pointing = false;  ///< Whether the mouse moved or clicked.
  Vec2 pointer;           ///< Canvas pixels.

 private:
  struct Repeater {
    std::optional<int> direction;
    std::optional<long long> frames_held;

    int take(int now);
  };

  bool started_ = false;
  Repeater vertical_;
  Repeater horizontal_;
};

}  // namespace kagari
