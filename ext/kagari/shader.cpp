#include "shader.hpp"

namespace kagari::rb {

std::shared_ptr<const Shading> shading_from(VALUE shader) {
  if (!NIL_P(shader)) raise_wrong_type(shader, "DXRuby::Shader");
  return nullptr;
}

}  // namespace kagari::rb
