#pragma once

#include <map>

#include "render/gl/context.hpp"
#include "render/gl/sources.hpp"
#include "render/shader/binding.hpp"
#include "render/shader/limits.hpp"

namespace kagari::gl {

/// Texture units: a pixel shader's come first.
inline constexpr int first_vertex_unit = hlsl::limits::samplers;
inline constexpr int particle_unit = 2 * hlsl::limits::samplers;

struct Program {
  Object name{Object::Kind::program};
  std::weak_ptr<const hlsl::Effect> effect;
  GLint canvas_size = -1;
  GLint nudge = -1;
  GLint counts = -1;
  GLint batch = -1;
};

/// The programs linked so far. Their parameters come from uniform buffer 0.
class Programs {
 public:
  const Program& find(const hlsl::Binding& binding, const hlsl::Pass& pass, Feed feed);

 private:
  std::map<std::pair<const hlsl::Pass*, Feed>, Program> linked_;
};

}  // namespace kagari::gl
