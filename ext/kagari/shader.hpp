#pragma once

#include <memory>

#include "kagari/render/paint.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// A Shader with its values as they are now, or null for nil. TypeError for anything else.
std::shared_ptr<const Shading> shading_from(VALUE shader);

}  // namespace kagari::rb
