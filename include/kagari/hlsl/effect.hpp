#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "kagari/core/blend.hpp"
#include "kagari/core/color.hpp"
#include "kagari/hlsl/routine.hpp"
#include "kagari/hlsl/types.hpp"

namespace kagari::hlsl {

/// The inputs of a vertex shader, and of a pixel shader that has none before it. After a vertex shader, a
/// pixel shader's inputs are x, y and then the varyings. A pixel's x and y are whole.
enum Attribute : std::uint8_t {
  at_x,
  at_y,
  at_u,
  at_v,
  at_red,
  at_green,
  at_blue,
  at_alpha,
  attribute_count
};
inline constexpr std::uint32_t first_varying = 2;

/// A vertex shader's outputs are a position in Direct3D's clip space and then the varyings.
inline constexpr std::size_t position_size = 4;
/// A pixel shader's outputs are red, green, blue, alpha and then whether it is discarded.
inline constexpr std::size_t discard_output = 4;

/// A colour as shaders see it: red, green, blue and alpha, from 0 to 1.
inline std::array<float, 4> shares(Color color) {
  const auto share = [](int byte) { return static_cast<float>(byte) / 255; };
  return {share(color.red()), share(color.green()), share(color.blue()), share(color.alpha())};
}

enum class Address : std::uint8_t { wrap, mirror, clamp, border };

struct Sampler {
  static constexpr int drawn_image = -1;
  static constexpr int no_texture = -2;

  int texture = no_texture;  ///< One of the above, or a place in Effect::textures.
  Address address_u = Address::clamp;
  Address address_v = Address::clamp;
  std::optional<Filter> min_filter;  ///< The destination's when absent.
  std::optional<Filter> mag_filter;
  Color border;

  [[nodiscard]] Filters filters(Filters destination) const {
    return {min_filter.value_or(destination.min), mag_filter.value_or(destination.mag)};
  }
};

struct Stage {
  Program program;
  Routine routine;
  std::vector<Sampler> samplers;
  int loop_budget = 0;
};

/// A pixel shader that ignores COLOR0, changed so that particles keep their colour and fade: the colour
/// multiplies what it reads of the drawn image, and the alpha what it gives. Nothing if it reads COLOR0.
std::optional<Stage> tinted(const Stage& stage);

enum class BlendOperation : std::uint8_t { add, subtract, reverse_subtract, minimum, maximum };
/// Which way round, on screen, a triangle is when it is left out.
enum class Cull : std::uint8_t { none, clockwise, anticlockwise };

struct Pass {
  std::optional<Stage> vertex;
  Stage pixel;
  std::optional<Stage> tinted_pixel;
  bool discards = false;
  std::optional<BlendFactor> source_blend;
  std::optional<BlendFactor> destination_blend;
  BlendOperation operation = BlendOperation::add;  ///< For the colour. Alpha is always blended as usual.
  Color written = colors::white;                   ///< A mask of the channels that may change.
  Cull cull = Cull::none;

  [[nodiscard]] const Stage& pixel_stage(bool for_particles) const {
    return for_particles && tinted_pixel ? *tinted_pixel : pixel;
  }
  [[nodiscard]] Blend blend(Blend asked) const {
    return {source_blend.value_or(asked.source), destination_blend.value_or(asked.destination)};
  }
};

struct Technique {
  std::string name;
  std::vector<Pass> passes;
};

struct Parameter {
  std::string name;
  std::size_t offset = 0;  ///< Into the numbers of all parameters.
  std::vector<Base> bases;
};

struct Effect {
  std::vector<Parameter> parameters;
  std::vector<float> initial_numbers;
  std::vector<std::string> textures;
  std::vector<Technique> techniques;     ///< At least one.
  std::map<std::size_t, float> assumed;  ///< The numbers, by their places, that states were worked out from.

  [[nodiscard]] bool suits(std::span<const float> numbers) const;
};

/// Throws an Error that gives the line and column of the first mistake. States that depend on parameters
/// take them from `numbers`, or without any, from the source.
Effect compile(std::string_view source, std::span<const float> numbers = {});

}  // namespace kagari::hlsl
