#pragma once

#include "render/gl/context.hpp"

namespace kagari::gl {

/// Stretches a frame's texture over a window. Only the pixel where two of the frame's meet is a blend.
class Presenter {
 public:
  void present(const Image& frame, Surface surface);

 private:
  Object program_{Object::Kind::program};
  Object layout_{Object::Kind::vertex_array};
  Object sampler_{Object::Kind::sampler};
  GLint shown_ = -1;
  bool linked_ = false;
};

}  // namespace kagari::gl
