#include "kagari/image/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace kagari {
namespace {

using std::int64_t;
using std::uint64_t;

// Both ends are included.
struct Span {
  int64_t first = INT64_MAX;
  int64_t last = INT64_MIN;

  static Span between(int64_t a, int64_t b) { return {std::min(a, b), std::max(a, b)}; }
  [[nodiscard]] bool empty() const { return first > last; }
  [[nodiscard]] Span joined(Span other) const {
    return {std::min(first, other.first), std::max(last, other.last)};
  }
  [[nodiscard]] Span within(int size) const {
    return {std::max<int64_t>(first, 0), std::min<int64_t>(last, size - 1)};
  }
};

void fill_row(Image& image, int64_t y, Span columns, Color color) {
  const Span part = columns.within(image.width());
  if (part.empty() || y < 0 || y >= image.height()) return;
  Color* row = image.edit_row(static_cast<int>(y));
  std::fill(row + part.first, row + part.last + 1, color);
}

template <typename ColumnsOfRow>
void fill_rows(Image& image, Span rows, Color color, const ColumnsOfRow& columns_of) {
  const Span part = rows.within(image.height());
  for (int64_t y = part.first; y <= part.last; ++y) fill_row(image, y, columns_of(y), color);
}

// A line steps along its longer axis and rounds the other coordinate, with halves going toward its end.
Span line_columns(Pixel from, Pixel to, int64_t y) {
  const Span rows = Span::between(from.y, to.y);
  if (y < rows.first || y > rows.last) return {};
  if (from.y == to.y) return Span::between(from.x, to.x);

  const uint64_t width = std::abs(int64_t{to.x} - from.x);
  const uint64_t height = rows.last - rows.first;
  const uint64_t row = std::abs(y - from.y);
  const auto column = [&](uint64_t steps) {
    return from.x + static_cast<int64_t>(steps) * (to.x < from.x ? -1 : 1);
  };
  if (width <= height) {
    const int64_t x = column((row * width + height / 2) / height);
    return {x, x};
  }
  const auto first_step = [&](uint64_t of_row) { return (of_row * width - width / 2 + height - 1) / height; };
  return Span::between(column(row == 0 ? 0 : first_step(row)),
                       column(row == height ? width : first_step(row + 1) - 1));
}

// The largest n of 0 or more whose square is below `limit`, or -1.
int64_t largest_root_below(int64_t limit) {
  if (limit <= 0) return -1;
  auto root = static_cast<int64_t>(std::sqrt(static_cast<double>(limit))) + 1;
  while (root * root >= limit) --root;
  return root;
}

// An eighth of the outline has, for each offset u along one axis, the largest offset v along the other for
// which 4u^2 + (2v - 1)^2 is below the square of the diameter. The rest are its reflections.
class Circle {
 public:
  Circle(Pixel center, float radius)
      : center_(center), diameter_(radius >= 0 ? static_cast<int64_t>(std::min(2 * radius, 2e9F)) : 0) {}

  void paint(Image& image, Color color, bool filled) const {
    if (diameter_ == 1) image.set_pixel(center_.x, center_.y, color);
    const Span rows = Span{center_.y - diameter_ / 2, center_.y + diameter_ / 2}.within(image.height());
    for (int64_t y = rows.first; y <= rows.last; ++y) {
      for (const int64_t row_offset : {center_.y - y, y - center_.y + inset()}) {
        for (const Span offsets : column_offsets(row_offset)) paint_row(image, y, offsets, color, filled);
      }
    }
  }

 private:
  // An even diameter has its centre between pixels.
  [[nodiscard]] int inset() const { return diameter_ % 2 == 0 ? 1 : 0; }

  [[nodiscard]] int64_t last_u_reaching(int64_t v) const {
    const int64_t doubled = largest_root_below(diameter_ * diameter_ - (2 * v - 1) * (2 * v - 1));
    return doubled < 0 ? -1 : doubled / 2;
  }

  // The flat eighth gives a run of pixels in a row, and the steep eighth a single one.
  [[nodiscard]] std::array<Span, 2> column_offsets(int64_t row) const {
    if (row < 0) return {};
    const Span flat =
        row == 0 ? Span{} : Span{last_u_reaching(row + 1) + 1, std::min(last_u_reaching(row), row)};
    const int64_t v = (largest_root_below(diameter_ * diameter_ - 4 * row * row) + 1) / 2;
    return {flat, v >= std::max<int64_t>(row, 1) ? Span{v, v} : Span{}};
  }

  void paint_row(Image& image, int64_t y, Span offsets, Color color, bool filled) const {
    if (offsets.empty()) return;
    const Span left{center_.x - offsets.last, center_.x - offsets.first};
    const Span right{center_.x + offsets.first - inset(), center_.x + offsets.last - inset()};
    if (filled) {
      fill_row(image, y, left.joined(right), color);
    } else {
      fill_row(image, y, left, color);
      fill_row(image, y, right, color);
    }
  }

  Pixel center_;
  int64_t diameter_;
};

}  // namespace

void fill(Image& image, Color color) { fill_box(image, {0, 0}, {image.width(), image.height()}, color); }

void draw_line(Image& image, Pixel from, Pixel to, Color color) {
  fill_rows(image, Span::between(from.y, to.y), color, [&](int64_t y) { return line_columns(from, to, y); });
}

void draw_box(Image& image, Pixel corner, Pixel opposite, Color color) {
  const Span columns = Span::between(corner.x, opposite.x).within(image.width());
  const Span rows = Span::between(corner.y, opposite.y).within(image.height());
  if (columns.empty() || rows.empty()) return;
  for (const int64_t y : {rows.first, rows.last}) fill_row(image, y, columns, color);
  for (const int64_t x : {columns.first, columns.last})
    fill_rows(image, rows, color, [&](int64_t /*y*/) { return Span{x, x}; });
}

void fill_box(Image& image, Pixel corner, Pixel opposite, Color color) {
  fill_rows(image, Span::between(corner.y, opposite.y), color,
            [&](int64_t /*y*/) { return Span::between(corner.x, opposite.x); });
}

void draw_triangle(Image& image, Pixel a, Pixel b, Pixel c, Color color) {
  draw_line(image, a, b, color);
  draw_line(image, b, c, color);
  draw_line(image, c, a, color);
}

void fill_triangle(Image& image, Pixel a, Pixel b, Pixel c, Color color) {
  fill_rows(image, Span::between(a.y, b.y).joined({c.y, c.y}), color, [&](int64_t y) {
    return line_columns(a, b, y).joined(line_columns(b, c, y)).joined(line_columns(c, a, y));
  });
}

void draw_circle(Image& image, Pixel center, float radius, Color color) {
  // In DXRuby an outline too small to have a diameter still marks the pixels around its centre.
  if (radius == 0) image.set_pixel(center.x, center.y, color);
  Circle(center, radius > 0 && radius < 0.5F ? 1 : radius).paint(image, color, false);
}

void fill_circle(Image& image, Pixel center, float radius, Color color) {
  Circle(center, radius).paint(image, color, true);
}

}  // namespace kagari
