#pragma once

#include <vector>

#include "chains/pieces.hpp"

namespace kagari::chains {

/// Draws one image along a smooth curve through the joints.
class Skin {
 public:
  /// `look` has a skin, and one entry, with a width, for each bone.
  void draw(Canvas& canvas, const ChainLook& look, const Figure& figure, const Paint& paint, float z);

 private:
  /// A line across the strip.
  struct Rib {
    Point centre;
    Point half;  ///< From the centre to the image's bottom edge.
    double texel = 0;
    Color color;
  };

  void trace(const ChainLook& look, const Figure& figure);
  void map_image(const Image& image);
  void map_tube();

  Texture texture_;
  std::vector<Rib> ribs_;  ///< On the root's axes. `texel` is first the share of the way along.
  std::vector<Vertex> vertices_;
};

}  // namespace kagari::chains
