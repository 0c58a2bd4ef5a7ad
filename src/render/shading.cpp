#include <algorithm>
#include <bit>
#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/render/binding.hpp"

namespace kagari {
namespace {

constexpr std::string_view plain_source = R"(
  sampler image : register(s0);
  float4 paint(float2 uv : TEXCOORD0, float4 tint : COLOR0, uniform bool silhouette) : COLOR0 {
    float4 texel = tex2D(image, uv);
    return tint * (silhouette ? float4(1, 1, 1, texel.a) : texel);
  }
  technique Plain { pass { PixelShader = compile ps_2_0 paint(false); } }
  technique Silhouette { pass { PixelShader = compile ps_2_0 paint(true); } }
)";

template <typename List, typename Name = std::identity>
bool lists(const List& list, std::string_view name, Name name_of = {}) {
  return std::ranges::find(list, name, name_of) != list.end();
}

template <typename List, typename Name = std::identity>
std::size_t place_in(const List& list, std::string_view name, const char* kind, Name name_of = {}) {
  const auto found = std::ranges::find(list, name, name_of);
  if (found == list.end()) {
    throw InvalidArgument(std::string("the shader has no ") + kind + " '" + std::string(name) + "'");
  }
  return static_cast<std::size_t>(found - list.begin());
}

float converted(float number, hlsl::Base base) {
  if (base == hlsl::Base::boolean) return number != 0 ? 1 : 0;
  return base == hlsl::Base::integer ? std::trunc(number) : number;
}

}  // namespace

Shader::Shader(std::string_view source) : effect_(std::make_shared<hlsl::Effect>(hlsl::compile(source))) {
  if (!effect_->assumed.empty()) variants_ = std::make_shared<hlsl::Variants>(source);
}

bool Shader::has_technique(std::string_view name) const {
  return lists(effect_->techniques, name, &hlsl::Technique::name);
}

bool Shader::has_parameter(std::string_view name) const {
  return lists(effect_->parameters, name, &hlsl::Parameter::name);
}

bool Shader::has_texture(std::string_view name) const { return lists(effect_->textures, name); }

Shading::Shading(const Shader& shader) : binding_(std::make_shared<Binding>()) {
  binding_->variants = shader.variants_;
  binding_->effect = shader.effect_;
  binding_->numbers = shader.effect_->initial_numbers;
  binding_->textures.resize(shader.effect_->textures.size());
}

Binding& Shading::edit() {
  if (binding_.use_count() > 1) binding_ = std::make_shared<Binding>(*binding_);
  return *binding_;
}

// Setting what is already there keeps the Binding shared, so that draws can be batched.
Shading& Shading::set_technique(std::string_view name) {
  const std::size_t place = place_in(binding_->effect->techniques, name, "technique", &hlsl::Technique::name);
  if (place != binding_->technique) edit().technique = place;
  return *this;
}

Shading& Shading::set(std::string_view name, std::span<const float> numbers) {
  const std::vector<hlsl::Parameter>& parameters = binding_->effect->parameters;
  const hlsl::Parameter& parameter =
      parameters[place_in(parameters, name, "parameter", &hlsl::Parameter::name)];
  for (std::size_t i = 0; i < std::min(numbers.size(), parameter.bases.size()); ++i) {
    const float number = converted(numbers[i], parameter.bases[i]);
    const float before = binding_->numbers[parameter.offset + i];
    if (std::bit_cast<std::uint32_t>(number) == std::bit_cast<std::uint32_t>(before)) continue;
    edit().numbers[parameter.offset + i] = number;
  }
  if (!binding_->effect->suits(binding_->numbers))
    edit().effect = binding_->variants->find(binding_->numbers);
  return *this;
}

Shading& Shading::set_texture(std::string_view name, const Image& image) {
  const std::size_t place = place_in(binding_->effect->textures, name, "texture");
  if (image.pixmap() != binding_->textures[place].pixmap()) edit().textures[place] = image;
  return *this;
}

Pixmap& Binding::pixmap(const hlsl::Sampler& sampler, const Image& drawn) const {
  static const Image white(1, 1, colors::white);
  static const Image black(1, 1, colors::black);
  if (sampler.texture == hlsl::Sampler::drawn_image) return *(drawn ? drawn : white).pixmap();
  const bool is_set = sampler.texture != hlsl::Sampler::no_texture && textures[sampler.texture];
  return *(is_set ? textures[sampler.texture] : black).pixmap();
}

const Shading& plain_shading(bool silhouette) {
  static const Shading plain{Shader(plain_source)};
  static const Shading whitened = Shading(plain).set_technique("Silhouette");
  return silhouette ? whitened : plain;
}

}  // namespace kagari
