#include "scene/task.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "kagari/scene/tween.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

TaskHolder& holder_of(VALUE self) {
  TaskHolder& holder = Native<TaskHolder>::get(self);
  holder.self = self;
  return holder;
}

VALUE install(VALUE self, std::shared_ptr<Task> task, std::size_t bytes) {
  holder_of(self).task = std::move(task);
  holder_of(self).memory.set(bytes);
  return self;
}

Owner owner_of(VALUE self) {
  static const ID is_owned = rb_intern("owned?");
  static const ID has_gone = rb_intern("owner_vanished?");
  holder_of(self);
  if (!RTEST(call(self, is_owned))) return {};
  return Owner([self] { return RTEST(call(self, has_gone)); });
}

std::function<void()> calling(VALUE self, const char* method) {
  return [self, name = rb_intern(method)] { call(self, name); };
}

std::vector<double> numbers_from(VALUE array, const char* name) {
  std::vector<double> numbers;
  for (long i = 0; i < RARRAY_LEN(expect_array(array)); ++i)
    numbers.push_back(number_from(rb_ary_entry(array, i), name));
  return numbers;
}

/// One whose work is written in Ruby.
class RubyTask final : public Task {
 public:
  explicit RubyTask(VALUE self) : Task(owner_of(self)), self_(self) {}

  void stop() override {
    Task::stop();
    call(self_, rb_intern("unwind"));
  }

 private:
  void advance() override { call(self_, rb_intern("advance")); }

  VALUE self_;
};

VALUE start_task(VALUE self) { return install(self, std::make_shared<RubyTask>(self), sizeof(RubyTask)); }

VALUE start_timer(VALUE self, VALUE frames, VALUE times) {
  TimerDef def{.owner = owner_of(self)};
  if (RTEST(times))
    def.times = static_cast<std::int64_t>(std::clamp(std::ceil(to_double(times)), -1.0, 1e18));
  const auto fire = [self](std::int64_t count) { call(self, rb_intern("fire"), LL2NUM(count)); };
  return install(self, std::make_shared<Timer>(to_double(frames), fire, std::move(def)), sizeof(Timer));
}

VALUE frames_left(VALUE self) { return from_double(task_of<Timer>(self)->remaining()); }

VALUE start_animation(VALUE self, VALUE count, VALUE durations, VALUE loop) {
  const AnimationDef def{.durations = numbers_from(durations, "frames"),
                         .loop = RTEST(loop),
                         .on_end = calling(self, "end_round")};
  const auto show = [self](std::size_t index) {
    call(self, rb_intern("show"), LONG2FIX(static_cast<long>(index)));
  };
  const auto animation = std::make_shared<RubyAnimation>(owner_of(self), to_int(count), show, def);
  animation->self = self;
  return install(self, animation, sizeof(RubyAnimation) + sizeof(double) * def.durations.size());
}

Color clamped_color(VALUE color) {
  const std::vector<double> parts = numbers_from(color, "a colour");
  const auto from_end = [&](std::size_t i) {
    return i < parts.size() ? static_cast<int>(std::clamp(parts[parts.size() - 1 - i], 0.0, 255.0)) : 255;
  };
  return Color::from_argb(from_end(3), from_end(2), from_end(1), from_end(0));
}

using Between = std::function<VALUE(double share)>;

Between between_lists(VALUE start, VALUE goal) {
  return [from = numbers_from(start, "a start"), to = numbers_from(goal, "a goal")](double share) {
    const VALUE list = make_array();
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i)
      push(list, from_double(mix(from[i], to[i], share)));
    return list;
  };
}

Between between_values(const std::string& kind, VALUE start, VALUE goal) {
  if (kind == "list") return between_lists(start, goal);
  if (kind == "color") {
    return [from = clamped_color(start), to = clamped_color(goal)](double share) {
      return from_color(mix(from, to, share));
    };
  }
  if (kind == "vec") {
    return [from = point_at(start), to = point_at(goal)](double share) {
      static const VALUE vec = kagari_class("Vec");
      const Point now = mix(from, to, share);
      return call(vec, rb_intern("new"), from_double(now.x), from_double(now.y));
    };
  }
  // An easing may overshoot, and DXRuby's alpha would wrap round.
  return [from = to_double(start), to = to_double(goal), is_alpha = kind == "alpha"](double share) {
    const double now = mix(from, to, share);
    return from_double(is_alpha ? std::clamp(now, 0.0, 255.0) : now);
  };
}

// A path is [setter, kind, start, goal].
TweenTrack track_from(VALUE target, VALUE path, Held& ring) {
  const auto object = ring.hold(target);
  const auto setter = ring.hold(rb_ary_entry(expect_array(path), 0));
  const auto goal = ring.hold(rb_ary_entry(path, 3));
  const auto set = [object, setter](VALUE value) {
    protect([&] { rb_funcallv_public(object->value(), rb_sym2id(setter->value()), 1, &value); });
  };
  const Between between =
      between_values(to_name(rb_ary_entry(path, 1)), rb_ary_entry(path, 2), goal->value());
  return {.key = {target, setter->value()},
          .move = [set, between](double share) { set(between(share)); },
          .finish = [set, goal] { set(goal->value()); }};
}

VALUE start_tween(VALUE self, VALUE target, VALUE paths, VALUE frames, VALUE easing) {
  constexpr std::size_t bytes_of_a_track = 512;
  Held& ring = holder_of(self).ring;
  std::vector<TweenTrack> tracks;
  for (long i = 0; i < RARRAY_LEN(expect_array(paths)); ++i)
    tracks.push_back(track_from(target, rb_ary_entry(paths, i), ring));
  const std::size_t bytes = sizeof(Tween) + bytes_of_a_track * tracks.size();
  const TweenDef def{to_double(frames), ease_from(easing, ring), calling(self, "finish")};
  return install(self, std::make_shared<Tween>(owner_of(self), std::move(tracks), def), bytes);
}

VALUE stop(VALUE self) {
  task_of(self)->stop();
  return self;
}

VALUE update(VALUE self) {
  task_of(self)->update();
  return self;
}

VALUE is_vanished(VALUE self) { return from_bool(task_of(self)->vanished()); }

void define_tasks() {
  const VALUE task = internal_class("Task");
  Native<TaskHolder>::bind(task);
  define_method<stop>(task, "stop");
  define_method<update>(task, "update");
  define_method<is_vanished>(task, "vanished?");
  define_private_method<start_task>(task, "start_task");
  define_private_method<start_timer>(task, "start_timer");
  define_private_method<frames_left>(task, "frames_left");
  define_private_method<start_animation>(task, "start_animation");
  define_private_method<start_tween>(task, "start_tween");
}

const Registration registration(define_tasks);

}  // namespace

Ease ease_from(VALUE easing, Held& ring) {
  if (SYMBOL_P(easing)) return Easing::named(to_name(easing));
  return [function = ring.hold(easing)](double time) {
    return number_from(call(function->value(), rb_intern("call"), from_double(time)), "an easing's result");
  };
}

}  // namespace kagari::rb
