#pragma once

#include <memory>

#include "kagari/render/paint.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// A Shader with its values as they are now, or null for nil. TypeError for anything else.
std::shared_ptr<const Shading> shading_from(VALUE shader);

/// The same for a Sprite, which in DXRuby shows the values that its Shader has when it is rendered.
std::shared_ptr<const Shading> live_shading_from(VALUE shader);

/// Makes a Shader draw with `shading` from now on, in place of any Core.
void fix_shading(VALUE shader, const Shading& shading);

}  // namespace kagari::rb
