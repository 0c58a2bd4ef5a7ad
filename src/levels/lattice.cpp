#include "levels/lattice.hpp"

#include <limits>

namespace kagari::levels {
namespace {

int whole(double cells) {
  return static_cast<int>(std::isnan(cells) ? -1e9 : std::clamp(std::floor(cells), -1e9, 1e9));
}

// How far a point is outside a convex outline that runs clockwise.
double height_over(const std::vector<Point>& outline, Point point) {
  double height = -std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point edge = outline[(i + 1) % outline.size()] - outline[i];
    if (edge != Point{}) height = std::max(height, cross(point - outline[i], edge) / length(edge));
  }
  return height;
}

}  // namespace

Point Lattice::pitch() const {
  if (kind == Kind::isometric) return size / 2;
  // As in Tiled, the halves are whole pixels.
  const auto across = [&](double extent) {
    return std::max(std::floor((extent - hex_side) / 2) + hex_side, 1.0);
  };
  const auto along = [](double extent) { return std::max(std::floor(extent / 2), 1.0) * 2; };
  return staggers_columns ? Point{across(size.x), along(size.y)} : Point{along(size.x), across(size.y)};
}

Point Lattice::slanted_corner(int column, int row) const {
  const Point each = pitch();
  if (kind == Kind::isometric)
    return origin +
           Point{std::floor((0.0 + column - row) * each.x), std::floor((0.0 + column + row) * each.y)};
  if (staggers_columns) return origin + Point{column * each.x, (row + (staggers(column) ? 0.5 : 0)) * each.y};
  return origin + Point{(column + (staggers(row) ? 0.5 : 0)) * each.x, row * each.y};
}

std::vector<Point> Lattice::outline() const {
  const auto [width, height] = size;
  if (kind == Kind::orthogonal) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  const Point middle = size / 2;
  const double half = hex_side / 2;
  if (staggers_columns) {
    return {{0, middle.y},     {middle.x - half, 0},      {middle.x + half, 0},
            {width, middle.y}, {middle.x + half, height}, {middle.x - half, height}};
  }
  return {{middle.x, 0},      {width, middle.y - half}, {width, middle.y + half},
          {middle.x, height}, {0, middle.y + half},     {0, middle.y - half}};
}

Box Lattice::bounds() const {
  if (kind == Kind::orthogonal) return Box::between(origin, corner(columns, rows));
  const Point each = pitch();
  if (kind == Kind::isometric) {
    const Point low{corner(0, rows - 1).x, origin.y};
    const double side = 0.0 + columns + rows;
    return Box::between(low, low + Point{std::floor(side * each.x), std::floor(side * each.y)});
  }
  const Point cells{columns * each.x, rows * each.y};
  const Point rest = staggers_columns ? Point{each.x - hex_side, columns > 1 ? each.y / 2 : 0}
                                      : Point{rows > 1 ? each.x / 2 : 0, each.y - hex_side};
  return Box::between(origin, origin + cells + rest);
}

std::array<int, 2> Lattice::cell_at(Point point) const {
  const Point local = point - origin;
  if (kind == Kind::orthogonal) return {whole(local.x / size.x), whole(local.y / size.y)};
  if (kind == Kind::isometric) {
    const double across = local.x / size.x - 0.5;
    return {whole(local.y / size.y + across), whole(local.y / size.y - across)};
  }
  const std::vector<Point> edge = outline();
  const int last_column = whole(local.x / pitch().x);
  const int last_row = whole(local.y / pitch().y);
  std::array<int, 2> nearest{last_column, last_row};
  double least = std::numeric_limits<double>::infinity();
  for (const int row : {last_row, last_row - 1}) {
    for (const int column : {last_column, last_column - 1}) {
      const double height = height_over(edge, point - corner(column, row));
      if (height < least) nearest = {column, row};
      least = std::min(least, height);
    }
  }
  return nearest;
}

void Lattice::start_at(int column, int row) {
  if (kind == Kind::orthogonal || kind == Kind::isometric) {
    origin = corner(column, row);
    return;
  }
  origin += Point{column * pitch().x, row * pitch().y};
  staggers_even = staggers(staggers_columns ? column : row);
}

}  // namespace kagari::levels
