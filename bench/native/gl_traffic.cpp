// Counts what the GPU device sends to the driver for one batch that uses every column, and times its packing.

#include <cstdio>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "kagari/render/device.hpp"
#include "render/gl/packing.hpp"
#include "timing.hpp"

namespace {

// Nanoseconds for each particle of a batch that turns, scales, fades and changes colour.
double packing_time() {
  using namespace kagari;
  constexpr std::size_t count = 3'000'000;
  constexpr std::size_t chunk = 15'000;
  const std::vector<std::vector<float>> numbers(4, std::vector<float>(count, 2));
  const std::vector<Color> colors(count, colors::red);
  const std::vector<std::uint8_t> alphas(count, 255);
  const ParticleBatch batch{.x = numbers[0],
                            .y = numbers[1],
                            .color = colors,
                            .alpha = alphas,
                            .angle = numbers[2],
                            .scale_x = numbers[3]};
  std::vector<std::uint32_t> words(chunk * gl::free_words);
  std::vector<double> times(9);
  for (double& time : times) {
    time = bench::milliseconds([&] {
      for (std::size_t first = 0; first < count; first += chunk) gl::pack(batch, first, chunk, words.data());
    });
  }
  return bench::median(times) * 1e6 / count;
}

}  // namespace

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
  std::printf("{\"bytes\": %g, \"calls\": %d, \"waits\": %d, \"packing\": %g, \"drawn\": %s}\n",
              static_cast<double>(after.streamed_bytes - before.streamed_bytes) / count,
              static_cast<int>(after.draw_calls - before.draw_calls),
              static_cast<int>(after.waits - before.waits), packing_time(),
              canvas.image().pixel(4, 4) == colors::red ? "true" : "false");
}
