#pragma once

#include <cstdint>

#include "kagari/image/image.hpp"

/// What several decoders do to pixels.
namespace kagari::codec {

/// The bits under `mask`, scaled to 0..255.
int channel(std::uint32_t bits, std::uint32_t mask);
/// Five bits each of red, green and blue.
Color from_rgb555(std::uint32_t bits);

/// Whether every pixel has an alpha of 0, as when a writer left that channel unused.
bool is_all_clear(const Image& image);
void make_opaque(Image& image);
/// Turns premultiplied alpha into straight alpha.
void unpremultiply(Image& image);

/// Turns and flips a picture as TIFF's and Exif's Orientation, from 1 to 8, says to show it.
Image upright(const Image& stored, std::uint32_t orientation);

}  // namespace kagari::codec
