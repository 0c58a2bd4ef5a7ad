#pragma once

#include "kagari/particles/world.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// What a Kagari::World holds.
struct Stage {
  static constexpr const char* ruby_name = "Kagari::World";

  World world;
  /// Every Emitter that is playing here, and some that have finished.
  std::vector<VALUE> emitters;
  /// Those that have something to read from Ruby or to tell it, each frame. Most have not.
  std::vector<VALUE> tied;
  std::size_t emitters_after_pruning = 0;
  VALUE obstacles = Qnil;
  VALUE obstacle_owners = Qnil;  ///< The object of each native obstacle.
  bool drawn = false;
  HeldMemory memory;

  void mark() const;
  /// Keeps an Emitter alive, and tied if it needs that, for as long as it plays.
  void enlist(VALUE emitter);
  void remove(VALUE emitter);
  void read_obstacles();
  void report_memory();
};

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
