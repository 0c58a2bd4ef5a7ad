#include "render/cpu/quad_texture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace kagari::cpu {
namespace {

// Past this, the cells would seldom be in the processor's cache.
constexpr int most_texels = 1 << 19;
constexpr std::uint32_t color_bits = 0xFFFFFF;

int frames_in(const ParticleBatch& batch) { return batch.sheet_columns * batch.sheet_rows; }

std::uint32_t channel(std::uint32_t texel, int plane) { return texel >> (24 - 8 * plane) & 255U; }

/// One frame and two texels all round it. With hard edges those are the Pixmap's, as a sprite would read
/// them.
class PaddedFrame {
 public:
  PaddedFrame(const ParticleBatch& batch, int frame, int level, bool hard_edges)
      : area(frame_area(batch, frame, level)), stride_(area.width + 2 * margin) {
    const Pixmap& pixmap = *batch.image.pixmap();
    const Rect source = hard_edges ? Rect{0, 0, pixmap.width(), pixmap.height()} : area;
    texels_.resize(static_cast<std::size_t>(stride_) * (area.height + 2 * margin));
    std::uint32_t* next = texels_.data();
    for (int y = area.y - margin; y < area.bottom() + margin; ++y) {
      const int row = std::clamp(y, source.y, source.bottom() - 1);
      const Color* const pixels = pixmap.pixels() + static_cast<std::ptrdiff_t>(row) * pixmap.stride();
      const std::uint32_t outside = hard_edges ? ~0U : color_bits;
      const std::uint32_t inside = row == y ? ~0U : outside;
      for (int x = area.x - margin, end = area.right() + margin, last = source.right() - 1; x < end; ++x) {
        const int column = std::clamp(x, source.x, last);
        *next++ = pixels[column].argb & (column == x ? inside : outside);
      }
    }
  }

  [[nodiscard]] const std::uint32_t* row(int y) const { return &texels_[(y + margin) * stride_ + margin]; }

  Rect area;

 private:
  static constexpr int margin = 2;

  int stride_;
  std::vector<std::uint32_t> texels_;
};

// The filter mixes in the colour of a clear texel beside others, so that counts too.
void choose_format(const ParticleBatch& batch, QuadTexture& texture) {
  std::uint32_t in_any = 0;
  std::uint32_t in_all = ~0U;
  std::uint32_t hues = 0;
  bool on_rim = false;
  for (int frame = 0; frame < frames_in(batch); ++frame) {
    const PaddedFrame padded(batch, frame, 0, true);
    const Rect area = padded.area;
    for (int y = 0; y <= area.height; ++y) {
      const std::uint32_t* const upper = padded.row(y - 1);
      const std::uint32_t* const lower = padded.row(y);
      for (int x = 0; x <= area.width; ++x) {
        const std::uint32_t any = upper[x - 1] | upper[x] | lower[x - 1] | lower[x];
        if (any <= color_bits) continue;
        const auto hue = [](std::uint32_t texel) { return texel ^ texel >> 8U; };
        on_rim |= x == 0 || y == 0 || x == area.width || y == area.height;
        in_any |= any;
        in_all &= upper[x - 1] & upper[x] & lower[x - 1] & lower[x];
        hues |= hue(upper[x - 1]) | hue(upper[x]) | hue(lower[x - 1]) | hue(lower[x]);
      }
    }
  }
  const bool even = (in_any & ~in_all & color_bits) == 0;
  texture.hard_edges = on_rim;
  texture.planes = even ? 1 : (hues & 0xFFFFU) == 0 ? 2 : 4;
  if (even) texture.color = Color{in_all}.with_alpha(255);
}

// `seen` says for each cell whether any frame draws in it.
void measure(const std::vector<std::uint8_t>& seen, int level, QuadTexture& texture) {
  const int columns = texture.columns[level];
  const auto each_seen = [&](const auto& use) {
    for (int y = 0; y < texture.rows[level]; ++y) {
      // Only the ends of a row can lie furthest out.
      const auto row = seen.begin() + static_cast<std::ptrdiff_t>(y) * columns;
      const auto first = static_cast<int>(std::find(row, row + columns, 1) - row);
      if (first == columns) continue;
      int last = columns - 1;
      while (row[last] == 0) --last;
      use(Point(first, y));
      use(Point(last, y));
    }
  };
  Point low{1.0 * columns, 1.0 * texture.rows[level]};
  Point high;
  each_seen([&](Point cell) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  });
  // A cell reaches half a texel each way, and a hair more for the rounding of positions.
  constexpr double reach = 0.5 + 1.0 / 32;
  const Point center = (low + high) / 2;
  const Point half{std::abs(high.x - center.x) + reach, std::abs(high.y - center.y) + reach};
  double bulge = 1;
  each_seen([&](Point cell) {
    bulge = std::max(bulge, length(Point{(std::abs(cell.x - center.x) + reach) / half.x,
                                         (std::abs(cell.y - center.y) + reach) / half.y}));
  });
  texture.center_x[level] = static_cast<float>(center.x / texture.ratio_x[level]);
  texture.center_y[level] = static_cast<float>(center.y / texture.ratio_y[level]);
  texture.half_width[level] = static_cast<float>(half.x / texture.ratio_x[level]);
  texture.half_height[level] = static_cast<float>(half.y / texture.ratio_y[level]);
  texture.bulge[level] = static_cast<float>(bulge);
  // Half a step more rounds the filter's weights.
  const Point start =
      texture.folds.empty() ? Point{0.5, 0.5} : Point(2 - columns, 2 - texture.rows[level]) / 2;
  texture.center_u[level] = static_cast<float>(center.x + start.x + 1.0 / 512);
  texture.center_v[level] = static_cast<float>(center.y + start.y + 1.0 / 512);
}

