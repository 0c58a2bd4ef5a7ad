#pragma once

#include "render/shader/effect.hpp"
#include "render/shader/syntax.hpp"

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

/// Takes the states that choose a blend. The others have no effect on flat, unlit drawing.
void set_pass_states(Pass& pass, const std::vector<State>& states);

}  // namespace kagari::hlsl
