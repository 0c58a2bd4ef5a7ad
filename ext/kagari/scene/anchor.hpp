#pragma once

#include <string_view>

#include "kagari/core/anchor.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// What `at:` and `offset:` name: an [x, y], a Sprite's pivot, a chain's joint, or anything with x and y.
/// TypeError for anything else. `name`, a literal, is the parameter that messages blame.
///
/// Reading the result may run Ruby code. Whoever keeps it, or has the engine keep it, calls `mark_anchor`.
Anchor anchor_from(VALUE at, VALUE offset = Qnil, const char* name = "at");
/// The same for a widget or a camera, which also keep in step with a widget, and with an object that the game
/// draws at its own x and y, and so on whole pixels.
Anchor drawn_anchor_from(VALUE at, const char* name = "at");
/// Where `at` is now, with its fractions: for aiming and measuring, not for riding.
Point point_at(VALUE at, const char* name = "at");
/// The Ruby object that is followed, or nil.
VALUE followed_object(const Anchor& anchor);
inline void mark_anchor(const Anchor& anchor) { rb_gc_mark(followed_object(anchor)); }

/// A number. The TypeError for anything else names the parameter.
double number_from(VALUE value, std::string_view name);

}  // namespace kagari::rb
