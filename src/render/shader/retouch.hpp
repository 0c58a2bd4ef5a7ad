#pragma once

#include "render/shader/binding.hpp"

namespace kagari::hlsl {

/// An image as a grid of frames, and the clear pixels that each gains on every side.
struct Layout {
  int columns = 1;
  int rows = 1;
  int margin = 0;

  bool operator==(const Layout&) const = default;
};

/// How many pixels past an image's edge the result can show.
int reach_of(const Retouch& retouch);

/// The result, which is kept for as long as the image and settings stay the same. Nothing may change it.
Image retouched(const Retouch& retouch, const Image& image, const Layout& layout);

}  // namespace kagari::hlsl
