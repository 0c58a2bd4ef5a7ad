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
/// An Array of the tiles of an image. With `share` they keep its pixels, which nothing else may use.
VALUE wrap_tiles(const Image& image, int columns, int rows, bool share);

/// The x, y, width and height in the arguments from `first` on, any of which may be missing or nil.
ImagePart part_from(Args args, int first);

/// One of the FORMAT_ constants, or nothing for nil.
std::optional<ImageFormat> image_format_from(VALUE code);

}  // namespace kagari::rb
