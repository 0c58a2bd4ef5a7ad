#pragma once

#include <map>
#include <string>
#include <vector>

#include "kagari/render/binding.hpp"
#include "render/gl/context.hpp"
#include "render/gl/sources.hpp"

namespace kagari::gl {

struct Program {
  Object name{Object::Kind::program};
  std::weak_ptr<const hlsl::Effect> effect;
  GLint canvas_size = -1;
  GLint nudge = -1;
  GLint counts = -1;
  GLint batch = -1;
  GLint levels = -1;
  /// By texture unit: a pixel shader's come first, then a vertex shader's, and then the particles'.
  std::vector<GLint> linear;
  std::string failure;  ///< Why it cannot be used.
};

/// Throws Unsupported if the driver refuses.
void link(GLuint program, const std::string& vertex, const std::string& fragment);

/// The programs linked so far. Their parameters come from uniform buffer 0.
class Programs {
 public:
  /// Throws Unsupported for a shader that is too much for the driver.
  const Program& find(const Binding& binding, const hlsl::Pass& pass, VertexSource source);

 private:
  std::map<std::pair<const hlsl::Pass*, VertexSource>, Program> linked_;
};

}  // namespace kagari::gl
