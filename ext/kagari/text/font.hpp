#pragma once

#include "kagari/text/font.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// TypeError unless it is a Font; DXRubyError once disposed.
Font font_from(VALUE value);

}  // namespace kagari::rb
