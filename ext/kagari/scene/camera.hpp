#pragma once

#include <memory>

#include "kagari/scene/camera.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// TypeError unless it is a Camera. It is fitted to the window as that is now.
std::shared_ptr<Camera> camera_from(VALUE value);

/// One number for both axes, or [x, y].
Point parallax_from(VALUE value);

}  // namespace kagari::rb
