#pragma once

#include <optional>

#include "kagari/image/codec.hpp"
#include "kagari/image/image.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

bool is_image(VALUE value);
/// TypeError unless it is an Image; DXRubyError once disposed.
Image image_from(VALUE value);
/// The same without a new handle. The reference is good until Ruby code next runs.
const Image& borrow_image(VALUE value);
/// Its size, even once it is disposed.
Vec2 last_size_of_image(VALUE value);
VALUE wrap_image(Image image);
/// An Array of the tiles of an image that nothing else uses. With `share` they keep its pixels.
VALUE wrap_tiles(const Image& image, int columns, int rows, bool share);

/// The rectangle x, y, width, height in the arguments from `first` on. What is missing or nil reaches to
/// the edges of `image`.
Rect part_from(Args args, int first, const Image& image);

/// One of the FORMAT_ constants, or nothing for nil.
std::optional<ImageFormat> image_format_from(VALUE code);

}  // namespace kagari::rb
