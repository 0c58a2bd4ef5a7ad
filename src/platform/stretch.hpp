#pragma once

#include "kagari/image/image.hpp"

namespace kagari::platform {

/// An opaque copy of `frame` at another size, made of its nearest pixels.
[[nodiscard]] Image stretched_copy(const Image& frame, int width, int height);

}  // namespace kagari::platform
