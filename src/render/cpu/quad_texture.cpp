#include "render/cpu/quad_texture.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace kagari::cpu {
namespace {

// Past this, the cells would seldom be in the processor's cache.
constexpr int most_texels = 1 << 19;

class Frames {
 public:
  explicit Frames(const ParticleBatch& batch) : batch_(batch) {}

  [[nodiscard]] int count() const { return batch_.sheet_columns * batch_.sheet_rows; }
  [[nodiscard]] Rect area(int frame, int level) const { return frame_area(batch_, frame, level); }

  /// Outside the frame it is clear, with the colour of the edge.
  [[nodiscard]] Color texel(const Rect& area, int x, int y) const {
    const int column = std::clamp(x, 0, area.width - 1);
    const int row = std::clamp(y, 0, area.height - 1);
    const Pixmap& pixmap = *batch_.image.pixmap();
    const Color color =
        pixmap.pixels()[static_cast<std::ptrdiff_t>(area.y + row) * pixmap.stride() + area.x + column];
    return column == x && row == y ? color : color.with_alpha(0);
  }

 private:
  const ParticleBatch& batch_;
};

// Returns false if a rim is not clear.
bool choose_planes(const Frames& frames, QuadTexture& texture) {
  std::optional<Color> only;
  bool even = true;
  bool grey = true;
  for (int frame = 0; frame < frames.count(); ++frame) {
    const Rect area = frames.area(frame, 0);
    for (int y = 0; y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        const Color color = frames.texel(area, x, y);
        if (color.alpha() == 0) continue;
        if (x == 0 || y == 0 || x == area.width - 1 || y == area.height - 1) return false;
        even = even && only.value_or(color.with_alpha(255)) == color.with_alpha(255);
        only = color.with_alpha(255);
        grey = grey && color.red() == color.green() && color.green() == color.blue();
      }
    }
  }
  texture.planes = even ? 1 : grey ? 2 : 4;
  if (even) texture.color = only.value_or(colors::white);
  return true;
}

// `seen` says for each cell whether any frame draws in it.
void measure(const std::vector<bool>& seen, int level, QuadTexture& texture) {
  const int columns = texture.columns[level];
  const auto each_seen = [&](const auto& use) {
    for (int i = 0; i < static_cast<int>(seen.size()); ++i) {
      if (seen[i]) use(Point(i % columns, std::floor(1.0 * i / columns)));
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

float curvature_of(const Frames& frames, const Rect& area, int planes) {
  int most = 0;
  for (int y = -1; y <= area.height; ++y) {
    for (int x = -1; x <= area.width; ++x) {
      const Color middle = frames.texel(area, x, y);
      for (const auto& [dx, dy] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
        const Color before = frames.texel(area, x - dx, y - dy);
        const Color after = frames.texel(area, x + dx, y + dy);
        for (int plane = 0; plane < planes; ++plane) {
          const auto level = [&](Color color) {
            return static_cast<int>(color.argb >> (24 - 8 * plane) & 255U);
          };
          // One level of it is only the image's own rounding, and a colour shows as much as its alpha lets
          // it.
          const int bend = std::abs(level(before) + level(after) - 2 * level(middle)) - 1;
          most = std::max(most, bend * (plane == 0 ? 255 : middle.alpha()) / (dx * dx + dy * dy));
        }
      }
    }
  }
  return std::max(static_cast<float>(most) / 255, 1.0F);
}

void add_level(const Frames& frames, int level, QuadTexture& texture) {
  const Rect size = frames.area(0, level);
  const int columns = texture.columns[level] = size.width + 2;
  const int rows = texture.rows[level] = size.height + 2;
  texture.first_cell[level] = static_cast<std::int32_t>(texture.words.size()) / texture.planes;
  texture.ratio_x[level] = static_cast<float>(size.width) / static_cast<float>(frames.area(0, 0).width);
  texture.ratio_y[level] = static_cast<float>(size.height) / static_cast<float>(frames.area(0, 0).height);

  std::vector<bool> seen(static_cast<std::size_t>(columns) * rows);
  for (int frame = 0; frame < frames.count(); ++frame) {
    const Rect area = frames.area(frame, level);
    texture.curvature[level] = std::max(texture.curvature[level], curvature_of(frames, area, texture.planes));
    for (int i = 0; i < columns * rows; ++i) {
      const int x = i % columns;
      const int y = i / columns;
      const std::array texels{frames.texel(area, x - 1, y - 1), frames.texel(area, x, y - 1),
                              frames.texel(area, x - 1, y), frames.texel(area, x, y)};
      for (int plane = 0; plane < texture.planes; ++plane) {
        std::uint32_t word = 0;
        for (int k = 0; k < 4; ++k) word |= (texels[k].argb >> (24 - 8 * plane) & 255U) << (8 * k);
        if (plane == 0 && word != 0) seen[i] = true;
        texture.words.push_back(word ^ 0x80808080U);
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
  const Frames frames(batch);
  const Rect size = frames.area(0, 0);
  QuadTexture texture;
  if (1LL * (size.width + 2) * (size.height + 2) * frames.count() > most_texels ||
      std::max(size.width, size.height) > max_image_side || !choose_planes(frames, texture)) {
    return texture;
  }
  for (int level = 0; level < batch.mip_levels; ++level) add_level(frames, level, texture);
  return texture;
}

}  // namespace kagari::cpu
