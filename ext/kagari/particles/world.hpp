#pragma once

#include "kagari/particles/world.hpp"
#include "particles/emitter.hpp"

namespace kagari::rb {

/// What a Kagari::World holds.
struct RubyWorld {
  static constexpr const char* ruby_name = "Kagari::World";

  World native;
  /// Every Emitter that is playing here, and some that have finished.
  std::vector<VALUE> emitters;
  /// Those that have something to read from Ruby or to tell it, each frame. Most have not.
  std::vector<VALUE> tied;
  std::size_t emitters_after_pruning = 0;
  VALUE obstacles = Qnil;
  ObstacleParts obstacle_parts;  ///< At most one.
  ObstacleCache cache;
  bool automatic = false;  ///< Whether the engine steps and draws it: the default one, and those of scenes.
  bool step_due = false;   ///< Whether the engine has yet to step it in this frame.
  bool drawn = false;
  HeldMemory memory;

  void mark() const;
  /// Keeps an Emitter alive, and tied if it needs that, for as long as it plays.
  void enlist(VALUE emitter);
  void remove(VALUE emitter);
  void read_obstacles();
  void report_memory();

  /// Ruby code may change the list meanwhile, so it is read afresh for each.
  template <typename Action>
  static void each(const std::vector<VALUE>& list, const Action& action) {
    for (std::size_t i = 0; i < list.size(); ++i) {  // NOLINT(modernize-loop-convert)
      VALUE emitter = list[i];
      action(emitter_state(emitter));
      RB_GC_GUARD(emitter);
    }
  }
};

inline RubyWorld& world_state(VALUE world) { return Native<RubyWorld>::get(world); }

/// A whole number from 0 to `most`. The errors name the parameter.
std::size_t count_from(VALUE value, const char* name, double most);

/// Calls `frame` as often as the optional argument of `step` says, while it returns true. Ctrl-C ends it.
template <typename Frame>
void repeat_frames(Args args, const Frame& frame) {
  args.expect(0, 1);
  const std::size_t frames = args.size() == 0 ? 1 : count_from(args[0], "frames", 1e9);
  for (std::size_t i = 0; i < frames && frame(); ++i) protect([] { rb_thread_check_ints(); });
}

}  // namespace kagari::rb
