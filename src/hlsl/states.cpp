#include "hlsl/states.hpp"

#include <algorithm>
#include <span>

#include "hlsl/integers.hpp"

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
constexpr auto operation_words =
    std::to_array<std::string_view>({"add", "subtract", "revsubtract", "min", "max"});
constexpr auto cull_words = std::to_array<std::string_view>({"none", "cw", "ccw"});
constexpr auto channel_words = std::to_array<std::string_view>({"red", "green", "blue", "alpha"});
// The three bits of a place in this list pass what is less, equal and greater.
constexpr auto comparison_words = std::to_array<std::string_view>(
    {"never", "less", "equal", "lessequal", "greater", "notequal", "greaterequal", "always"});

constexpr auto working_sampler_states = std::to_array<std::string_view>(
    {"texture", "addressu", "addressv", "minfilter", "magfilter", "bordercolor"});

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
  // A parameter may well not have been set yet.
  if (state.bracketed && value.kind == Expression::Kind::literal) return 0;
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

bool truth(const State& state) { return choice(state, truth_words, 0) == 1; }

/// A bit for each channel in such a value as `RED | GREEN` or `7`.
unsigned channel_bits(const Expression& value) {
  if (value.kind == Expression::Kind::literal) return static_cast<unsigned>(wrap_to_integer(value.value));
  if (value.kind == Expression::Kind::binary) {
    unsigned bits = 0;
    for (const Expression& operand : value.operands) bits |= channel_bits(operand);
    return bits;
  }
  const auto word = std::ranges::find(channel_words, lower_case(value.text));
  if (word == channel_words.end()) fail(value.where, "expected RED, GREEN, BLUE, ALPHA or a number");
  return 1U << static_cast<unsigned>(word - channel_words.begin());
}

Color channel_mask(const State& state) {
  const unsigned bits = channel_bits(state.value);
  const auto byte = [&](unsigned bit) { return (bits & bit) != 0 ? 255 : 0; };
  return Color::from_argb(byte(8), byte(1), byte(2), byte(4));
}

}  // namespace

bool is_null(const Expression& value) {
  return (value.kind == Expression::Kind::name && lower_case(value.text) == "null") ||
         (value.kind == Expression::Kind::literal && value.value == 0);
}

bool is_sampler_state(std::string_view name) {
  return std::ranges::find(working_sampler_states, name) != working_sampler_states.end();
}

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
    if (name == "alphablendenable") blending = truth(state);
    if (name == "blendop") pass.operation = static_cast<BlendOperation>(choice(state, operation_words, 1));
    if (name == "cullmode") pass.cull = static_cast<Cull>(choice(state, cull_words, 1));
    if (name == "colorwriteenable") pass.written = channel_mask(state);
  }
  if (blending) return;
  pass.operation = BlendOperation::add;
  pass.source_blend = blends::none.source;
  pass.destination_blend = blends::none.destination;
}

Number fails_alpha_test(Number alpha, const std::vector<State>& states) {
  bool testing = false;
  std::size_t passing = comparison_words.size() - 1;
  const State* limit = nullptr;
  for (const State& state : states) {
    const std::string name = lower_case(state.name.text);
    if (name == "alphatestenable") testing = truth(state);
    if (name == "alphafunc") passing = choice(state, comparison_words, 1);
    if (name == "alpharef") limit = &state;
  }
  if (!testing) return 0;
  if (limit != nullptr && limit->value.kind != Expression::Kind::literal) {
    fail(limit->value.where, "'AlphaRef' must be a number from 0 to 255");
  }
  const auto reference = static_cast<float>(limit != nullptr ? wrap_to_integer(limit->value.value) & 255 : 0);
  const Number byte = floor(saturate(alpha) * 255 + 0.5F);
  const auto fails = [&](unsigned bit) { return (passing & bit) == 0 ? 1.0F : 0; };
  return select(byte < reference, fails(1), select(reference < byte, fails(4), fails(2)));
}

}  // namespace kagari::hlsl
