#pragma once

#include "kagari/particles/effect.hpp"
#include "particles/description/value.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

bool is_effect(VALUE value);
/// TypeError unless it is an Effect.
Effect effect_from(VALUE value);
VALUE wrap_effect(Effect effect);

/// The keywords of Effect.new as a table. TypeError for an object that no parameter takes.
particles::Value parameters_from(VALUE hash);
VALUE ruby_value_of(const particles::Value& value);

}  // namespace kagari::rb
