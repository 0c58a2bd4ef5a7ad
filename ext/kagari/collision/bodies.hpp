#pragma once

#include <span>

#include "collision/collision.hpp"

/// What the collision methods share.
namespace kagari::rb {

/// Null for an object that takes no part in collision.
const BodyKind* kind_of_body(VALUE value);

/// The bodies in a lone object or in nested Arrays, as a new flat Array that no Ruby code can reach.
VALUE list_bodies(VALUE objects);

/// Replaces `shapes` with those of a body.
void read_shapes(VALUE body, std::vector<collision::Shape>& shapes);

void note_hit(VALUE body, int shape);

/// A Hash whose keys are compared by identity, whatever a game makes of `hash` and `eql?`.
VALUE make_identity_hash();

}  // namespace kagari::rb
