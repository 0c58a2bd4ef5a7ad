#include "kagari/collision/terrain.hpp"

#include <atomic>
#include <numeric>
#include <string>
#include <utility>

#include "collision/checks.hpp"

namespace kagari::collision {
namespace {

std::size_t bytes_of(const std::vector<Piece>& pieces) {
  std::size_t bytes = sizeof(std::vector<Piece>) + pieces.size() * sizeof(Piece);
  for (const Piece& piece : pieces) bytes += piece.shape.corners().size_bytes();
  return bytes;
}

}  // namespace

Terrain::Terrain(int columns, int rows, Point tile_size, Point top_left)
    : columns_(columns),
      rows_(rows),
      tile_size_(checked(tile_size.x, "the size of a tile", 1, 1e6),
                 checked(tile_size.y, "the size of a tile", 1, 1e6)),
      per_pixel_(1 / tile_size.x, 1 / tile_size.y),
      top_left_(checked(top_left, "the corner of a map")) {
  if (columns < 0 || rows < 0 || std::uint64_t{1} * columns * rows > max_cells) {
    throw InvalidArgument("a map must have from 0 to " + std::to_string(max_cells) + " cells, not " +
                          std::to_string(columns) + "x" + std::to_string(rows));
  }
  checked(Point{grid_bounds().right, grid_bounds().bottom}, "the far corner of a map");
  low_bytes_.resize(index_of(0, rows));
  kinds_ = {{}, {Piece{Convex::box({}, tile_size)}}};
  note_change();
}

Area Terrain::grid_bounds() const {
  return Area{-overhang_.left, -overhang_.top, columns_ * tile_size_.x + overhang_.right,
              rows_ * tile_size_.y + overhang_.bottom}
      .moved(top_left_);
}

void Terrain::note_change() {
  static std::atomic<std::uint64_t> revisions{0};
  revision_ = ++revisions;
  bounds_ = nodes_.empty() ? grid_bounds() : grid_bounds().joined(nodes_.front().bounds);
}

std::size_t Terrain::bytes() const {
  std::size_t bytes =
      low_bytes_.size() + high_bytes_.size() + bytes_of(shapes_) + nodes_.size() * sizeof(Node);
  for (const std::vector<Piece>& pieces : kinds_) bytes += bytes_of(pieces);
  return bytes;
}

Terrain::Kind Terrain::add_kind(std::vector<Piece> pieces) {
  if (kinds_.size() == max_kinds)
    throw Error("a map has more than " + std::to_string(max_kinds) + " kinds of solid cell");
  if (kinds_.size() == 256) high_bytes_.resize(low_bytes_.size());
  for (const Piece& piece : pieces) {
    const Area& own = piece.shape.bounds();
    overhang_ = {std::max(overhang_.left, -own.left), std::max(overhang_.top, -own.top),
                 std::max(overhang_.right, own.right - tile_size_.x),
                 std::max(overhang_.bottom, own.bottom - tile_size_.y)};
  }
  kinds_.push_back(std::move(pieces));
  note_change();
  return static_cast<Kind>(kinds_.size() - 1);
}

void Terrain::set_row(int column, int row, std::span<const Kind> kinds) {
  if (kinds.empty()) return;
  if (column < 0 || row < 0 || row >= rows_ || column >= columns_ ||
      kinds.size() > static_cast<std::size_t>(columns_ - column)) {
    const long long last = column < 0 ? column : column + static_cast<long long>(kinds.size()) - 1;
    throw InvalidArgument("there is no cell " + std::to_string(last) + ", " + std::to_string(row) +
                          " in a map of " + std::to_string(columns_) + "x" + std::to_string(rows_));
  }
  checked(*std::max_element(kinds.begin(), kinds.end()), "the kind of a cell", 0,
          static_cast<double>(kinds_.size() - 1));
  const std::size_t first = index_of(column, row);
  if (kinds.size() == 1 && kind_at(first) == kinds[0]) return;
  std::transform(kinds.begin(), kinds.end(), low_bytes_.data() + first,
                 [](Kind kind) { return static_cast<std::uint8_t>(kind); });
  if (!high_bytes_.empty()) {
    std::transform(kinds.begin(), kinds.end(), high_bytes_.data() + first,
                   [](Kind kind) { return static_cast<std::uint8_t>(kind >> 8U); });
  }
  note_change();
}

void Terrain::set_shapes(std::vector<Piece> shapes) {
  shapes_ = std::move(shapes);
  nodes_.clear();
  std::vector<int> order(shapes_.size());
  std::iota(order.begin(), order.end(), 0);
  if (!order.empty()) add_nodes(order);
  note_change();
}

// Halves them across the longer side of their bounds.
void Terrain::add_nodes(std::span<int> shapes) {
  const auto bounds_of = [&](int shape) { return shapes_[shape].shape.bounds(); };
  Area bounds = bounds_of(shapes.front());
  for (const int shape : shapes) bounds = bounds.joined(bounds_of(shape));
  const std::size_t own = nodes_.size();
  nodes_.push_back({.bounds = bounds, .shape = shapes.size() == 1 ? shapes.front() : -1});
  if (shapes.size() > 1) {
    const bool wide = bounds.right - bounds.left > bounds.bottom - bounds.top;
    const auto place = [&](int shape) {
      const Point middle = bounds_of(shape).middle();
      return std::pair(wide ? middle.x : middle.y, shape);
    };
    const std::size_t half = shapes.size() / 2;
    std::nth_element(shapes.data(), shapes.data() + half, shapes.data() + shapes.size(),
                     [&](int a, int b) { return place(a) < place(b); });
    add_nodes(shapes.first(half));
    add_nodes(shapes.subspan(half));
  }
  nodes_[own].after = static_cast<std::uint32_t>(nodes_.size());
}

bool Terrain::clear(const Area& area) const {
  bool clear = true;
  each_piece(area, [&](const Piece& /*piece*/, Point /*offset*/, const Part& /*part*/) { clear = false; });
  return clear;
}

bool Terrain::solid_at(Point point) const {
  const Solid all{.terrain = this};
  return inside({&all, 1}, Convex(), point).has_value();
}

std::optional<Overlap> Terrain::overlap(Point center, double radius, double within) const {
  const Solid all{.terrain = this};
  return collision::overlap({&all, 1}, Convex::circle({}, radius), center, within);
}

std::optional<Impact> Terrain::sweep(Point from, Point to, double radius) const {
  const Solid all{.terrain = this};
  return collision::sweep({&all, 1}, Convex::circle({}, radius), from, to);
}

}  // namespace kagari::collision
