// Draws a scene of fading sprites with pixman or SDL2's software renderer.
// Usage: bench_blitters pixman|sdl2 IMAGE.png POSITIONS ALPHA FRAMES OUT.png
// POSITIONS holds a pair of 16-bit numbers for each sprite.
#include <SDL.h>
#include <pixman.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "kagari/core/files.hpp"
#include "kagari/image/codec.hpp"
#include "timing.hpp"

namespace {

using kagari::Image;

struct Position {
  std::int16_t x;
  std::int16_t y;
};

struct Scene {
  Image sprite;
  std::vector<Position> positions;
  int alpha;
  Image screen{640, 480, kagari::colors::black};
};

std::uint32_t* bits(Image& image) { return &image.edit_row(0)->argb; }
int pitch(const Image& image) { return image.pixmap()->stride() * 4; }

void premultiply(Image& image) {
  SDL_PremultiplyAlpha(image.width(), image.height(), SDL_PIXELFORMAT_ARGB8888, bits(image), pitch(image),
                       SDL_PIXELFORMAT_ARGB8888, bits(image), pitch(image));
}

std::function<void()> with_pixman(Scene& scene) {
  const auto wrap = [](Image& image) {
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, image.width(), image.height(), bits(image),
                                    pitch(image));
  };
  premultiply(scene.sprite);
  const pixman_color_t fade{.alpha = static_cast<std::uint16_t>(scene.alpha * 257)};
  return [&scene, sprite = wrap(scene.sprite), screen = wrap(scene.screen),
          mask = pixman_image_create_solid_fill(&fade)] {
    for (const Position& at : scene.positions) {
      pixman_image_composite32(PIXMAN_OP_OVER, sprite, mask, screen, 0, 0, 0, 0, at.x, at.y,
                               scene.sprite.width(), scene.sprite.height());
    }
  };
}

std::function<void()> with_sdl2(Scene& scene) {
  const auto wrap = [](Image& image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(bits(image), image.width(), image.height(), 32, pitch(image),
                                              SDL_PIXELFORMAT_ARGB8888);
  };
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(wrap(scene.screen));
  SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, wrap(scene.sprite));
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(scene.alpha));
  return [&scene, renderer, texture] {
    for (const Position& at : scene.positions) {
      const SDL_Rect place{at.x, at.y, scene.sprite.width(), scene.sprite.height()};
      SDL_RenderCopy(renderer, texture, nullptr, &place);
    }
    SDL_RenderFlush(renderer);
  };
}

std::vector<Position> read_positions(const std::string& path) {
  const std::string bytes = kagari::read_file(path, std::size_t{1} << 30U);
  std::vector<Position> positions(bytes.size() / sizeof(Position));
  std::memcpy(positions.data(), bytes.data(), positions.size() * sizeof(Position));
  return positions;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  Scene scene{kagari::load_image(arguments.at(1)), read_positions(arguments.at(2)),
              std::stoi(arguments.at(3))};
  const auto draw = arguments.at(0) == "pixman" ? with_pixman(scene) : with_sdl2(scene);

  std::vector<double> times(std::stoi(arguments.at(4)));
  for (double& time : times) {
    time = bench::milliseconds([&] {
      for (int y = 0; y < scene.screen.height(); ++y) {
        std::fill_n(scene.screen.edit_row(y), scene.screen.width(), kagari::colors::black);
      }
      draw();
    });
  }
  kagari::save_image(scene.screen, arguments.at(5));
  std::cout << "{\"ms\": " << bench::median(times) << "}\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
