#pragma once

#include <vector>

#include "kagari/collision/shape.hpp"
#include "kagari/core/anchor.hpp"
#include "ruby/native.hpp"

/// What other classes may know of a Sprite. These read its own attributes, never overridden getters, and
/// raise TypeError for anything but a Sprite, or for an attribute of the wrong type.
namespace kagari::rb {

bool is_sprite(VALUE value);
/// The Sprite of a Body, or else the object itself.
VALUE sprite_of_body(VALUE object);
bool sprite_vanished(VALUE sprite);
/// How it is drawn, for an Anchor.
Anchor::Reading sprite_reading(VALUE sprite);
/// Appends its collision shapes: none if it has vanished or `collision_enable` is off.
void add_sprite_shapes(VALUE sprite, std::vector<collision::Shape>& shapes);

}  // namespace kagari::rb
