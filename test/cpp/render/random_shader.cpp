#include "render/random_shader.hpp"

#include <string>

#include "kagari/render/shader.hpp"

namespace kagari::test {
namespace {

// Each $ becomes an expression of type float4, each # a number, and each @ an address mode. No formula jumps
// or is steep, so that a small difference between renderers stays small.
constexpr auto leaves =
    std::to_array<std::string_view>({"tex2D(image, uv)", "tint", "uv.xyyx", "gain", "float4(#, #, #, #)",
                                     "tex2D(other, uv * 2 - #)", "tex2D(image, uv.yx + #)"});
constexpr auto formulas = std::to_array<std::string_view>({"($ * $)",
                                                           "(($ + $) / 2)",
                                                           "abs($ - $)",
                                                           "lerp($, $, #)",
                                                           "min($, $)",
                                                           "max($, $).wzyx",
                                                           "sqrt($ + 0.5) - 0.5",
                                                           "(sin($ * 4) * 0.25 + 0.5)",
                                                           "(cos($ + $) * 0.5 + 0.5)",
                                                           "exp(-$)",
                                                           "log2(1 + $)",
                                                           "pow($ * 0.5 + 0.5, 1 + #)",
                                                           "atan2($, $ + 1)",
                                                           "smoothstep(-0.2, 1.2, $)",
                                                           "normalize($ + 0.5)",
                                                           "saturate(dot($, $) / 4).xxxx",
                                                           "($ / (1 + $))",
                                                           "mul($, float4x4(gain, $, $, gain.wzyx)) / 4",
                                                           "(acos($ * 0.8) / 2)",
                                                           "tex2D(other, uv + $.xy / 64)"});

constexpr std::string_view effect = R"(
  float4 gain;
  float2 half_canvas = {75, 55};
  texture tex0, extra;
  sampler image = sampler_state { Texture = <tex0>; AddressU = @; AddressV = @; MinFilter = LINEAR; MagFilter = LINEAR; };
  sampler other = sampler_state { Texture = <extra>; AddressU = @; AddressV = @; MinFilter = LINEAR; MagFilter = LINEAR; };
  void VS(inout float4 p : POSITION, inout float2 uv : TEXCOORD0, inout float4 tint : COLOR0) {
    float2 flat = p.xy / half_canvas - 1;
    p = float4(flat.x + flat.y * # / 2, -flat.y, 0.5 + flat.x * #, 1 + flat.y * #);
    tint = lerp(tint, gain, uv.x);
  }
  float4 PS(float2 uv : TEXCOORD0, float4 tint : COLOR0, float2 pixel : VPOS) : COLOR0 {
    float4 c = $;
    if (pixel.x % 8 > 3.5) c = (c + $) / 2;
    for (int i = 0; i < pixel.y % 4 - 0.5; i++) c = lerp(c, $, 0.25);
    if (pixel.x + pixel.y == 60) discard;
    return c;
  }
  technique Flat { pass { PixelShader = compile ps_3_0 PS(); } }
  technique Moved { pass { VertexShader = compile vs_3_0 VS(); PixelShader = compile ps_3_0 PS(); } }
  technique Twice { pass {} pass { PixelShader = compile ps_3_0 PS(); } }
)";

std::string expanded(RandomScene& scene, std::string_view pattern, int depth) {
  const auto one_of = [&](const auto& choices) { return choices.at(scene.below(choices.size())); };
  std::string text;
  for (const char c : pattern) {
    if (c == '$') {
      text += "(" + expanded(scene, depth == 0 ? one_of(leaves) : one_of(formulas), depth - 1) + ")";
    } else if (c == '#') {
      text += "0." + std::to_string(scene.below(1000));
    } else if (c == '@') {
      text += one_of(std::array{"WRAP", "MIRROR", "CLAMP", "BORDER"});
    } else {
      text += c;
    }
  }
  return text;
}

}  // namespace

std::shared_ptr<const Shading> random_shading(std::uint64_t seed) {
  RandomScene scene(seed);
  auto shading = std::make_shared<Shading>(Shader(expanded(scene, effect, 2)));
  shading->set_technique(std::array{"Flat", "Flat", "Moved", "Twice"}.at(seed % 4));
  shading->set("gain", {scene.number(0, 1), scene.number(0, 1), scene.number(0, 1), scene.number(0, 1)});
  shading->set_texture("extra", scene.image(37, 9));
  return shading;
}

}  // namespace kagari::test
