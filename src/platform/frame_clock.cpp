#include "platform/frame_clock.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::platform {

void Pacer::restart(double now) {
  last_deadline_ = now;
  work_started_ = now;
  dropped_last_ = false;
}

Pacer::Plan Pacer::plan(double now, double period, bool may_drop) {
  load_ = period > 0 ? std::max(0.0, now - work_started_) / period : 0;
  const double deadline = last_deadline_ + period;
  const bool late = now > deadline;
  dropped_last_ = late && may_drop && period > 0 && !dropped_last_;
  // Dropping a frame wins back its time. Drawing it late gives that time up, so the game never hurries.
  last_deadline_ = late && !dropped_last_ ? now : deadline;
  work_started_ = std::max(now, deadline);
  return {.resume_at = work_started_, .drop = dropped_last_};
}

void GameClock::restart(double now) {
  started_ = now;
  milliseconds_ = 0;
  second_started_ = now;
  frames_this_second_ = 0;
  rate_ = 0;
}

void GameClock::tick_to(double now, bool drawn) {
  milliseconds_ = (now - started_) * 1000;
  if (drawn) ++frames_this_second_;
  const double elapsed = now - second_started_;
  if (elapsed < 1 && measured_a_second_) return;
  fps_ = static_cast<int>(std::lround(frames_this_second_ / std::max(elapsed, 1e-3)));
  if (elapsed < 1) return;
  measured_a_second_ = true;
  second_started_ = now;
  frames_this_second_ = 0;
}

void GameClock::tick_at_rate(int fps) {
  if (fps != rate_) {
    rate_ = fps;
    rate_started_ = milliseconds_;
    frames_at_rate_ = 0;
  }
  milliseconds_ = rate_started_ + static_cast<double>(++frames_at_rate_) * 1000 / fps;
  fps_ = fps;
}

}  // namespace kagari::platform
