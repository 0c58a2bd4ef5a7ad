#pragma once

#include <vector>

#include "kagari/collision/shape.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// A kind of Native object that takes part in Sprite.check, `===` and `check`, as Sprites do.
struct BodyKind {
  bool (*matches)(VALUE value);
  bool (*vanished)(VALUE body);
  /// Appends the body's shapes: none if it cannot collide.
  void (*add_shapes)(VALUE body, std::vector<collision::Shape>& shapes);
  /// Told the first of its shapes that was hit, counting from 0: before either callback of a pair, and when
  /// `===` or `check` finds a hit. May be null.
  void (*note_hit)(VALUE body, int shape);
};

/// Call it once, while the library loads.
void add_body_kind(const BodyKind& kind);
/// Defines `===` and `check` on the class of a kind of body.
void define_collision_methods(VALUE ruby_class);

}  // namespace kagari::rb
