// Draws a scene of fading sprites with pixman or SDL2's software renderer.
// Usage: bench_blitters pixman|sdl2 IMAGE.png POSITIONS ALPHA FRAMES OUT.png
// POSITIONS holds a pair of 16-bit numbers for each sprite. Each thread that Kagari would use draws a band of
// rows.
#include <SDL.h>
#include <pixman.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include "kagari/core/files.hpp"
#include "kagari/core/parallel.hpp"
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

/// Some rows of the screen, and the sprites that touch them. They are sorted out before the clock starts.
struct Band {
  Image screen;
  std::vector<Position> positions;
};

Band band_of(const Scene& scene, int index, int count) {
  const int top = scene.screen.height() * index / count;
  const int height = scene.screen.height() * (index + 1) / count - top;
  Band band{scene.screen.view({0, top, scene.screen.width(), height}), {}};
  for (const Position& at : scene.positions) {
    if (at.y + scene.sprite.height() > top && at.y < top + height)
      band.positions.push_back({at.x, static_cast<std::int16_t>(at.y - top)});
  }
  return band;
}

std::uint32_t* bits(Image& image) { return &image.edit_row(0)->argb; }
int pitch(const Image& image) { return image.pixmap()->stride() * 4; }

void premultiply(Image& image) {
  SDL_PremultiplyAlpha(image.width(), image.height(), SDL_PIXELFORMAT_ARGB8888, bits(image), pitch(image),
                       SDL_PIXELFORMAT_ARGB8888, bits(image), pitch(image));
}

std::function<void()> with_pixman(Scene& scene, Band& band) {
  const auto wrap = [](Image& image) {
    return pixman_image_create_bits(PIXMAN_a8r8g8b8, image.width(), image.height(), bits(image),
                                    pitch(image));
  };
  const pixman_color_t fade{.alpha = static_cast<std::uint16_t>(scene.alpha * 257)};
  return [&scene, &band, sprite = wrap(scene.sprite), screen = wrap(band.screen),
          mask = pixman_image_create_solid_fill(&fade)] {
    for (const Position& at : band.positions) {
      pixman_image_composite32(PIXMAN_OP_OVER, sprite, mask, screen, 0, 0, 0, 0, at.x, at.y,
                               scene.sprite.width(), scene.sprite.height());
    }
  };
}

std::function<void()> with_sdl2(Scene& scene, Band& band) {
  const auto wrap = [](Image& image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(bits(image), image.width(), image.height(), 32, pitch(image),
                                              SDL_PIXELFORMAT_ARGB8888);
  };
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(wrap(band.screen));
  SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, wrap(scene.sprite));
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  SDL_SetTextureAlphaMod(texture, static_cast<Uint8>(scene.alpha));
  return [&scene, &band, renderer, texture] {
    for (const Position& at : band.positions) {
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
  const bool pixman = arguments.at(0) == "pixman";
  if (pixman) premultiply(scene.sprite);
  std::vector<Band> bands(kagari::thread_count());
  std::vector<std::function<void()>> draws;
  for (int i = 0; i < kagari::thread_count(); ++i) {
    bands[i] = band_of(scene, i, kagari::thread_count());
    draws.push_back(pixman ? with_pixman(scene, bands[i]) : with_sdl2(scene, bands[i]));
  }

  std::vector<double> times(std::stoi(arguments.at(4)));
  for (double& time : times) {
    time = bench::milliseconds([&] {
      for (int y = 0; y < scene.screen.height(); ++y) {
        std::fill_n(scene.screen.edit_row(y), scene.screen.width(), kagari::colors::black);
      }
      kagari::parallel_for(draws.size(), [&](std::size_t i) { draws[i](); });
    });
  }
  kagari::save_image(scene.screen, arguments.at(5));
  std::cout << "{\"ms\": " << bench::median(times) << "}\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
