#include "levels/neighbourhoods.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::levels {
namespace {

using collision::Terrain;
constexpr int reach = Neighbourhoods::reach;

Rect all_cells(const Terrain& terrain) {
  return {0, 0, terrain.columns() + reach + 1, terrain.rows() + reach + 1};
}

// What ends on the side of a cell is not in it, but all is in some cell.
Rect cells_under(const Terrain& terrain, const collision::Area& area) {
  const collision::Area local = area.moved(-terrain.top_left());
  const auto cell = [](double index, int count) {
    return static_cast<int>(std::clamp<double>(index, -reach, count)) + reach;
  };
  const Point size = terrain.tile_size();
  const int left = cell(std::floor(local.left / size.x), terrain.columns());
  const int top = cell(std::floor(local.top / size.y), terrain.rows());
  return {left, top, std::max(cell(std::ceil(local.right / size.x) - 1, terrain.columns()) - left, 0) + 1,
          std::max(cell(std::ceil(local.bottom / size.y) - 1, terrain.rows()) - top, 0) + 1};
}

collision::Area area_of(const Terrain& terrain, const Rect& cells) {
  const Rect all = all_cells(terrain);
  const auto edge = [](int cell, int end, double origin, double size) {
    return cell <= 0 ? -1e12 : cell >= end ? 1e12 : origin + (cell - reach) * size;
  };
  const Point origin = terrain.top_left();
  const Point size = terrain.tile_size();
  return {edge(cells.x, all.width, origin.x, size.x), edge(cells.y, all.height, origin.y, size.y),
          edge(cells.right(), all.width, origin.x, size.x),
          edge(cells.bottom(), all.height, origin.y, size.y)};
}

}  // namespace

Neighbourhoods::Neighbourhoods(const Terrain& terrain)
    : stride_((terrain.columns() + reach) / 4 + 2),
      words_(static_cast<std::size_t>(stride_) * ((terrain.rows() + reach) / 4 + 1)) {
  refresh(terrain, all_cells(terrain));
}

void Neighbourhoods::update(const Terrain& terrain, int column, int row) {
  const Point size = terrain.tile_size();
  const Point corner = terrain.top_left() + Point{column * size.x, row * size.y};
  const collision::Area& out = terrain.overhang();
  const Rect changed = cells_under(
      terrain,
      collision::Area{-out.left, -out.top, size.x + out.right, size.y + out.bottom}.moved(corner).grown(0.5));
  const int first_line = std::max(changed.y - 3, 0) / 4;
  const int last_line = (changed.bottom() - 1) / 4;
  for (int line = first_line; line <= last_line; ++line) {
    for (int x = changed.x; x < changed.right(); ++x)
      words_[static_cast<std::size_t>(line) * stride_ + x / 4] &= ~(0xFFU << (x % 4 * 8));
  }
  const Rect cleared{changed.x, first_line * 4, changed.width, (last_line - first_line) * 4 + 7};
  refresh(terrain, intersection(cleared, all_cells(terrain)));
}

void Neighbourhoods::refresh(const Terrain& terrain, const Rect& cells) {
  // A mark too many only costs time, so a heap of large shapes marks everything once and is done.
  double allowance = 64.0 * cells.width * cells.height;
  terrain.each_piece(
      area_of(terrain, cells), [&](const collision::Piece& piece, Point offset, const collision::Part& part) {
        if (terrain.kind(part.column, part.row) == Terrain::solid)
          return mark({part.column + reach, part.row + reach, 1, 1}, false);
        if (allowance < 0) return;
        const Rect under = intersection(cells_under(terrain, piece.shape.bounds().moved(offset)), cells);
        allowance -= 1.0 * under.width * under.height;
        mark(allowance < 0 ? cells : under, true);
      });
}

void Neighbourhoods::mark(const Rect& cells, bool shaped) {
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int line = std::max(y - 3, 0) / 4; line <= y / 4; ++line) {
      const std::uint32_t bits = 1U << (y - line * 4) | (shaped ? shaped_bit : 0);
      for (int x = cells.x; x < cells.right(); ++x)
        words_[static_cast<std::size_t>(line) * stride_ + x / 4] |= bits << (x % 4 * 8);
    }
  }
}

}  // namespace kagari::levels
