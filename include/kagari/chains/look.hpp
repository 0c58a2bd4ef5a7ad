#pragma once

#include <optional>
#include <vector>

#include "kagari/core/geometry.hpp"
#include "kagari/image/image.hpp"

namespace kagari {

/// How one link is drawn.
struct LinkLook {
  /// Points along +x. Without one, the link is a shaded capsule, unless the chain has a skin.
  Image image;
  /// The pixel of the image that sits on the link's joint. If unset, the image is centred on the link, and
  /// stretched where it would leave a gap.
  std::optional<Point> pivot;
  double scale = 1;             ///< Of the image and the width, but not of the link's length.
  std::optional<double> width;  ///< Pixels across, before scaling. The image's or skin's height if unset.
  std::optional<Color> color;   ///< Multiplies the image.
  float z = 0;                  ///< Added to the z that the chain is drawn at.
};

/// The length of link that suits a piece, so that neighbours overlap by half their height.
[[nodiscard]] double natural_length(const LinkLook& look);
/// The length that keeps a skin's proportions on a chain of `links` like links.
[[nodiscard]] double natural_length(const Image& skin, int links);

/// How a chain is drawn.
struct ChainLook {
  std::vector<LinkLook> links{1};  ///< One for all the links, or one for each.
  /// Bent smoothly along the whole chain, with its left edge at the root. `Image{}` is a shaded tube.
  std::optional<Image> skin;
  bool snap = false;  ///< Puts each joint on a whole pixel.
};

}  // namespace kagari
