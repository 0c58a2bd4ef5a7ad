#pragma once

#include "kagari/image/image.hpp"

/// The work on pixels that lets a plain bilinear filter draw an image well.
namespace kagari {

/// Each pixel of `to` becomes the mean of the part of `from` that it covers. With `by_alpha`, clear pixels
/// give no colour.
void shrink(const Image& from, Image to, bool by_alpha);

/// Gives each clear pixel beside others their colour, which the filter would otherwise mix with black.
/// Returns whether any changed.
bool bleed_colors(Image image);
[[nodiscard]] bool has_clear_pixels(const Image& image);

/// Repeats the edge pixels of `area` once outside it, wherever the image has room.
void extrude(Image image, const Rect& area);

}  // namespace kagari
