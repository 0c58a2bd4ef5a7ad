#pragma once

#include <vector>

#include "chains/link_sprites.hpp"

namespace kagari::chains {

/// Draws one image along a smooth curve through the joints.
class Skin {
 public:
  /// `look` has a skin, and one entry, with a width, for each bone.
  void draw(Canvas& canvas, const ChainLook& look, const DrawnPose& pose, const Paint& paint, float z);

  /// The most bytes that drawing a chain of this many links and pixels takes.
  [[nodiscard]] static std::size_t memory_size(std::size_t links, double length);

 private:
  /// A line across the strip.
  struct Rib {
    Point centre;
    Point half;  ///< From the centre to the image's bottom edge.
    double texel = 0;
    Color color;
  };

  void trace(const ChainLook& look, const DrawnPose& pose);
  void map_image(const Image& image);
  void map_tube();

  Texture texture_;
  std::vector<Rib> ribs_;  ///< On the root's axes. `texel` is first the share of the way along.
  std::vector<Vertex> vertices_;
};

}  // namespace kagari::chains
