#pragma once

#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "kagari/collision/terrain.hpp"

namespace kagari::collision {

/// The same numbers with every standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : bits_(seed) {}
  double operator()(double low, double high) {
    return low + (high - low) * static_cast<double>(bits_()) * 0x1p-32;
  }
  int below(std::size_t count) { return static_cast<int>(bits_() % count); }

 private:
  std::mt19937 bits_;
};

/// Tiles of 16 pixels. `#` is solid, `-` one-way, `/` and `\` are slopes of 45 degrees, `a` then `A` rise and
/// `B` then `b` fall at half of that, `s` under `S` rises at twice it, `o` is a circle and `c` a cup.
inline Terrain level(const std::vector<std::string>& rows, Point top_left = {}) {
  Terrain terrain(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), {16, 16}, top_left);
  const auto polygon = [&](const std::vector<Point>& points) {
    std::vector<Piece> pieces;
    for (const Convex& part : Convex::polygon(points)) pieces.push_back({part});
    return terrain.add_kind(pieces);
  };
  const std::map<char, Terrain::Kind> kinds{
      {'.', Terrain::open},
      {'#', Terrain::solid},
      {'-', terrain.add_kind({{Convex::box({}, {16, 4}), true}})},
      {'o', terrain.add_kind({{Convex::circle({8, 8}, 8)}})},
      {'/', polygon({{0, 16}, {16, 0}, {16, 16}})},
      {'\\', polygon({{0, 0}, {16, 16}, {0, 16}})},
      {'a', polygon({{0, 16}, {16, 8}, {16, 16}})},
      {'A', polygon({{0, 8}, {16, 0}, {16, 16}, {0, 16}})},
      {'B', polygon({{0, 0}, {16, 8}, {16, 16}, {0, 16}})},
      {'b', polygon({{0, 8}, {16, 16}, {0, 16}})},
      {'s', polygon({{0, 16}, {8, 0}, {16, 0}, {16, 16}})},
      {'S', polygon({{8, 16}, {16, 0}, {16, 16}})},
      {'c', polygon({{0, 0}, {5, 11}, {11, 11}, {16, 0}, {16, 16}, {0, 16}})}};
  for (int row = 0; row < terrain.rows(); ++row) {
    for (int column = 0; column < terrain.columns(); ++column)
      terrain.set_kind(column, row, kinds.at(rows[row].at(column)));
  }
  return terrain;
}

/// A share of the cells hold one of `tiles`. With `walled`, those round the edge are solid.
inline Terrain random_level(Dice& dice, int columns, int rows, double share, std::string_view tiles,
                            bool walled = false, Point top_left = {}) {
  std::vector<std::string> text(rows, std::string(columns, '.'));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (dice(0, 1) < share) text[row][column] = tiles[dice.below(tiles.size())];
      if (walled && (row == 0 || column == 0 || row == rows - 1 || column == columns - 1))
        text[row][column] = '#';
    }
  }
  return level(text, top_left);
}

}  // namespace kagari::collision