float curvature_of(const PaddedFrame& frame, int planes) {
  const Rect area = frame.area;
  int most = 2 * 255;
  for (int plane = 0; plane < planes; ++plane) {
    for (int y = -1; y <= area.height; ++y) {
      const std::uint32_t* const above = frame.row(y - 1);
      const std::uint32_t* const row = frame.row(y);
      const std::uint32_t* const below = frame.row(y + 1);
      for (int x = -1; x <= area.width; ++x) {
        const auto middle = static_cast<int>(2 * channel(row[x], plane));
        // One level of it is only the image's own rounding, and a colour shows as much as its alpha lets it.
        const auto bend = [&](std::uint32_t before, std::uint32_t after) {
          return std::abs(static_cast<int>(channel(before, plane) + channel(after, plane)) - middle) - 1;
        };
        const int twice =
            std::max(2 * std::max(bend(row[x - 1], row[x + 1]), bend(above[x], below[x])),
                     std::max(bend(above[x - 1], below[x + 1]), bend(above[x + 1], below[x - 1])));
        most = std::max(most, twice * static_cast<int>(plane == 0 ? 255 : channel(row[x], 0)));
      }
    }
  }
  return static_cast<float>(most) / (2 * 255);
}

void add_level(const ParticleBatch& batch, int level, QuadTexture& texture) {
  constexpr std::uint32_t clear_cell = 0x80808080;
  const int planes = texture.planes;
  const Rect whole = frame_area(batch, 0);
  const Rect size = frame_area(batch, 0, level);
  const int columns = texture.columns[level] = size.width + 2;
  const int rows = texture.rows[level] = size.height + 2;
  const std::size_t start = texture.words.size();
  texture.first_cell[level] = static_cast<std::int32_t>(start) / texture.planes;
  texture.ratio_x[level] = static_cast<float>(size.width) / static_cast<float>(whole.width);
  texture.ratio_y[level] = static_cast<float>(size.height) / static_cast<float>(whole.height);

  std::vector<std::uint8_t> seen(static_cast<std::size_t>(columns) * rows);
  texture.words.resize(start + seen.size() * frames_in(batch) * texture.planes);
  std::uint32_t* word = &texture.words[start];
  for (int frame = 0; frame < frames_in(batch); ++frame) {
    const PaddedFrame padded(batch, frame, level, texture.hard_edges);
    texture.curvature[level] = std::max(texture.curvature[level], texture.hard_edges || !texture.folds.empty()
                                                                      ? std::numeric_limits<float>::max()
                                                                      : curvature_of(padded, texture.planes));
    for (int y = 0; y < rows; ++y, word += static_cast<std::ptrdiff_t>(columns) * planes) {
      const std::uint32_t* const upper = padded.row(y - 1);
      const std::uint32_t* const lower = padded.row(y);
      for (int plane = 0; plane < planes; ++plane) {
        // Each cell's right side is the next one's left.
        std::uint32_t left = channel(upper[-1], plane) | channel(lower[-1], plane) << 16U;
        for (int x = 0; x < columns; ++x) {
          const std::uint32_t right = channel(upper[x], plane) | channel(lower[x], plane) << 16U;
          word[x * planes + plane] = (std::exchange(left, right) | right << 8U) ^ clear_cell;
        }
      }
      std::uint8_t* const marks = &seen[static_cast<std::size_t>(y) * columns];
      for (int x = 0; x < columns - 1 && y < rows - 1; ++x)
        marks[x] |= word[static_cast<std::ptrdiff_t>(x) * planes] != clear_cell ? 1 : 0;
    }
  }
  measure(seen, level, texture);
}

std::vector<Fold> folds_of(const ParticleBatch& batch) {
  std::vector<Fold> folds;
  for (int level = 0; level < batch.mip_levels; ++level) {
    const std::optional<Fold> fold = folded(*batch.image.pixmap(), frame_area(batch, 0, level));
    if (!fold) return {};
    folds.push_back(*fold);
  }
  return folds;
}

}  // namespace

float QuadTexture::reach_from(Vec2 point, int levels) const {
  float reach = 0;
  for (int level = 0; level < levels; ++level) {
    const Vec2 half{half_width[level], half_height[level]};
    reach = std::max(reach, length(Vec2{center_x[level], center_y[level]} - point) +
                                std::min(length(half), bulge[level] * std::max(half.x, half.y)));
  }
  return reach;
}

QuadTexture make_quad_texture(const ParticleBatch& batch) {
  const Rect size = frame_area(batch, 0);
  QuadTexture texture;
  if (1LL * (size.width + 2) * (size.height + 2) * frames_in(batch) > most_texels ||
      std::max(size.width, size.height) > max_image_side) {
    return texture;
  }
  choose_format(batch, texture);
  if (texture.planes == 1 && !texture.hard_edges && frames_in(batch) == 1) texture.folds = folds_of(batch);
  for (int level = 0; level < batch.mip_levels; ++level) add_level(batch, level, texture);
  return texture;
}

}  // namespace kagari::cpu
