#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kagari/particles/emitter.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {

/// What a Kagari::Emitter holds: the native one, and its ties to Ruby's objects.
struct Playing {
  static constexpr const char* ruby_name = "Kagari::Emitter";

  struct Pull {
    Anchor anchor;
    Attractor attractor;
  };
  /// Native listeners leave their news here, so that no Ruby code runs inside a step.
  struct Inbox {
    std::vector<ParticleHit> hits;
    std::vector<Vec2> deaths;
  };

  std::optional<Emitter> native;
  VALUE world = Qnil;
  bool listed = false;  ///< In its Stage's `emitters`.
  bool tied = false;    ///< In its Stage's `tied`.

  Anchor anchor;       ///< A plain point unless it follows something.
  bool turns = false;  ///< With the anchor.
  bool jumps = false;  ///< The next reading of the anchor is a teleport.
  Location frame;      ///< The anchor's angle and mirroring, if it turns with it.
  double angle = 0;    ///< Within that frame.
  Color tint = colors::white;
  double alpha = 255;

  VALUE target = Qnil;
  VALUE shader = Qnil;
  VALUE obstacles = Qnil;
  VALUE obstacle_owners = Qnil;  ///< The object of each native obstacle.
  VALUE on_hit = Qnil;
  VALUE on_death = Qnil;
  std::vector<Pull> pulls;
  std::shared_ptr<Inbox> inbox;

  void mark() const;
  /// DXRubyError if it was never initialised.
  Emitter& emitter();
  [[nodiscard]] bool needs_ties() const;
  [[nodiscard]] bool has_news() const { return inbox && !(inbox->hits.empty() && inbox->deaths.empty()); }

  // These may run Ruby code.

  void stand_at(const Location& place);
  void read_anchor();
  void read_pulls();
  void before_step();
  void before_draw();
  /// Makes the native listeners match the blocks.
  void listen();
  void tell_blocks();
};

inline Playing& playing(VALUE emitter) { return Native<Playing>::get(emitter); }

}  // namespace kagari::rb
