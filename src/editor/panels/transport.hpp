#pragma once

#include <vector>

#include "editor/gui/widgets.hpp"
#include "editor/model/timeline.hpp"

namespace kagari::editor {

/// Plays a Timeline, with buttons and a ruler to scrub on.
class Transport {
 public:
  void show(Timeline& timeline, const Box& box);

 private:
  void show_buttons(const Timeline& timeline);
  void show_ruler(const Timeline& timeline);

  double time_ = 0;  // In frames.
  bool playing_ = true;
  bool loops_ = true;
  std::size_t speed_ = 0;
};

}  // namespace kagari::editor
