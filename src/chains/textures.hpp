#pragma once

#include <memory>

#include "kagari/image/image.hpp"

/// The images that chains are drawn with. Chains that ask for the same one share it while any holds it.
namespace kagari::chains {

using Texture = std::shared_ptr<const Image>;

/// Clear pixels around a texture, which let the filter smooth its edges.
constexpr int texture_margin = 1;

/// `image` as it is now, inside a margin; or itself, if it is too large to be worth a copy.
[[nodiscard]] Texture framed(const Image& image);

/// A pale, shaded capsule inside a margin, whose round ends are centred `spine` pixels apart.
[[nodiscard]] Texture capsule_texture(int spine, int width);

}  // namespace kagari::chains
