#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kagari/collision/terrain.hpp"

namespace kagari::levels {

/// Which cells of a terrain have anything in them, laid out so that two loads clear a particle's whole step.
///
/// Cells are counted from `reach` above and left of the terrain's first, and those on the rim stand for all
/// that lies beyond. A word covers four columns, a byte each, and a line of words starts at every fourth row.
/// The low seven bits of a byte tell of that row and the next six.
class Neighbourhoods {
 public:
  /// Cells along each side of a neighbourhood.
  static constexpr int reach = 4;
  /// In a byte, if one of its cells has anything but a plain solid block.
  static constexpr std::uint32_t shaped_bit = 1U << 7U;

  Neighbourhoods() = default;
  explicit Neighbourhoods(const collision::Terrain& terrain);

  /// After a change of one cell.
  void update(const collision::Terrain& terrain, int column, int row);

  [[nodiscard]] std::span<const std::uint32_t> words() const { return words_; }
  /// Words in a line.
  [[nodiscard]] std::uint32_t stride() const { return stride_; }

 private:
  void refresh(const collision::Terrain& terrain, const Rect& cells);
  void mark(const Rect& cells, bool shaped);

  std::uint32_t stride_ = 0;
  std::vector<std::uint32_t> words_;
};

}  // namespace kagari::levels
