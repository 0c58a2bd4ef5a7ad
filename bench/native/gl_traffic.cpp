// Counts what the GPU device sends to the driver for one batch that uses every column.

#include <cstdio>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "kagari/render/device.hpp"

int main() {
  using namespace kagari;
  constexpr std::size_t count = 100'000;
  const std::vector<float> numbers(count, 2);
  const std::vector<Color> colors(count, colors::red);
  const std::vector<std::uint8_t> alphas(count, 255);
  const std::vector<std::uint16_t> frames(count, 0);
  const ParticleBatch batch{.image = Image(3, 3, colors::white),
                            .x = numbers,
                            .y = numbers,
                            .color = colors,
                            .alpha = alphas,
                            .angle = numbers,
                            .scale_x = numbers,
                            .scale_y = numbers,
                            .frame = frames};
  const auto renderer = make_gl_renderer();
  Canvas canvas(64, 64);
  const auto draw = [&] {
    canvas.draw_particles(batch);
    canvas.render(*renderer);
  };
  draw();

  const Traffic before = renderer->device().traffic();
  draw();
  const Traffic after = renderer->device().traffic();
  std::printf("{\"bytes\": %g, \"calls\": %d, \"drawn\": %s}\n",
              static_cast<double>(after.streamed_bytes - before.streamed_bytes) / count,
              static_cast<int>(after.draw_calls - before.draw_calls),
              canvas.image().pixel(4, 4) == colors::red ? "true" : "false");
}
