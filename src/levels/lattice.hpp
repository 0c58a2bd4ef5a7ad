#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "kagari/collision/convex.hpp"

namespace kagari::levels {

using Box = collision::Area;

/// Where the cells of a layer lie. Each has an upright box, and the boxes overlap unless it is orthogonal.
struct Lattice {
  enum class Kind : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

  Kind kind = Kind::orthogonal;
  int columns = 0;
  int rows = 0;
  Point size{1, 1};
  Point origin;  ///< The corner of the first box, were that not staggered.
  double hex_side = 0;
  bool staggers_columns = false;  ///< Otherwise rows.
  bool staggers_even = false;
  bool leftward = false;  ///< These two are the order in which an orthogonal one is drawn.
  bool upward = false;

  [[nodiscard]] bool contains(int column, int row) const {
    return column >= 0 && row >= 0 && column < columns && row < rows;
  }
  /// The top-left corner of a cell's box.
  [[nodiscard]] Point corner(int column, int row) const {
    if (kind == Kind::orthogonal) return origin + Point{column * size.x, row * size.y};
    return slanted_corner(column, row);
  }
  /// Of a cell, inside its box.
  [[nodiscard]] std::vector<Point> outline() const;
  [[nodiscard]] Box bounds() const;
  [[nodiscard]] std::array<int, 2> cell_at(Point point) const;
  /// Makes another cell the first, and moves none.
  void start_at(int column, int row);

  /// Calls `visit(column, row)` from back to front for the cells whose boxes meet an area, and perhaps a few
  /// beside them. With a `step`, only for every so many columns and rows.
  template <class Visit>
  void each_cell(const Box& area, int step, const Visit& visit) const;

 private:
  /// Some multiples of a step, from `first` to `last`.
  struct Run {
    int first;
    int last;
  };

  [[nodiscard]] static Run run(double low, double high, int least, int most, int step) {
    if (!(low <= most && high >= least)) return {0, -1};
    const auto multiple = [&](double steps) { return static_cast<int>(steps) * step; };
    return {multiple(std::ceil(std::max<double>(low, least) / step)),
            multiple(std::floor(std::min<double>(high, most) / step))};
  }
  [[nodiscard]] bool staggers(int index) const { return ((index & 1) != 0) != staggers_even; }
  /// From one column, and one row, to the next.
  [[nodiscard]] Point pitch() const;
  [[nodiscard]] Point slanted_corner(int column, int row) const;
};

template <class Visit>
void Lattice::each_cell(const Box& area, int step, const Visit& visit) const {
  const Point each = kind == Kind::orthogonal ? size : pitch();
  const bool staggered = kind == Kind::staggered || kind == Kind::hexagonal;
  const Point reach = staggered ? size * 2 : size;
  const Point low{(area.left - origin.x - reach.x) / each.x, (area.top - origin.y - reach.y) / each.y};
  const Point high{(area.right - origin.x) / each.x, (area.bottom - origin.y) / each.y};
  if (kind == Kind::isometric) {
    const Run sums = run(low.y, high.y, 0, columns + rows - 2, step);
    for (int sum = sums.first; sum <= sums.last; sum += step) {
      const Run across = run((low.x + sum) / 2, (high.x + sum) / 2, std::max(sum - rows + 1, 0),
                             std::min(sum, columns - 1), step);
      for (int column = across.first; column <= across.last; column += step) visit(column, sum - column);
    }
    return;
  }
  const Run across = run(low.x, high.x, 0, columns - 1, step);
  const Run down = run(low.y, high.y, 0, rows - 1, step);
  for (int y = down.first; y <= down.last; y += step) {
    const int row = upward ? down.first + down.last - y : y;
    if (!staggered || !staggers_columns) {
      for (int x = across.first; x <= across.last; x += step)
        visit(leftward ? across.first + across.last - x : x, row);
      continue;
    }
    for (const bool lower : {false, true}) {
      for (int column = across.first; column <= across.last; column += step) {
        if (staggers(column) == lower) visit(column, row);
      }
    }
  }
}

}  // namespace kagari::levels
