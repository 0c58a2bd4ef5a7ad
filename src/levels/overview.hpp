#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "levels/lattice.hpp"

namespace kagari::levels {

class Cells;

/// A layer as it is seen from afar: small pictures of many tiles each, which are kept while they are in view.
class Overview {
 public:
  /// Whether tiles are so small on the canvas that this is quicker than drawing each.
  [[nodiscard]] static bool suits(const Cells& cells, float zoom);

  /// The canvas's view must be in the layer's own pixels.
  void draw(Canvas& canvas, const Cells& cells, const Box& visible, const Paint& paint, float z);
  /// After a change of a cell.
  void forget(const Cells& cells, int column, int row);

 private:
  struct Patch {
    Image image;  ///< None where there is no tile.
    std::uint64_t drawn = 0;
  };

  [[nodiscard]] Image make_patch(const Cells& cells, Point corner);
  [[nodiscard]] const Image& thumbnail(const Cells& cells, std::size_t place);

  double shrinkage_ = 0;  ///< The layer's pixels for each of a patch: a power of two.
  std::uint64_t revisions_ = 0;
  std::uint64_t draws_ = 0;
  std::map<std::array<double, 2>, Patch> patches_;
  std::vector<Image> thumbnails_;
};

}  // namespace kagari::levels
