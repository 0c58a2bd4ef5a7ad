#pragma once

#include <cstddef>

#include "kagari/render/canvas.hpp"
#include "kagari/scene/transition.hpp"

namespace kagari::scene {

/// A Transition under way: the old scene's last frame, taken off the new scene bit by bit. That picture stays
/// on the device, and is only ever drawn.
class TransitionPlayer {
 public:
  explicit TransitionPlayer(Transition transition) : transition_(std::move(transition)) {}

  void advance(Canvas& canvas);
  void draw(Canvas& canvas) const;

  /// Whether the new scene is still out of sight, and so should not run yet.
  [[nodiscard]] bool hides_scene() const { return transition_.kind == Transition::fade && time() <= 0.5; }
  [[nodiscard]] bool done() const { return time() >= 1; }
  [[nodiscard]] std::size_t bytes() const { return sizeof(Color) * picture_.width() * picture_.height(); }

 private:
  [[nodiscard]] double time() const { return elapsed_ / transition_.frames; }
  void wipe(Canvas& canvas, double progress) const;
  void iris(Canvas& canvas, double progress) const;

  Transition transition_;
  Image picture_;
  double elapsed_ = 0;
};

}  // namespace kagari::scene
