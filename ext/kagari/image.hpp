#pragma once

#include "kagari/image/image.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

bool is_image(VALUE value);
/// TypeError unless it is an Image; DXRubyError once disposed.
Image image_from(VALUE value);
VALUE wrap_image(Image image);

}  // namespace kagari::rb
