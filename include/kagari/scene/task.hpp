#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "kagari/scene/thing.hpp"

namespace kagari {

/// Something that goes on for frames, until it is done or stopped or its owner has gone.
class Task {
 public:
  explicit Task(Owner owner = {}) : owner_(std::move(owner)) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  /// Advances one frame.
  void update() { vanished() ? stop() : advance(); }
  virtual void stop() { stopped_ = true; }
  [[nodiscard]] bool vanished() const { return stopped_ || owner_.gone(); }
  /// Unlike `vanished`, it does not ask the owner.
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] const Owner& owner() const { return owner_; }

 private:
  virtual void advance() = 0;

  Owner owner_;
  bool stopped_ = false;
};

struct TimerDef {
  std::optional<std::int64_t> times{};  ///< How often it calls. For ever if absent.
  Owner owner{};
};

/// Calls a function every so many frames, with the number of earlier calls. Fractions of a frame add up.
class Timer : public Task {
 public:
  /// Throws InvalidArgument for less than 1 frame, or if it calls once, less than 0.
  Timer(double frames, std::function<void(std::int64_t count)> call, TimerDef def = {.times = 1});

  /// Frames until the next call.
  [[nodiscard]] double remaining() const { return remaining_; }

 private:
  void advance() override;

  std::function<void(std::int64_t)> call_;
  std::optional<std::int64_t> times_;
  std::int64_t calls_ = 0;
  double interval_;
  double remaining_;
};

}  // namespace kagari
