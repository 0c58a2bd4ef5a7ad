#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "kagari/scene/animation.hpp"
#include "kagari/scene/tween.hpp"

namespace kagari {

/// Runs tasks, and lets go of those that have ended. A task may add and remove tasks.
class Schedule {
 public:
  /// Adding a task again does nothing. A `late` one runs after the rest, and so sees at once what has ended.
  void add(std::shared_ptr<Task> task, bool late = false);
  /// The tween takes its attributes over from earlier ones.
  void add_tween(const std::shared_ptr<Tween>& tween);
  /// Stops the earlier animation of `target`, which is any number that names it.
  void add_animation(std::uintptr_t target, const std::shared_ptr<Animation>& animation);
  /// Takes a task out without stopping it.
  void remove(const Task& task);

  /// The animation that is running on `target`, or null. One that has played to its end still counts for as
  /// long as this is asked in every frame: asking all the time holds the last image, and asking anew replays.
  [[nodiscard]] std::shared_ptr<Animation> animation_of(std::uintptr_t target);

  /// Advances one frame. What is added meanwhile first moves in the next.
  void update();
  /// Stops and drops every task.
  void clear();
  [[nodiscard]] std::size_t size() const { return places_.size(); }

 private:
  struct Entry {
    std::shared_ptr<Task> task;  ///< Null once it is removed.
    Tween* tween = nullptr;
    bool late = false;
  };

  struct Playing {
    std::shared_ptr<Animation> animation;
    std::int64_t asked_in = 0;
  };

  void drop_ended();

  std::vector<Entry> entries_;
  std::unordered_map<const Task*, std::size_t> places_;
  std::map<AttributeKey, Tween*> tweens_;
  std::unordered_map<std::uintptr_t, Playing> animations_;
  std::int64_t frame_ = 0;
};

}  // namespace kagari
