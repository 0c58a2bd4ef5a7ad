// Counts what the OpenGL renderer sends to the driver for one batch that uses every column.
#include <epoxy/gl.h>

#include <cstdio>
#include <vector>

#include "kagari/render/canvas.hpp"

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

  // libepoxy calls OpenGL through pointers, which that first frame has filled in.
  static const auto buffer_data = glBufferData;
  static const auto draw_instances = glDrawElementsInstanced;
  static GLsizeiptr bytes = 0;
  static int calls = 0;
  glBufferData = [](GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
    bytes += size;
    buffer_data(target, size, data, usage);
  };
  glDrawElementsInstanced = [](GLenum mode, GLsizei indices, GLenum type, const void* first,
                               GLsizei instances) {
    ++calls;
    draw_instances(mode, indices, type, first, instances);
  };
  draw();
  std::printf("{\"bytes\": %g, \"calls\": %d, \"drawn\": %s}\n", static_cast<double>(bytes) / count, calls,
              canvas.image().pixel(4, 4) == colors::red ? "true" : "false");
}
