// Follows each value of a pixel shader back to what it is made from.
#include "render/cpu/color_use.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace kagari::cpu {
namespace {

using hlsl::Op;

// Sources are the inputs, each a bit by its number, and the texel of the drawn image under the pixel.
constexpr unsigned screen_place = 1U << hlsl::at_x | 1U << hlsl::at_y;
constexpr unsigned image_place = 1U << hlsl::at_u | 1U << hlsl::at_v;
constexpr unsigned tint_color = 7U << hlsl::at_red;
constexpr unsigned texel_red = 1U << hlsl::attribute_count;
constexpr unsigned texel_color = 7 * texel_red;
constexpr unsigned texel_alpha = texel_red << 3U;
constexpr unsigned varying = image_place | texel_color | texel_alpha;

struct Origin {
  unsigned sources = 0;
  unsigned factors = 0;  ///< The sources that the value is proportional to.
  bool curved = false;   ///< Whether it is other than a linear function of the texel.

  [[nodiscard]] bool varies() const { return (sources & varying) != 0; }
};

bool reads_own_texel(const hlsl::Stage& stage, const hlsl::Instruction& sample, Filters destination) {
  const auto is_input = [&](hlsl::Id id, std::uint32_t index) {
    return stage.program.code[id].op == Op::input && stage.program.code[id].index == index;
  };
  const hlsl::Sampler& sampler = stage.samplers[sample.index];
  const Filters filters = sampler.filters(destination);
  return sampler.texture == hlsl::Sampler::drawn_image && is_input(sample.in[0], hlsl::at_u) &&
         is_input(sample.in[1], hlsl::at_v) && filters.min == destination.min &&
         filters.mag == destination.mag && sampler.address_u == hlsl::Address::clamp &&
         sampler.address_v == hlsl::Address::clamp;
}

Origin origin_of(const hlsl::Stage& stage, const hlsl::Instruction& each, const std::vector<Origin>& earlier,
                 Filters filters) {
  if (each.op == Op::input)
    return {1U << each.index, 1U << each.index, (1U << each.index & image_place) != 0};
  if (each.op == Op::channel && reads_own_texel(stage, stage.program.code[each.in[0]], filters))
    return {texel_red << each.index, texel_red << each.index};

  std::array<Origin, 3> in;
  for (int i = 0; i < hlsl::operand_count(each.op); ++i) in.at(i) = earlier[each.in.at(i)];
  const auto& [a, b, c] = in;
  const unsigned sources = a.sources | b.sources | c.sources;
  const bool curved = a.curved || b.curved || c.curved;
  switch (each.op) {
    case Op::add:
    case Op::subtract:
      return {sources, a.factors & b.factors, curved};
    case Op::multiply:
      return {sources, (a.factors & ~b.sources) | (b.factors & ~a.sources),
              curved || (a.varies() && b.varies())};
    case Op::divide:
      return {sources, a.factors & ~b.sources, curved || b.varies()};
    case Op::select:
      return {sources, b.factors & c.factors & ~a.sources, curved || a.varies()};
    default:
      if (each.op == Op::saturate && stage.program.code[each.in[0]].op == Op::channel) return a;
      return {sources, 0, (sources & varying) != 0};
  }
}

}  // namespace

std::optional<ColorUse> color_use(const hlsl::Pass& pass, Filters filters) {
  const hlsl::Stage& stage = pass.pixel_stage(true);
  if (pass.vertex || pass.operation != hlsl::BlendOperation::add || pass.written != colors::white ||
      pass.cull != hlsl::Cull::none || stage.routine.has_loops || stage.routine.has_derivatives) {
    return std::nullopt;
  }
  thread_local std::vector<Origin> origins;
  origins.clear();
  for (const hlsl::Instruction& each : stage.program.code)
    origins.push_back(origin_of(stage, each, origins, filters));
  std::array<Origin, hlsl::discard_output + 1> results;
  for (std::size_t i = 0; i < (pass.discards ? results.size() : 4); ++i)
    results.at(i) = origins[stage.program.outputs[i]];

  ColorUse use;
  constexpr std::array<std::uint32_t, 4> masks{0x00FF0000, 0x0000FF00, 0x000000FF, 0xFF000000};
  for (std::size_t channel = 0; channel < masks.size(); ++channel) {
    const unsigned source = 1U << (hlsl::at_red + channel);
    int readers = 0;
    for (const Origin& result : results) readers += static_cast<int>((result.sources & source) != 0);
    if (readers > 0) use.read |= masks.at(channel);
    if (readers == 1 && (results.at(channel).factors & source) != 0) use.multiplied |= masks.at(channel);
  }
  const auto& [red, green, blue, alpha, discarded] = results;
  const unsigned color_sources = red.sources | green.sources | blue.sources;
  const unsigned alpha_sources = alpha.sources | discarded.sources;
  if (((color_sources | alpha_sources) & screen_place) != 0) return std::nullopt;
  use.color_is_linear = !red.curved && !green.curved && !blue.curved;
  use.alpha_is_linear = !alpha.curved && !discarded.varies();
  use.only_recolors = (color_sources & ~(tint_color | texel_color)) == 0 && (alpha_sources & tint_color) == 0;
  const auto reads_elsewhere = [&](const hlsl::Instruction& each) {
    return each.op == Op::channel && !reads_own_texel(stage, stage.program.code[each.in[0]], filters);
  };
  use.is_a_ramp_of_grey = use.color_is_linear && (color_sources & (image_place | texel_alpha)) == 0 &&
                          (alpha.factors & texel_alpha) != 0 && (alpha.sources & varying) == texel_alpha &&
                          !pass.discards && std::ranges::none_of(stage.program.code, reads_elsewhere);
  use.is_a_ramp_of_each_channel = use.is_a_ramp_of_grey;
  for (unsigned channel = 0; channel < 3; ++channel)
    use.is_a_ramp_of_each_channel &=
        (results.at(channel).sources & texel_color & ~(texel_red << channel)) == 0;
  return use;
}

}  // namespace kagari::cpu
