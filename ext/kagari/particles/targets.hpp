#pragma once

#include "particles/world.hpp"

/// A game draws its RenderTargets, and so renders them, before the engine steps and draws a World. So the
/// emitters of an automatic World are listed under their targets, and each target fetches its own particles
/// when it is read, stepping them early if need be.
namespace kagari::rb {

/// Call it when an emitter has come to life, or changed its target or World.
void list_under_target(VALUE emitter);

/// What World#draw does for the emitters whose target is not `canvas`.
void draw_targets_by_hand(RubyWorld& world, const Canvas& canvas);

}  // namespace kagari::rb
