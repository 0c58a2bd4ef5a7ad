#include "kagari/collision/grid.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace kagari::collision {
namespace {

// A box given with its corners the wrong way round still hits what spans it.
Bounds ordered(const Bounds& b) {
  return {std::min(b.left, b.right), std::min(b.top, b.bottom), std::max(b.left, b.right),
          std::max(b.top, b.bottom)};
}

int bits_of(int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); }

// The first level takes sizes up to 16, and each after it sizes up to four times as large.
std::size_t level_of(const Bounds& extent) {
  const int size = std::max({extent.right - extent.left, extent.bottom - extent.top, 16});
  return (bits_of(size - 1) - 3) / 2;
}

}  // namespace

void Grid::Level::include(const Bounds& extent) {
  if (count++ == 0) corners = {extent.left, extent.top, extent.left, extent.top};
  corners = {std::min(corners.left, extent.left), std::min(corners.top, extent.top),
             std::max(corners.right, extent.left), std::max(corners.bottom, extent.top)};
  widest = std::max(widest, extent.right - extent.left);
  tallest = std::max(tallest, extent.bottom - extent.top);
}

void Grid::Level::choose_table() {
  shift = std::min(bits_of(std::max(widest, tallest)), 30);
  columns = 1 << bits_of(std::min((corners.right - corners.left) >> shift, 1 << 20));
  rows = 1 << bits_of(std::min((corners.bottom - corners.top) >> shift, 1 << 20));
  while (std::int64_t{columns} * rows > std::int64_t{4} * count + 1) (columns > rows ? columns : rows) /= 2;
}

std::size_t Grid::Level::cell(int column, int row) const {
  return first_cell + static_cast<std::size_t>(row & (rows - 1)) * columns + (column & (columns - 1));
}

Grid::Grid(std::span<const Shape> shapes) : entries_(shapes.size()) {
  for (const Shape& shape : shapes) {
    const Bounds extent = ordered(shape.bounds);
    const std::size_t level = level_of(extent);
    if (level >= levels_.size()) levels_.resize(level + 1);
    levels_[level].include(extent);
  }
  std::size_t cells = 0;
  for (Level& level : levels_) {
    level.choose_table();
    level.first_cell = cells;
    cells += static_cast<std::size_t>(level.columns) * level.rows;
  }

  const auto cell_of = [&](const Shape& shape) {
    const Bounds extent = ordered(shape.bounds);
    const Level& level = levels_[level_of(extent)];
    return level.cell((extent.left - level.corners.left) >> level.shift,
                      (extent.top - level.corners.top) >> level.shift);
  };
  // A counting sort: each cell's end moves down to its start as the cell is filled.
  cell_starts_.resize(cells + 1);
  for (const Shape& shape : shapes) ++cell_starts_[cell_of(shape)];
  std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
  for (auto i = static_cast<std::uint32_t>(shapes.size()); i-- > 0;)
    entries_[--cell_starts_[cell_of(shapes[i])]] = {shapes[i].bounds, i};
}

void Grid::find(const Bounds& bounds, std::vector<std::uint32_t>& indices, std::uint32_t first) const {
  for (const Level& level : levels_) {
    if (level.count > 0) find_in(level, bounds, indices, first);
  }
}

void Grid::find_in(const Level& level, const Bounds& bounds, std::vector<std::uint32_t>& indices,
                   std::uint32_t first) const {
  const Bounds extent = ordered(bounds);
  const Bounds& all = level.corners;
  const Bounds near{std::max(extent.left - level.widest, all.left),
                    std::max(extent.top - level.tallest, all.top), std::min(extent.right, all.right),
                    std::min(extent.bottom, all.bottom)};
  if (near.left > near.right || near.top > near.bottom) return;

  const int first_column = (near.left - all.left) >> level.shift;
  const int first_row = (near.top - all.top) >> level.shift;
  const int last_column = std::min((near.right - all.left) >> level.shift, first_column + level.columns - 1);
  const int last_row = std::min((near.bottom - all.top) >> level.shift, first_row + level.rows - 1);
  for (int row = first_row; row <= last_row; ++row) {
    for (int column = first_column; column <= last_column; ++column) {
      // A cell's entries are in order, so a body piled on one spot is spared its own shapes.
      const std::size_t cell = level.cell(column, row);
      for (std::uint32_t i = cell_starts_[cell + 1];
           i-- > cell_starts_[cell] && entries_[i].index >= first;) {
        if (overlap(entries_[i].bounds, bounds)) indices.push_back(entries_[i].index);
      }
    }
  }
}

}  // namespace kagari::collision
