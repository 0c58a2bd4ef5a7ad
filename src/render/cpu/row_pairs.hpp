#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/cache.hpp"
#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// A Pixmap with each pixel followed by the one below it, so that one load gets all four that a filter mixes.
/// Pixel `i` of the Pixmap is at `2 * i`.
struct RowPairs {
  Column<Color> pixels;
  std::uint64_t revision = 0;
};

class RowPairCache {
 public:
  /// Null unless the batch draws enough of its image to pay for them. The result lasts until `end_frame`.
  const RowPairs* find(const ParticleBatch& batch);
  void end_frame();

 private:
  static constexpr std::size_t budget = 8 << 20;  // bytes

  Cache<std::uint64_t, std::shared_ptr<RowPairs>> by_pixmap_{budget};
  std::vector<std::shared_ptr<RowPairs>> lent_;
  std::size_t made_bytes_ = 0;
};

}  // namespace kagari::cpu
