#include "render/shader/states.hpp"

#include <algorithm>
#include <span>

namespace kagari::hlsl {
namespace {

using Words = std::span<const std::string_view>;

// Each list is in the order of Direct3D's numbers, which may stand for the words.
constexpr auto address_words =
    std::to_array<std::string_view>({"wrap", "mirror", "clamp", "border", "mirroronce"});
constexpr auto filter_words =
    std::to_array<std::string_view>({"none", "point", "linear", "anisotropic", "flatcubic", "gaussiancubic",
                                     "pyramidalquad", "gaussianquad"});
constexpr auto factor_words =
    std::to_array<std::string_view>({"zero", "one", "srccolor", "invsrccolor", "srcalpha", "invsrcalpha",
                                     "destalpha", "invdestalpha", "destcolor", "invdestcolor"});
constexpr auto truth_words = std::to_array<std::string_view>({"false", "true"});
constexpr auto operation_words = std::to_array<std::string_view>({"add"});

// Images have no mipmaps, no depth and no gamma.
constexpr auto idle_sampler_states =
    std::to_array<std::string_view>({"addressw", "mipfilter", "maxanisotropy", "maxmiplevel", "mipmaplodbias",
                                     "miplodbias", "srgbtexture", "elementindex", "dmapoffset"});

/// Which of `words` a state is set to. The first stands for `first_number`.
std::size_t choice(const State& state, Words words, int first_number) {
  const Expression& value = state.value;
  const std::string word = lower_case(value.text);
  std::string expected;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool by_number =
        value.kind == Expression::Kind::literal && value.value == static_cast<double>(i) + first_number;
    if (by_number || (value.kind == Expression::Kind::name && word == words[i])) return i;
    expected.append(i == 0 ? "" : ", ").append(words[i]);
  }
  fail(value.where, in_quotes(state.name.text) + " must be one of: " + expected);
}

Address address(const State& state, bool& mirror_once) {
  const std::size_t chosen = choice(state, address_words, 1);
  mirror_once = chosen == address_words.size() - 1;
  return mirror_once ? Address::clamp : static_cast<Address>(chosen);
}

Filter filter(const State& state) {
  return choice(state, filter_words, 0) <= 1 ? Filter::point : Filter::linear;
}

BlendFactor factor(const State& state) { return static_cast<BlendFactor>(choice(state, factor_words, 1)); }

}  // namespace

void SamplerStates::set(const State& state) {
  const std::string name = lower_case(state.name.text);
  if (name == "addressu") {
    address_u = address(state, mirror_once_u);
  } else if (name == "addressv") {
    address_v = address(state, mirror_once_v);
  } else if (name == "minfilter") {
    min_filter = filter(state);
  } else if (name == "magfilter") {
    mag_filter = filter(state);
  } else if (name == "filter") {
    min_filter = mag_filter =
        lower_case(state.value.text).ends_with("point") ? Filter::point : Filter::linear;
  } else if (std::ranges::find(idle_sampler_states, name) == idle_sampler_states.end()) {
    fail(state.name.where, "unknown sampler state " + in_quotes(state.name.text));
  }
}

Sampler SamplerStates::resolve(bool is_first) const {
  const Address usual = is_first ? Address::clamp : Address::wrap;
  const auto filter = [&](std::optional<Filter> given) { return given || is_first ? given : Filter::point; };
  return {.texture = texture.value_or(is_first ? Sampler::drawn_image : Sampler::no_texture),
          .address_u = address_u.value_or(usual),
          .address_v = address_v.value_or(usual),
          .min_filter = filter(min_filter),
          .mag_filter = filter(mag_filter),
          .border = border};
}

void set_pass_states(Pass& pass, const std::vector<State>& states) {
  bool blending = true;
  for (const State& state : states) {
    const std::string name = lower_case(state.name.text);
    if (name == "srcblend") pass.source_blend = factor(state);
    if (name == "destblend") pass.destination_blend = factor(state);
    if (name == "alphablendenable") blending = choice(state, truth_words, 0) == 1;
    if (name == "blendop") choice(state, operation_words, 1);
  }
  if (blending) return;
  pass.source_blend = blends::none.source;
  pass.destination_blend = blends::none.destination;
}

}  // namespace kagari::hlsl
