#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kagari/particles/emitter.hpp"
#include "particles/obstacle_cache.hpp"

namespace kagari::rb {

/// What a Kagari::Emitter holds: the native one, and its ties to Ruby's objects.
struct RubyEmitter {
  static constexpr const char* ruby_name = "Kagari::Emitter";

  /// Native listeners leave their news here, so that no block runs inside a step.
  struct Inbox {
    std::vector<ParticleHit> hits;
    std::vector<Vec2> deaths;
  };

  std::optional<Emitter> native;
  VALUE world = Qnil;
  VALUE effect = Qnil;
  unsigned effect_reloads = 0;  ///< Those that the native one has taken on.
  bool listed = false;          ///< In its RubyWorld's `emitters`.
  bool tied = false;            ///< In its RubyWorld's `tied`.
  VALUE listed_target = Qnil;   ///< See targets.hpp.
  bool queued_by_hand = false;  ///< On that target, which has not been rendered since.

  Color tint = colors::white;
  double alpha = 255;
  VALUE target = Qnil;
  VALUE shader = Qnil;
  VALUE obstacles = Qnil;
  ObstacleParts obstacle_parts;
  VALUE on_hit = Qnil;
  VALUE on_death = Qnil;
  std::shared_ptr<Inbox> inbox;
  VALUE things_hit = Qnil;  ///< For the hits in the inbox, once they have been looked up.

  void mark() const;
  /// DXRubyError if it was never initialised.
  Emitter& emitter();
  [[nodiscard]] bool needs_ties() const;
  [[nodiscard]] bool has_news() const { return inbox && !(inbox->hits.empty() && inbox->deaths.empty()); }
  void use_obstacles(ObstacleParts parts);
  /// Makes the native listeners match the blocks.
  void listen();
  /// Call it after a step, before any obstacles are read again.
  void look_up_hits();

  // These may run Ruby code.

  void take_reloaded_effect();
  void read_own_obstacles();
  /// For a step without the rest of its World.
  void read_all_obstacles();
  void before_draw();
  void tell_blocks();
};

inline RubyEmitter& emitter_state(VALUE emitter) { return Native<RubyEmitter>::get(emitter); }

}  // namespace kagari::rb
