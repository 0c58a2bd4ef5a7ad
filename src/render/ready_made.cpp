#include "render/ready_made.hpp"

#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/core/math.hpp"

namespace kagari {
namespace {

constexpr std::string_view source = R"(
  texture tex0, halo;
  sampler image = sampler_state { Texture = <tex0>; };
  sampler filtered = sampler_state { Texture = <tex0>; MinFilter = LINEAR; MagFilter = LINEAR; };
  sampler soft = sampler_state {
    Texture = <halo>; AddressU = CLAMP; AddressV = CLAMP; MinFilter = LINEAR; MagFilter = LINEAR;
  };

  float4 color;
  float amount, threshold;
  float2 size, cell, center;
  float amplitude, wavelength, phase;
  float2 span = 1;  // How much of a texture of another size the picture covers.
  float middle_weight;
  float3 taps[3];  // An offset and a weight.

  float4 straight(float4 c) { return float4(c.rgb * (1 / max(c.a, 0.001)), c.a); }
  float brightness(float3 c) { return max(c.r, max(c.g, c.b)); }

  // How much of a pixel counts as a source of light.
  float share(float4 c) {
    return saturate((brightness(c.rgb) - threshold) * (2 / max(1 - threshold, 0.001)) + (threshold <= 0) * 2);
  }

  float4 flash(float2 uv : TEXCOORD0, float4 tint : COLOR0) : COLOR0 {
    float4 c = tex2D(image, uv) * tint;
    return float4(lerp(c.rgb, color.rgb, saturate(amount) * color.a), c.a);
  }

  float4 copy(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(image, uv * span); }
  float4 blur(float2 uv : TEXCOORD0) : COLOR0 { return straight(tex2D(soft, uv * span)); }

  float4 gaussian(float2 uv : TEXCOORD0) : COLOR0 {
    float4 sum = tex2D(image, uv) * middle_weight;
    for (int i = 0; i < 3; i++) sum += (tex2D(image, uv + taps[i].xy) + tex2D(image, uv - taps[i].xy)) * taps[i].z;
    return sum;
  }

  float4 shine(float2 uv : TEXCOORD0) : COLOR0 {
    float4 c = tex2D(image, uv * span);
    return float4(color.a > 0 ? color.rgb * c.a : c.rgb, 1) * share(c);
  }

  // Light adds by squares, so that sources wash out little. Light of another colour stays off its own source.
  float4 glow(float2 uv : TEXCOORD0) : COLOR0 {
    float4 c = tex2D(image, uv);
    float3 light = tex2D(soft, uv * span).rgb * (2 * amount);
    light *= (1 - color.a * share(c) * c.a) / max(brightness(light), 1);
    return straight(float4(sqrt(c.rgb * c.rgb + light * light), lerp(c.a, 1, brightness(light))));
  }

  float4 ripple(float2 uv : TEXCOORD0) : COLOR0 {
    float2 outward = frac(uv * (size / cell)) * cell - center;
    float far = length(outward);
    float height = sin(far * (radians(360) / wavelength) - radians(phase));
    return straight(tex2D(filtered, uv + outward * (amplitude / size) * (height / max(far, wavelength / 2))));
  }

  #define TECHNIQUE(name, function) technique name { pass { PixelShader = compile ps_2_0 function(); } }
  TECHNIQUE(Flash, flash)
  TECHNIQUE(Copy, copy)
  TECHNIQUE(Blur, blur)
  TECHNIQUE(Gaussian, gaussian)
  TECHNIQUE(Shine, shine)
  TECHNIQUE(Glow, glow)
  TECHNIQUE(Ripple, ripple)
)";

constexpr float widest = 256;

void check(const char* name, float value, float least, float most) {
  if (value >= least && value <= most) return;
  throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                        ", not " + to_text(value));
}

void check_finite(const char* name, float value) {
  if (!std::isfinite(value))
    throw InvalidArgument(std::string(name) + " must be finite, not " + to_text(value));
}

// One read between two texels takes both, each by its weight.
Shading gaussian_shading(const FilterStep& step, Vec2 texel) {
  std::vector<float> taps;
  for (int x = 1; x < FilterStep::reach; x += 2) {
    const float pair = step.weights.at(x) + step.weights.at(x + 1);
    const Vec2 offset = texel * (static_cast<float>(x) + (pair > 0 ? step.weights.at(x + 1) / pair : 0));
    taps.insert(taps.end(), {offset.x, offset.y, pair});
  }
  return ready_made("Gaussian").set("taps", taps).set("middle_weight", step.weights[0]);
}

Shading shader_for(const FilterStep& step, Vec2 size) {
  const auto scale = static_cast<float>(step.scale);
  if (step.kind == FilterStep::Kind::blur_across) return gaussian_shading(step, {1 / size.x, 0});
  if (step.kind == FilterStep::Kind::blur_down) return gaussian_shading(step, {0, 1 / size.y});
  if (step.kind == FilterStep::Kind::shrink) {
    // Each pixel is the mean of four, so an odd side takes in one more than the image has.
    const auto span = [&](float side) { return std::ceil(side / scale) * scale / side; };
    return ready_made(step.glow ? "Shine" : "Copy").set("span", {span(size.x), span(size.y)});
  }
  const Vec2 whole = step.halo.size() * scale;
  return ready_made(step.glow ? "Glow" : "Blur")
      .set_texture("halo", step.halo)
      .set("span", {size.x / whole.x, size.y / whole.y});
}

}  // namespace

Shading::Shading(const Flash& flash) : Shading(ready_made("Flash")) {
  check_finite("amount", flash.amount);
  set("color", hlsl::shares(flash.color)).set("amount", flash.amount);
  edit().is_pointwise = true;
}

Shading::Shading(const Glow& glow) : Shading(plain_shading(false)) {
  check("radius", glow.radius, 0, widest);
  check("strength", glow.strength, 0, 16);
  check("threshold", glow.threshold, 0, 1);
  edit().filter = glow;
}

Shading::Shading(const Blur& blur) : Shading(plain_shading(false)) {
  check("radius", blur.radius, 0, widest);
  if (blur.radius > 0) edit().filter = blur;
}

Shading::Shading(const Ripple& ripple) : Shading(plain_shading(false)) {
  check("amplitude", ripple.amplitude, 0, widest);
  check("wavelength", ripple.wavelength, 1, 100'000);
  check_finite("phase", ripple.phase);
  if (ripple.center) check_finite("center", ripple.center->x + ripple.center->y);
  if (ripple.amplitude > 0) edit().filter = ripple;
}

Shading ready_made(std::string_view technique) {
  static const Shader shader(source);
  return Shading(shader).set_technique(technique);
}

FilterStep gaussian_step(FilterStep::Kind direction, double variance) {
  const auto bell = [&](int x) { return math::exp(-x * x / (2 * std::max(variance, 0.1))); };
  double total = 0;
  for (int x = -FilterStep::reach; x <= FilterStep::reach; ++x) total += bell(x);
  FilterStep step{direction};
  for (int x = 0; x <= FilterStep::reach; ++x) step.weights.at(x) = static_cast<float>(bell(x) / total);
  return step;
}

Shading step_shading(const FilterStep& step, Vec2 size) {
  Shading shading = shader_for(step, size);
  if (const std::optional<Glow>& glow = step.glow) {
    shading.set("color", hlsl::shares(glow->color ? glow->color->with_alpha(255) : colors::clear))
        .set("amount", glow->strength)
        .set("threshold", glow->threshold);
  }
  Binding::edit(shading).step = step;
  return shading;
}

}  // namespace kagari
