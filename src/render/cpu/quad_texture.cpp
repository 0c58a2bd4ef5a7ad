#include "render/cpu/quad_texture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

namespace kagari::cpu {
namespace {

// Past this, the cells would seldom be in the processor's cache.
constexpr int most_texels = 1 << 19;

int frames_in(const ParticleBatch& batch) { return batch.sheet_columns * batch.sheet_rows; }
int channel(Color color, int plane) { return static_cast<int>(color.argb >> (24 - 8 * plane) & 255U); }

/// One frame and two texels all round it. With hard edges those are the Pixmap's, as a sprite would read
/// them.
class PaddedFrame {
 public:
  PaddedFrame(const ParticleBatch& batch, int frame, int level, bool hard_edges)
      : area(frame_area(batch, frame, level)), stride_(area.width + 2 * margin) {
    const Pixmap& pixmap = *batch.image.pixmap();
    const Rect source = hard_edges ? Rect{0, 0, pixmap.width(), pixmap.height()} : area;
    texels_.reserve(static_cast<std::size_t>(stride_) * (area.height + 2 * margin));
    for (int y = area.y - margin; y < area.bottom() + margin; ++y) {
      const int row = std::clamp(y, source.y, source.bottom() - 1);
      const Color* const pixels = pixmap.pixels() + static_cast<std::ptrdiff_t>(row) * pixmap.stride();
      for (int x = area.x - margin; x < area.right() + margin; ++x) {
        const int column = std::clamp(x, source.x, source.right() - 1);
        texels_.push_back(hard_edges || (column == x && row == y) ? pixels[column]
                                                                  : pixels[column].with_alpha(0));
      }
    }
  }

  [[nodiscard]] Color at(int x, int y) const { return texels_[(y + margin) * stride_ + x + margin]; }

  Rect area;

 private:
  static constexpr int margin = 2;

  int stride_;
  std::vector<Color> texels_;
};

using Cell = std::array<Color, 4>;

Cell cell_at(const PaddedFrame& frame, int x, int y) {
  return {frame.at(x - 1, y - 1), frame.at(x, y - 1), frame.at(x - 1, y), frame.at(x, y)};
}

bool is_clear(const Cell& cell) {
  return Color{cell[0].argb | cell[1].argb | cell[2].argb | cell[3].argb}.alpha() == 0;
}

// The filter mixes in the colour of a clear texel beside others, so that counts too.
void choose_format(const ParticleBatch& batch, QuadTexture& texture) {
  std::optional<Color> only;
  bool even = true;
  bool grey = true;
  for (int frame = 0; frame < frames_in(batch); ++frame) {
    const PaddedFrame padded(batch, frame, 0, true);
    for (int y = 0; y <= padded.area.height; ++y) {
      for (int x = 0; x <= padded.area.width; ++x) {
        const Cell cell = cell_at(padded, x, y);
        if (is_clear(cell)) continue;
        texture.hard_edges |= x == 0 || y == 0 || x == padded.area.width || y == padded.area.height;
        if (!only) only = cell[0].with_alpha(255);
        for (const Color color : cell) {
          even &= *only == color.with_alpha(255);
          grey &= color.red() == color.green() && color.green() == color.blue();
        }
      }
    }
  }
  texture.planes = even ? 1 : grey ? 2 : 4;
  if (even) texture.color = only.value_or(colors::white);
}

// `seen` says for each cell whether any frame draws in it.
void measure(const std::vector<bool>& seen, int level, QuadTexture& texture) {
  const int columns = texture.columns[level];
  const auto each_seen = [&](const auto& use) {
    for (int y = 0; y < texture.rows[level]; ++y) {
      // Only the ends of a row can lie furthest out.
      const auto row = seen.begin() + static_cast<std::ptrdiff_t>(y) * columns;
      const auto first = static_cast<int>(std::find(row, row + columns, true) - row);
      if (first == columns) continue;
      int last = columns - 1;
      while (!row[last]) --last;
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
}

float curvature_of(const PaddedFrame& frame, int planes) {
  int most = 255;
  for (int plane = 0; plane < planes; ++plane) {
    for (int y = -1; y <= frame.area.height; ++y) {
      for (int x = -1; x <= frame.area.width; ++x) {
        const Color middle = frame.at(x, y);
        // One level of it is only the image's own rounding, and a colour shows as much as its alpha lets it.
        const auto bend = [&](int dx, int dy) {
          return std::abs(channel(frame.at(x - dx, y - dy), plane) +
                          channel(frame.at(x + dx, y + dy), plane) - 2 * channel(middle, plane)) -
                 1;
        };
        const int twice = std::max({2 * bend(1, 0), 2 * bend(0, 1), bend(1, 1), bend(1, -1)});
        most = std::max(most, twice * (plane == 0 ? 255 : middle.alpha()) / 2);
      }
    }
  }
  return static_cast<float>(most) / 255;
}

void add_level(const ParticleBatch& batch, int level, QuadTexture& texture) {
  const Rect whole = frame_area(batch, 0);
  const Rect size = frame_area(batch, 0, level);
  const int columns = texture.columns[level] = size.width + 2;
  const int rows = texture.rows[level] = size.height + 2;
  const std::size_t start = texture.words.size();
  texture.first_cell[level] = static_cast<std::int32_t>(start) / texture.planes;
  texture.ratio_x[level] = static_cast<float>(size.width) / static_cast<float>(whole.width);
  texture.ratio_y[level] = static_cast<float>(size.height) / static_cast<float>(whole.height);

  std::vector<bool> seen(static_cast<std::size_t>(columns) * rows);
  texture.words.resize(start + seen.size() * frames_in(batch) * texture.planes);
  std::uint32_t* word = &texture.words[start];
  for (int frame = 0; frame < frames_in(batch); ++frame) {
    const PaddedFrame padded(batch, frame, level, texture.hard_edges);
    texture.curvature[level] =
        std::max(texture.curvature[level], texture.hard_edges ? std::numeric_limits<float>::max()
                                                              : curvature_of(padded, texture.planes));
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        const Cell cell = cell_at(padded, x, y);
        if (x < columns - 1 && y < rows - 1 && !is_clear(cell)) seen[y * columns + x] = true;
        for (int plane = 0; plane < texture.planes; ++plane) {
          const auto byte = [&](int k) {
            return static_cast<std::uint32_t>(channel(cell[k], plane) ^ 128) << (8 * k);
          };
          *word++ = byte(0) | byte(1) | byte(2) | byte(3);
        }
      }
    }
  }
  measure(seen, level, texture);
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
  for (int level = 0; level < batch.mip_levels; ++level) add_level(batch, level, texture);
  if (texture.planes == 1 && !texture.hard_edges && batch.mip_levels == 1 && frames_in(batch) == 1 &&
      std::max(size.width, size.height) <= 6) {
    texture.inline_texels.emplace();
    for (int i = 0; i < 16; ++i) {
      const auto alpha = static_cast<std::uint32_t>(batch.image.pixel(i % 4 + 1, i / 4 + 1).alpha());
      texture.inline_texels->at(i / 4) |= alpha << (i % 4 * 8);
    }
  }
  return texture;
}

}  // namespace kagari::cpu
