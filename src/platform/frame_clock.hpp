#pragma once

#include <cstdint>

namespace kagari::platform {

/// Decides when each frame is due. Times are seconds on any steady clock, passed in.
class Pacer {
 public:
  struct Plan {
    double resume_at;  ///< Wait until then.
    bool drop;         ///< The frame is late and should not be drawn.
  };

  void restart(double now);

  /// Call once for each frame, when its work is done. A `period` of 0 never waits.
  Plan plan(double now, double period, bool may_drop);

  /// The time that the last frame's work took, as a share of its period.
  [[nodiscard]] double load() const { return load_; }

 private:
  double last_deadline_ = 0;
  double work_started_ = 0;
  double load_ = 0;
  bool dropped_last_ = false;
};

/// The time and frame rate that a game sees. Both hold still within a frame.
class GameClock {
 public:
  /// Sets the time to 0.
  void restart(double now);

  /// Ends a frame at the real time `now`.
  void tick_to(double now, bool drawn);

  /// Ends a frame exactly one period after the last, whatever the real time.
  void tick_at_rate(int fps);

  [[nodiscard]] double milliseconds() const { return milliseconds_; }

  /// Frames drawn in the last full second. Until there has been one, the rate so far.
  [[nodiscard]] int fps() const { return fps_; }

 private:
  double started_ = 0;
  double milliseconds_ = 0;
  int fps_ = 0;

  double second_started_ = 0;
  int frames_this_second_ = 0;
  bool measured_a_second_ = false;

  // Counting frames, not summing periods, keeps whole seconds exact.
  int rate_ = 0;
  double rate_started_ = 0;
  std::int64_t frames_at_rate_ = 0;
};

}  // namespace kagari::platform
