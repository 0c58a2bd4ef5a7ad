#include "render/resample.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace kagari {
namespace {

struct Mean {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t weight = 0;

  void add(Color color, std::uint64_t share) {
    red += share * color.red();
    green += share * color.green();
    blue += share * color.blue();
    weight += share;
  }
  [[nodiscard]] Color with_alpha(int alpha) const {
    if (weight == 0) return colors::clear;
    const auto mean = [&](std::uint64_t sum) { return static_cast<int>((sum + weight / 2) / weight); };
    return Color::from_argb(alpha, mean(red), mean(green), mean(blue));
  }
};

/// Calls `use` with each of `from` pixels that pixel `i` of `to` covers, and how much of it, in `to`ths.
template <typename Use>
void for_each_covered(int i, int from, int to, const Use& use) {
  const int start = i * from;
  for (int source = start / to; source * to < start + from; ++source)
    use(source, std::min(start + from, (source + 1) * to) - std::max(start, source * to));
}

}  // namespace

void shrink(const Image& from, Image to, bool by_alpha) {
  const auto whole = static_cast<std::uint64_t>(from.width()) * from.height();
  for (int y = 0; y < to.height(); ++y) {
    Color* const row = to.edit_row(y);
    for (int x = 0; x < to.width(); ++x) {
      Mean mean;
      std::uint64_t alpha = 0;
      for_each_covered(y, from.height(), to.height(), [&](int source_y, std::uint64_t tall) {
        const Color* const source = from.row(source_y);
        for_each_covered(x, from.width(), to.width(), [&](int source_x, std::uint64_t wide) {
          const Color color = source[source_x];
          alpha += tall * wide * color.alpha();
          mean.add(color, tall * wide * (by_alpha ? color.alpha() : 1));
        });
      });
      row[x] = mean.with_alpha(static_cast<int>((alpha + whole / 2) / whole));
    }
  }
}

bool has_clear_pixels(const Image& image) {
  for (int y = 0; y < image.height(); ++y) {
    if (std::any_of(image.row(y), image.row(y) + image.width(),
                    [](Color color) { return color.alpha() == 0; }))
      return true;
  }
  return false;
}

bool bleed_colors(Image image) {
  const int last = image.width() - 1;
  bool changed = false;
  for (int y = 0; y < image.height(); ++y) {
    Color* const row = image.edit_row(y);
    const Color* const above = image.row(std::max(y - 1, 0));
    const Color* const below = image.row(std::min(y + 1, image.height() - 1));
    const auto column = [&](int x) { return above[x].argb | row[x].argb | below[x].argb; };
    for (int x = 0; x <= last; ++x) {
      if (row[x].alpha() != 0) continue;
      const int left = std::max(x - 1, 0);
      const int right = std::min(x + 1, last);
      if (Color{column(left) | column(x) | column(right)}.alpha() == 0) continue;
      Mean mean;
      for (int near = left; near <= right; ++near) {
        for (const Color color : {above[near], row[near], below[near]}) mean.add(color, color.alpha());
      }
      changed = changed || row[x] != mean.with_alpha(0);
      row[x] = mean.with_alpha(0);
    }
  }
  return changed;
}

void extrude(Image image, const Rect& area) {
  for (int y = area.y - 1; y <= area.bottom(); ++y) {
    const bool beyond = y < area.y || y == area.bottom();
    for (int x = area.x - 1; x <= area.right(); x += beyond ? 1 : area.width + 1) {
      image.set_pixel(
          x, y,
          image.pixel(std::clamp(x, area.x, area.right() - 1), std::clamp(y, area.y, area.bottom() - 1)));
    }
  }
}

}  // namespace kagari
