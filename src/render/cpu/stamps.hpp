#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// Each frame of a small image, filtered beforehand at each step between pixels and trimmed of clear edges.
/// Stamping gives the same pixels as drawing each particle as a sprite.
struct Stamps {
  /// Stamps that are no larger than this are padded to it, and drawn as one tile.
  static constexpr int tiny_side = 4;

  Rect area;       ///< Of each stamp, from the whole pixel at or before the particle's corner.
  int stride = 0;  ///< Pixels from one row to the next.
  int size = 0;    ///< Pixels from one stamp to the next.
  int steps = 1;   ///< Along each axis: 1 or pixel_steps.
  int frames = 1;
  Column<Color> pixels;  ///< By frame, then step down, then step across.

  [[nodiscard]] bool tiny() const { return area.width <= tiny_side && area.height <= tiny_side; }
};

/// Whether it is upright, and every particle is at a whole pixel.
[[nodiscard]] bool lies_on_pixels(const ParticleBatch& batch);
/// Whether it is upright, and its image small enough.
[[nodiscard]] bool can_stamp(const ParticleBatch& batch);

class StampCache {
 public:
  /// For a batch that can be stamped. Null until that pays. The result lasts until `end_frame`.
  const Stamps* find(const ParticleBatch& batch, Filter filter);
  /// Forgets stamps that have gone unused.
  void end_frame();

 private:
  /// A Pixmap's id and revision, the image's area and grid, the steps and the filter.
  using Key = std::tuple<std::uint64_t, std::uint64_t, int, int, int, int, int, int, int, Filter>;
  struct Entry {
    Stamps stamps;
    bool made = false;
    std::size_t particles = 0;
    std::uint64_t last_used = 0;
  };

  std::map<Key, Entry> entries_;
  std::pair<const Key, Entry>* latest_ = nullptr;
  std::size_t held_pixels_ = 0;
  std::uint64_t frame_ = 0;
};

void stamp_particles(const Band& band, const ParticleBatch& batch, const Stamps& stamps,
                     const Material& material);

}  // namespace kagari::cpu
