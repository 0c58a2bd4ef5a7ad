#pragma once

#include "hlsl/number.hpp"
#include "hlsl/syntax.hpp"
#include "kagari/hlsl/effect.hpp"

namespace kagari::hlsl {

/// What an effect says of a sampler. The rest depends on the register that it gets in each shader.
struct SamplerStates {
  const Expression* syntax = nullptr;
  std::string_view register_name;
  std::optional<int> texture;
  std::optional<Address> address_u;
  std::optional<Address> address_v;
  bool mirror_once_u = false;
  bool mirror_once_v = false;
  std::optional<Filter> min_filter;
  std::optional<Filter> mag_filter;
  Color border;

  /// Takes any state but `Texture` and `BorderColor`.
  void set(const State& state);
  /// The first register starts with the settings that images are drawn with, and the others with Direct3D's.
  [[nodiscard]] Sampler resolve(bool is_first) const;
};

bool is_null(const Expression& value);
/// For a name in lower case.
bool is_sampler_state(std::string_view name);

/// Takes the states that choose how a pass culls and blends. Those of depth, light and fog have no effect.
void set_pass_states(Pass& pass, const std::vector<State>& states);
/// Whether a pass with these states discards a pixel for its alpha.
Number fails_alpha_test(Number alpha, const std::vector<State>& states);

}  // namespace kagari::hlsl
