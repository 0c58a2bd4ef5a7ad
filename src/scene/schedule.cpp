#include "kagari/scene/schedule.hpp"

#include <algorithm>
#include <utility>

// A task runs the game's code, which may do anything to the schedule. So walks go by index, and hold a
// handle to the task that they are calling.
namespace kagari {

void Schedule::add(std::shared_ptr<Task> task, bool late) {
  if (places_.try_emplace(task.get(), entries_.size()).second)
    entries_.push_back({.task = std::move(task), .late = late});
}

void Schedule::add_tween(const std::shared_ptr<Tween>& tween) {
  add(tween);
  entries_[places_.at(tween.get())].tween = tween.get();
  for (const AttributeKey key : tween->keys()) {
    Tween* const rival = std::exchange(tweens_[key], tween.get());
    if (rival != nullptr && rival != tween.get()) rival->give_up(key);
  }
}

void Schedule::add_animation(std::uintptr_t target, const std::shared_ptr<Animation>& animation) {
  const Playing earlier = std::exchange(animations_[target], {animation, frame_});
  add(animation);
  if (earlier.animation && earlier.animation != animation) earlier.animation->stop();
}

std::shared_ptr<Animation> Schedule::animation_of(std::uintptr_t target) {
  const auto found = animations_.find(target);
  if (found == animations_.end()) return nullptr;
  const bool asked_lately = std::exchange(found->second.asked_in, frame_) >= frame_ - 1;
  std::shared_ptr<Animation> animation = found->second.animation;
  const bool holds_last_image = animation->completed() && asked_lately;
  if ((animation->stopped() && !holds_last_image) || animation->owner().gone()) return nullptr;
  return animation;
}

void Schedule::remove(const Task& task) {
  const auto place = places_.find(&task);
  if (place == places_.end()) return;
  const Entry entry = std::exchange(entries_[place->second], {});
  places_.erase(place);
  if (entry.tween == nullptr) return;
  for (const AttributeKey key : entry.tween->keys()) {
    const auto holder = tweens_.find(key);
    if (holder != tweens_.end() && holder->second == entry.tween) tweens_.erase(holder);
  }
}

void Schedule::update() {
  ++frame_;
  const std::size_t count = entries_.size();
  for (const bool late : {false, true}) {
    for (std::size_t i = 0; i < std::min(count, entries_.size()); ++i) {
      if (entries_[i].late != late) continue;
      if (const std::shared_ptr<Task> task = entries_[i].task) task->update();
    }
  }
  drop_ended();
}

void Schedule::drop_ended() {
  // NOLINTNEXTLINE(modernize-loop-convert): stopping a task may add another.
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const std::shared_ptr<Task> task = entries_[i].task;
    if (!task || !task->vanished()) continue;
    remove(*task);
    task->stop();
  }
  std::erase_if(animations_, [&](const auto& pair) {
    const Playing& playing = pair.second;
    return playing.animation->stopped() && playing.asked_in < frame_ - 1;
  });
  if (entries_.size() == places_.size()) return;
  std::erase_if(entries_, [](const Entry& entry) { return !entry.task; });
  for (std::size_t i = 0; i < entries_.size(); ++i) places_[entries_[i].task.get()] = i;
}

// What a task starts as it stops is dropped, and never runs.
void Schedule::clear() {
  const Schedule ending = std::exchange(*this, {});
  for (const Entry& entry : ending.entries_) {
    if (entry.task) entry.task->stop();
  }
  *this = {};
}

}  // namespace kagari
