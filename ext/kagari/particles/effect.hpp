#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kagari/particles/parameter_value.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

struct RubyEffect {
  static constexpr const char* ruby_name = "Kagari::Effect";

  std::optional<Effect> effect;
  HeldMemory memory;

  // For reloading, which is the one thing that changes an Effect.
  unsigned reloads = 0;
  VALUE origin = Qnil;
  std::vector<std::string> image_files;

  void mark() const { rb_gc_mark(origin); }
};

bool is_effect(VALUE value);
/// TypeError unless it is an Effect.
Effect effect_from(VALUE value);
VALUE wrap_effect(Effect effect);

/// The keywords of Effect.new as a table. TypeError for an object that no parameter takes.
ParameterValue parameters_from(VALUE hash);
VALUE ruby_value_of(const ParameterValue& value);

}  // namespace kagari::rb
