#pragma once

#include <vector>

#include "editor/gui/widgets.hpp"
#include "editor/model/timeline.hpp"

namespace kagari::editor {

/// Plays a Timeline, with buttons and a ruler to scrub on.
class Transport {
 public:
  void show(Timeline& timeline, const Box& box);
  /// In slow motion, the share of the step to the timeline's frame that has yet to show.
  [[nodiscard]] double lag() const;

 private:
  void show_buttons(const Timeline& timeline);
  void show_ruler(const Timeline& timeline);

  double time_ = 0;  // In frames.
  bool playing_ = true;
  bool loops_ = true;
  std::size_t speed_ = 0;
};

}  // namespace kagari::editor
