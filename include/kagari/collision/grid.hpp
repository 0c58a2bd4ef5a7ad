#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kagari/collision/shape.hpp"

namespace kagari::collision {

/// A broad phase: finds the shapes near some bounds without looking at the rest, whatever their sizes and
/// however far they are spread. Building it takes time in proportion to the number of shapes.
class Grid {
 public:
  explicit Grid(std::span<const Shape> shapes);

  /// Appends the index of each shape from `first` on whose bounds overlap `bounds`, once, in no particular
  /// order.
  void find(const Bounds& bounds, std::vector<std::uint32_t>& indices, std::uint32_t first = 0) const;

 private:
  struct Entry {
    Bounds bounds;
    std::uint32_t index;
  };

  /// Shapes of like size, each in the cell of its top-left corner. Cells wrap around at the table's edges.
  struct Level {
    std::uint32_t count = 0;
    Bounds corners;  ///< Around the top-left corners, with `right` and `bottom` included.
    int widest = 0;
    int tallest = 0;
    int shift = 0;  ///< A cell's side is 2 to this power.
    int columns = 1;
    int rows = 1;
    std::size_t first_cell = 0;

    void include(const Bounds& extent);
    void choose_table();
    [[nodiscard]] std::size_t cell(int column, int row) const;
  };

  void find_in(const Level& level, const Bounds& bounds, std::vector<std::uint32_t>& indices,
               std::uint32_t first) const;

  std::vector<Level> levels_;
  std::vector<std::uint32_t> cell_starts_;
  std::vector<Entry> entries_;
};

}  // namespace kagari::collision
