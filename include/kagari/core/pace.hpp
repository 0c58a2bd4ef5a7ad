#pragma once

namespace kagari {

/// Turns frames of the screen into whole steps of a simulation, for slow motion and hit stops. The steps
/// themselves never change, so a game goes the same way at any scale.
class Pace {
 public:
  static constexpr double max_scale = 16;

  [[nodiscard]] double scale() const { return scale_; }
  /// Steps for each frame. Throws InvalidArgument unless it is from 0 to max_scale.
  void set_scale(double scale);
  /// The next `frames` frames take no step, unless a longer stop is under way.
  void stop_for(int frames);
  [[nodiscard]] bool stopped() const { return stop_left_ > 0; }

  /// Lets one frame pass, and returns how many steps it takes.
  int advance();
  /// The share of a step, under 1, by which the picture should be behind the last one.
  [[nodiscard]] double lag() const { return lag_; }

 private:
  double scale_ = 1;
  double lag_ = 0;
  int stop_left_ = 0;
};

}  // namespace kagari
