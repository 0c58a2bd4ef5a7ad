#include "kagari/scene/task.hpp"
#include "scene/checks.hpp"

namespace kagari {

Timer::Timer(double frames, std::function<void(std::int64_t)> call, TimerDef def)
    : Task(std::move(def.owner)),
      call_(std::move(call)),
      times_(def.times),
      interval_(scene::at_least(times_ == 1 ? 0 : 1, frames, "frames")),
      remaining_(frames) {
  if (times_ && scene::at_least(0, static_cast<double>(*times_), "times") == 0) Task::stop();
}

void Timer::advance() {
  remaining_ -= 1;
  if (remaining_ > 0) return;
  const std::int64_t earlier_calls = calls_++;
  const bool last = times_ && calls_ >= *times_;
  remaining_ = last ? 0 : remaining_ + interval_;
  if (last) stop();
  if (call_) call_(earlier_calls);
}

}  // namespace kagari
