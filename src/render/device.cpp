// What holds for every device, and whether the GPU can be trusted with a game.
#include "kagari/render/device.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>

#include "core/lower_case.hpp"
#include "kagari/render/shader.hpp"

namespace kagari {
namespace {

// Loading a software driver only to turn it down would more than double the time to the first frame.
bool may_have_gpu() {
#ifdef __linux__
  const auto exists = [](const char* path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
  };
  return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, exists) ||
         std::getenv("GALLIUM_DRIVER") != nullptr;  // NOLINT(concurrency-mt-unsafe)
#else
  return true;
#endif
}

bool is_software(const std::string& driver) {
  constexpr std::array names{"llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render"};
  return std::ranges::any_of(
      names, [&](const char* name) { return lower_case(driver).find(name) != std::string::npos; });
}

Image test_picture(Device& device) {
  Image image(8, 8);
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 8; ++x) image.set_pixel(x, y, Color::from_argb(255 - 16 * y, 32 * x, 200, 24 * y));
  }
  // Enough to be instanced, though all but two are clear.
  const std::array<float, 100> x{36, 52};
  const std::array<float, 100> y{4, 8};
  const std::array<float, 100> quarter_turns{90, 180};
  const std::array<Color, 100> colors{colors::yellow, colors::cyan};
  const std::array<Vertex, 3> triangle{{{{0, 40}, {}, colors::red}, {{33, 40}, {}, colors::blue}, {{0, 57}}}};

  DrawList list;
  list.add_sprite(image, {{2, 0}, {0, 2}, {2, 2}}, {}, 0);
  list.add_sprite(image, Affine::translation({12, 12}), {.tint = colors::magenta, .blend = blends::add}, 0);
  list.add_sprite(image, Affine::translation({24, 24}),
                  {.shading = std::make_shared<Shading>(Flash{.amount = 0.5F})}, 0);
  list.add_particles({.image = image, .x = x, .y = y, .color = colors}, {}, 0);
  list.add_particles(
      {.image = image, .offset = {0, 30}, .x = x, .y = y, .color = colors, .angle = quarter_turns}, {}, 0);
  list.set_view({2, 42, 20, 20}, false);
  list.add_triangles({}, triangle, {}, 0);
  const Image first(64, 64);
  device.draw({list, 0, list.size(), *first.pixmap(), Color::from_rgb(10, 40, 90), {}});

  DrawList copy;
  copy.add_sprite(first, {}, {}, 0);
  Image second(64, 64);
  device.draw({copy, 0, copy.size(), *second.pixmap(), colors::black, {}});
  return second;
}

}  // namespace

void check_test_picture(Device& device) {
  constexpr int rounding = 6;
  constexpr int most_wrong = 4;  // A driver may place the triangle's edge a little differently.
  const Image expected = test_picture(*make_cpu_device());
  const Image drawn = test_picture(device);
  int wrong = 0;
  for (int y = 0; y < expected.height(); ++y) {
    for (int x = 0; x < expected.width(); ++x) {
      const Color a = expected.pixel(x, y);
      const Color b = drawn.pixel(x, y);
      wrong += static_cast<int>(std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                                          std::abs(a.blue() - b.blue()), std::abs(a.alpha() - b.alpha())}) >
                                rounding);
    }
  }
  if (wrong > most_wrong)
    throw Error(device.name() + " draws " + std::to_string(wrong) + " pixels of the test picture wrongly");
}

std::unique_ptr<Device> make_gpu_device() {
  if (!may_have_gpu()) throw Error("this machine has no GPU");
  std::unique_ptr<Device> device = make_gl_device();
  if (is_software(device->name())) throw Error(device->name() + " is a software driver, which is slower");
  check_test_picture(*device);
  return device;
}

Rect letterbox(Vec2 picture, int window_width, int window_height) {
  const double scale = std::min(1.0 * window_width / picture.x, 1.0 * window_height / picture.y);
  // A window that was sized to the picture is filled, although its sides were rounded.
  const auto side = [&](float length, int window) {
    const int fitted = std::max(1, static_cast<int>(std::lround(length * scale)));
    return window - fitted <= 1 ? std::max(1, window) : fitted;
  };
  const int width = side(picture.x, window_width);
  const int height = side(picture.y, window_height);
  return {(window_width - width) / 2, (window_height - height) / 2, width, height};
}

#ifndef KAGARI_OPENGL
std::unique_ptr<Device> make_gl_device() {
  throw Error("OpenGL cannot start: Kagari was built with KAGARI_OPENGL off");
}
#endif

}  // namespace kagari
