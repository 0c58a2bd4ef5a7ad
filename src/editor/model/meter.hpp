#pragma once

#include <array>
#include <memory>
#include <vector>

#include "editor/model/timeline.hpp"

namespace kagari::editor {

/// Times a Timeline's layers, each by itself, as a game would step them and the CPU renderer draw them.
class Meter {
 public:
  /// Call it once a frame. Now and then it times the next layer, on a screen whose middle is at `middle`.
  void update(const Timeline& timeline, Vec2 middle);
  /// For one frame. It is 0 until a turn has found particles in that layer.
  [[nodiscard]] double milliseconds(std::size_t layer) const;

 private:
  double time_of(const Emitter& emitter, std::size_t layer, const Rehearsal& rehearsal);

  std::unique_ptr<Renderer> renderer_ = make_cpu_renderer();
  Canvas screen_{1280, 720};
  std::vector<std::array<double, 2>> times_;  // Of its last two turns, or 0.
  std::size_t turn_ = 0;
  double debt_ = 0;  // Milliseconds that it has taken, and has yet to make up for by resting.
};

}  // namespace kagari::editor
