#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kagari/collision/sweep.hpp"

namespace kagari::collision {

/// One convex part of a tile or of a free shape.
struct Piece {
  Convex shape;
  bool one_way = false;  ///< It stops only what comes from above, and overlaps nothing.
  int tag = 0;           ///< Any number, which comes back in a Part.
};

/// A stretch of the outline of what is solid. It runs clockwise on screen round it.
struct Edge {
  Point from;
  Point to;
  Point normal;  ///< One pixel long, pointing out.
  bool one_way = false;
};

/// The solid side of a map: a grid of cells, each of some kind, and free shapes. All is open outside them.
/// A cell takes one byte, or two once there are over 256 kinds. Any number of threads may read it at once.
class Terrain {
 public:
  using Kind = std::uint16_t;
  static constexpr Kind open = 0;
  static constexpr Kind solid = 1;  ///< All of the cell.
  static constexpr std::size_t max_kinds = std::size_t{1} << 16U;
  static constexpr std::size_t max_cells = std::size_t{1} << 28U;

  /// With every cell open; there may be none. A tile is at least a pixel each way. Throws InvalidArgument.
  Terrain(int columns, int rows, Point tile_size, Point top_left = {});

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] Point tile_size() const { return tile_size_; }
  [[nodiscard]] Point top_left() const { return top_left_; }
  /// Around the cells and their pieces.
  [[nodiscard]] Area grid_bounds() const;
  /// Around those and the free shapes.
  [[nodiscard]] const Area& bounds() const { return bounds_; }
  /// How far the pieces of any kind reach out of their cell, on each side.
  [[nodiscard]] const Area& overhang() const { return overhang_; }
  /// Grows at each change. Two terrains have the same only if one is a copy of the other.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// About the memory that it takes.
  [[nodiscard]] std::size_t bytes() const;

  /// The pieces are in the cell's own pixels, and may reach out of it. Throws Error past `max_kinds`.
  Kind add_kind(std::vector<Piece> pieces);
  [[nodiscard]] std::size_t kinds() const { return kinds_.size(); }
  [[nodiscard]] std::span<const Piece> pieces(Kind kind) const { return kinds_.at(kind); }

  [[nodiscard]] Kind kind(int column, int row) const {
    return column >= 0 && row >= 0 && column < columns_ && row < rows_ ? kind_at(index_of(column, row))
                                                                       : open;
  }
  /// Both throw InvalidArgument outside the grid, or for a kind that was not added.
  void set_kind(int column, int row, Kind kind) { set_row(column, row, {&kind, 1}); }
  void set_row(int column, int row, std::span<const Kind> kinds);

  /// In world pixels.
  void set_shapes(std::vector<Piece> shapes);
  [[nodiscard]] std::span<const Piece> shapes() const { return shapes_; }

  /// Calls `visit(piece, offset, part)` for each piece whose bounds, once moved by `offset`, meet the area.
  template <class Visit>
  void each_piece(const Area& area, const Visit& visit) const {
    each_in_cells(area, visit);
    each_in_shapes(area, visit);
  }
  template <class Visit>
  void each_in_cells(const Area& area, const Visit& visit) const;
  template <class Visit>
  void each_in_shapes(const Area& area, const Visit& visit) const;
  /// Whether there is no such piece.
  [[nodiscard]] bool clear(const Area& area) const;
  /// Appends the edges of those pieces, less what lies against or inside another. Of a one-way piece, only
  /// the top. Curves come as short edges.
  void edges(const Area& area, std::vector<Edge>& found) const;

  /// As with pixels, the top and left of a solid are in it, and the bottom and right are not.
  [[nodiscard]] bool solid_at(Point point) const;
  /// The shortest way out for a point or a circle, if it is inside and that is no longer than `within`.
  [[nodiscard]] std::optional<Overlap> overlap(Point center, double radius = 0,
                                               double within = any_distance) const;
  /// Casts a ray, or a circle. One-way pieces stop it from above.
  [[nodiscard]] std::optional<Impact> sweep(Point from, Point to, double radius = 0) const;
  /// The top of what the point is in, or else the first surface below it; either within `reach` pixels.
  [[nodiscard]] std::optional<Impact> ground(Point at, double reach = any_distance) const;

 private:
  /// Of a tree over the free shapes, in the order of a walk through it.
  struct Node {
    Area bounds;
    std::uint32_t after = 0;  ///< The first node that is not under this one.
    int shape = -1;           ///< Of a leaf.
  };

  [[nodiscard]] std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }
  [[nodiscard]] Kind kind_at(std::size_t index) const {
    return high_bytes_.empty() ? low_bytes_[index] : low_bytes_[index] | high_bytes_[index] << 8U;
  }
  /// The first and last of `count` cells that a stretch meets, given in cells. NaN meets none.
  [[nodiscard]] static std::array<int, 2> cells_between(double low, double high, int count) {
    constexpr double rounding = 1e-7;
    if (!(high >= -rounding && low <= count + rounding)) return {0, -1};
    return {static_cast<int>(std::max(low - rounding, 0.0)),
            static_cast<int>(std::min(high + rounding, count - 0.5) + 1) - 1};
  }
  void add_nodes(std::span<int> shapes);
  void note_change();

  int columns_;
  int rows_;
  Point tile_size_;
  Point per_pixel_;
  Point top_left_;
  Area overhang_;
  Area bounds_;
  std::uint64_t revision_ = 0;
  std::vector<std::uint8_t> low_bytes_;
  std::vector<std::uint8_t> high_bytes_;
  std::vector<std::vector<Piece>> kinds_;
  std::vector<Piece> shapes_;
  std::vector<Node> nodes_;
};

template <class Visit>
void Terrain::each_in_cells(const Area& area, const Visit& visit) const {
  const Area local = area.moved(-top_left_);
  const auto [left, right] = cells_between((local.left - overhang_.right) * per_pixel_.x,
                                           (local.right + overhang_.left) * per_pixel_.x, columns_);
  const auto [top, bottom] = cells_between((local.top - overhang_.bottom) * per_pixel_.y,
                                           (local.bottom + overhang_.top) * per_pixel_.y, rows_);
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      const Kind kind = kind_at(index_of(column, row));
      if (kind == open) continue;
      const Point offset = top_left_ + Point{column * tile_size_.x, row * tile_size_.y};
      for (const Piece& piece : kinds_[kind]) {
        if (piece.shape.bounds().moved(offset).meets(area))
          visit(piece, offset, Part{.column = column, .row = row, .tag = piece.tag});
      }
    }
  }
}

template <class Visit>
void Terrain::each_in_shapes(const Area& area, const Visit& visit) const {
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index];
    const bool meets = node.bounds.meets(area);
    if (meets && node.shape >= 0)
      visit(shapes_[node.shape], Point{}, Part{.shape = node.shape, .tag = shapes_[node.shape].tag});
    index = meets ? index + 1 : node.after;
  }
}

}  // namespace kagari::collision
