// Any text compiles or throws an Error, and whatever compiles can be drawn and turned into GLSL.
// Build it with src/hlsl/*.cpp and the render, image and core libraries. The folder `shader` holds
// effects to start from.
#include <cstdint>

#include "kagari/core/error.hpp"
#include "kagari/hlsl/glsl.hpp"
#include "kagari/render/binding.hpp"
#include "kagari/render/canvas.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kagari;
  std::optional<Shader> shader;
  try {
    shader.emplace(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const Error&) {
    return 0;
  }

  const Paint paint{.shading = std::make_shared<Shading>(*shader)};
  const Binding& binding = Binding::of(*paint.shading);
  for (const hlsl::Pass& pass : binding.passes()) {
    hlsl::to_glsl(pass.pixel, binding.numbers.size(), hlsl::attribute_count, "sampler");
  }
  const Image image(3, 2, colors::cyan);
  const std::array<float, 1> place{2.5F};
  Canvas canvas(6, 5);
  canvas.filters.min = Filter::point;
  canvas.draw(image, Affine::about({1, 1}, {2, 2}, 30, {2, 0.8F}), paint);
  canvas.draw_particles({.image = image, .x = place, .y = place}, paint);
  canvas.render();
  return 0;
}
