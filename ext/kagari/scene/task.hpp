#pragma once

#include <memory>

#include "kagari/scene/animation.hpp"
#include "kagari/scene/ease.hpp"
#include "scene/held.hpp"

/// Timers, tweens, animations, scripts and rules. Their blocks stay in Ruby: the engine calls their methods.
namespace kagari::rb {

/// What an Internal::Task holds.
struct TaskHolder {
  static constexpr const char* ruby_name = "Kagari::Internal::Task";

  Held ring;
  std::shared_ptr<Task> task;
  VALUE self = Qnil;
  HeldMemory memory;

  // Marking itself keeps it from being moved, under the callbacks that captured it.
  void mark() const {
    rb_gc_mark(self);
    ring.mark_ring();
  }
};

struct RubyAnimation final : Animation {
  using Animation::Animation;
  VALUE self = Qnil;
};

template <class Kind = Task>
std::shared_ptr<Kind> task_of(VALUE self) {
  std::shared_ptr<Kind> task = std::dynamic_pointer_cast<Kind>(Native<TaskHolder>::get(self).task);
  if (!task) raise_uninitialized(self);
  return task;
}

/// A Symbol, or anything with `call`, which is held in `ring`.
Ease ease_from(VALUE easing, Held& ring);

}  // namespace kagari::rb
