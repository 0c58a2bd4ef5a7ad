// Internal::Scenes::Director, which is a SceneStack, and the changes that a Stage asks of it.
#include <algorithm>
#include <array>
#include <string_view>

#include "kagari/scene/scene_stack.hpp"
#include "platform/window.hpp"
#include "scene/stage.hpp"
#include "scene/task.hpp"

namespace kagari::rb {
namespace {

using Handle = std::shared_ptr<const Held>;

struct RubyStack final : SceneStack {
  RubyStack(Held& ring, Entry first) : SceneStack(rb::window(), std::move(first)), ring(&ring) {}
  Held* ring;
};

struct Director {
  static constexpr const char* ruby_name = "Kagari::Internal::Scenes::Director";

  Held ring;
  std::unique_ptr<RubyStack> stack;
  HeldMemory memory;

  void mark() const { ring.mark_ring(); }
};

RubyStack& stack_of(VALUE self) {
  const Director& director = Native<Director>::get(self);
  if (!director.stack) raise_uninitialized(self);
  return *director.stack;
}

VALUE value_of(const std::any& result) {
  const auto* handle = std::any_cast<Handle>(&result);
  return handle != nullptr ? (*handle)->value() : Qnil;
}

SceneStack::Entry entry_from(Held& ring, VALUE stage, VALUE setup, VALUE on_result = Qnil) {
  SceneStack::Entry entry{.scene = ring.hold(stage, scene_of(stage)),
                          .setup = [block = ring.hold(setup)] { call(block->value(), rb_intern("call")); }};
  if (!NIL_P(on_result)) {
    entry.on_result = [block = ring.hold(on_result)](const std::any& result) {
      call(block->value(), rb_intern("call"), value_of(result));
    };
  }
  return entry;
}

template <class Enum, std::size_t Count>
Enum choice_from(VALUE symbol, const std::array<std::string_view, Count>& names) {
  const auto found = std::ranges::find(names, to_name(symbol));
  if (found == names.end()) raise(rb_eArgError, "a transition cannot be " + inspect(symbol));
  return static_cast<Enum>(found - names.begin());
}

Transition transition_from(Held& ring, VALUE transition) {
  static constexpr std::array<std::string_view, 5> kinds{"cut", "fade", "crossfade", "wipe", "iris"};
  static constexpr std::array<std::string_view, 4> directions{"right", "left", "down", "up"};
  if (NIL_P(transition)) return {};
  const auto read = [&](const char* name) { return call(transition, rb_intern(name)); };
  return {.kind = choice_from<Transition::Kind>(read("kind"), kinds),
          .frames = to_double(read("frames")),
          .easing = ease_from(read("easing"), ring),
          .color = to_color(read("color")),
          .direction = choice_from<Transition::Direction>(read("direction"), directions)};
}

// Converting the transition may run Ruby code, which may end the scene. So its stack is asked for twice.
template <class Request>
VALUE request(VALUE stage, VALUE transition, const Request& make) {
  const RubyScene& from = *scene_of(stage);
  const auto stack = [&]() -> RubyStack& { return static_cast<RubyStack&>(from.stack()); };
  const Transition how = transition_from(*stack().ring, transition);
  make(stack(), from, how);
  return Qnil;
}

VALUE switch_to(VALUE self, VALUE next, VALUE setup, VALUE transition) {
  return request(self, transition, [&](RubyStack& stack, const Scene& from, const Transition& how) {
    stack.switch_to(from, entry_from(*stack.ring, next, setup), how);
  });
}

VALUE push_scene(VALUE self, VALUE next, VALUE setup, VALUE transition, VALUE on_result) {
  return request(self, transition, [&](RubyStack& stack, const Scene& from, const Transition& how) {
    stack.push(from, entry_from(*stack.ring, next, setup, on_result), how);
  });
}

template <auto Leave>
VALUE leave(VALUE self, VALUE result, VALUE transition) {
  return request(self, transition, [&](RubyStack& stack, const Scene& from, const Transition& how) {
    (stack.*Leave)(from, stack.ring->hold(result), how);
  });
}

VALUE start(VALUE self, VALUE stage, VALUE setup) {
  Director& director = Native<Director>::get(self);
  if (!director.stack)
    director.stack = std::make_unique<RubyStack>(director.ring, entry_from(director.ring, stage, setup));
  return self;
}

template <void (SceneStack::*Step)()>
VALUE step(VALUE self) {
  (stack_of(self).*Step)();
  Native<Director>::get(self).memory.set(stack_of(self).bytes());
  return self;
}

VALUE is_finished(VALUE self) { return from_bool(stack_of(self).finished()); }
VALUE result(VALUE self) { return value_of(stack_of(self).result()); }

VALUE stages(VALUE self) {
  const VALUE list = make_array();
  for (const auto& scene : stack_of(self).scenes()) push(list, static_cast<const RubyScene&>(*scene).stage);
  return list;
}

void define_director() {
  const VALUE director = scenes_class("Director");
  Native<Director>::bind(director);
  define_private_method<start>(director, "start");
  define_private_method<step<&SceneStack::play>>(director, "play_frame");
  define_private_method<step<&SceneStack::close>>(director, "leave_all");
  define_private_method<step<&SceneStack::abandon>>(director, "release_all");
  define_method<step<&SceneStack::settle>>(director, "settle");
  define_method<step<&SceneStack::restart>>(director, "restart");
  define_method<is_finished>(director, "finished?");
  define_method<result>(director, "result");
  define_method<stages>(director, "stages");

  const VALUE stage = scenes_class("Stage");
  define_method<switch_to>(stage, "switch");
  define_method<push_scene>(stage, "push");
  define_method<leave<&SceneStack::pop>>(stage, "pop");
  define_method<leave<&SceneStack::quit>>(stage, "quit");
}

const Registration registration(define_director);

}  // namespace
}  // namespace kagari::rb
