#pragma once

#include "kagari/scene/barrier.hpp"
#include "ruby/native.hpp"

/// What stops a Body or a cast. The key of each thing is its Ruby object, which whoever keeps it must mark.
namespace kagari::rb {

/// The stage whose scene's code is running, or else `fallback`, or else the one on top, or nil.
VALUE current_stage(VALUE fallback = Qnil);

/// Adds a TileMap, Sprite, Body, Chain or Obstacle, a group or class of the stage's, or nested Arrays of
/// them. With `false` for the stage, it passes over groups. May run Ruby code.
void gather(Gathering& gathering, VALUE things, VALUE stage);
void gather_maps(Gathering& gathering, VALUE stage);
void mark_owners(const collision::Surroundings& around);

/// A Kagari::Contact.
VALUE from_contact(Contact contact);

}  // namespace kagari::rb
