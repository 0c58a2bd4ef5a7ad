#include "render/cpu/present.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kagari::cpu {
namespace {

Color mixed(Color from, Color to, unsigned share) {
  const auto lanes = [&](std::uint32_t mask) {
    return ((from.argb & mask) * (256 - share) + (to.argb & mask) * share) >> 8U & mask;
  };
  return {lanes(0x00FF00FF) | lanes(0x0000FF00)};
}

}  // namespace

Presenter::Tap Presenter::tap(int i, int from, int to) {
  const double scale = 1.0 * to / from;
  const double position = std::clamp((i + 0.5) / scale - 0.5, 0.0, from - 1.0);
  const int first = static_cast<int>(position);
  const double share = std::clamp((position - first - 0.5) * std::max(scale, 1.0) + 0.5, 0.0, 1.0);
  const auto steps = static_cast<unsigned>(std::lround(share * 256));
  return steps == 256 ? Tap{first + 1, 0} : Tap{first, steps};
}

const Color* Presenter::stretched_row(const Image& frame, int y) {
  const Color* const source = frame.row(y);
  if (std::cmp_equal(across_.size(), frame.width())) return source;
  StretchedRow& row = rows_[y % 2];
  if (std::exchange(row.y, y) != y) {
    row.pixels.resize(across_.size());
    std::ranges::transform(across_, row.pixels.begin(), [&](Tap each) {
      return mixed(source[each.first], source[each.first + 1], each.share);
    });
  }
  return row.pixels.data();
}

const Color* Presenter::row_at(const Image& frame, Tap down) {
  const Color* const upper = stretched_row(frame, down.first);
  if (down.share == 0) return upper;
  blend_.resize(across_.size());
  std::transform(upper, upper + across_.size(), stretched_row(frame, down.first + 1), blend_.begin(),
                 [&](Color above, Color below) { return mixed(above, below, down.share); });
  return blend_.data();
}

void Presenter::present(const Image& frame, Surface surface) {
  auto* const window = static_cast<SDL_Window*>(surface.window);
  SDL_Surface* const screen = SDL_GetWindowSurface(window);
  if (screen == nullptr) throw Error(std::string("cannot draw in the window: ") + SDL_GetError());
  if (screen->w < 1 || screen->h < 1) return;

  const Rect area = letterbox(frame.size(), screen->w, screen->h);
  const std::array<SDL_Rect, 4> bars{{{0, 0, screen->w, area.y},
                                      {0, area.bottom(), screen->w, screen->h},
                                      {0, 0, area.x, screen->h},
                                      {area.right(), 0, screen->w, screen->h}}};
  SDL_FillRects(screen, bars.data(), bars.size(), SDL_MapRGB(screen->format, 0, 0, 0));

  across_.clear();
  for (int x = 0; x < area.width; ++x) across_.push_back(tap(x, frame.width(), area.width));
  for (StretchedRow& row : rows_) row.y = -1;
  auto* const pixels = static_cast<std::byte*>(screen->pixels) + area.x * screen->format->BytesPerPixel;
  for (int y = 0; y < area.height; ++y) {
    SDL_ConvertPixels(area.width, 1, SDL_PIXELFORMAT_RGB888,
                      row_at(frame, tap(y, frame.height(), area.height)), area.width * 4,
                      screen->format->format,
                      pixels + static_cast<std::ptrdiff_t>(area.y + y) * screen->pitch, screen->pitch);
  }
  SDL_UpdateWindowSurface(window);
}

}  // namespace kagari::cpu
