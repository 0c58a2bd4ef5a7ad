#include "render/gl/states.hpp"

#include <algorithm>
#include <array>

namespace kagari::gl {
namespace {

GLenum code_of(BlendFactor factor) {
  constexpr std::array<GLenum, 10> codes{GL_ZERO,      GL_ONE,
                                         GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                         GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                         GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA,
                                         GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
  return codes.at(static_cast<std::size_t>(factor));
}

void enable(GLenum feature, bool wanted) { (wanted ? glEnable : glDisable)(feature); }

}  // namespace

void set_states(const hlsl::Pass& pass, Blend blend, bool on_opaque) {
  constexpr std::array<GLenum, 5> operations{GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN,
                                             GL_MAX};
  enable(GL_BLEND, blend != blends::none || pass.operation != hlsl::BlendOperation::add);
  glBlendEquationSeparate(operations.at(static_cast<std::size_t>(pass.operation)), GL_FUNC_ADD);
  if (on_opaque && blend.destination == BlendFactor::one) {
    // Alpha stays full either way, and a software driver is a tenth quicker with one formula.
    glBlendFunc(code_of(blend.source), GL_ONE);
  } else {
    glBlendFuncSeparate(code_of(blend.source), code_of(blend.destination), GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
  glColorMask(pass.written.blue() != 0, pass.written.green() != 0, pass.written.red() != 0,
              pass.written.alpha() != 0);
  enable(GL_CULL_FACE, pass.cull != hlsl::Cull::none);
  glCullFace(pass.cull == hlsl::Cull::clockwise ? GL_FRONT : GL_BACK);
}

void clip_to(const Rect& clip) {
  const Rect part = intersection(clip, Command::unclipped);
  glScissor(part.x, part.y, part.width, part.height);
}

Vec2 nudge_for(const hlsl::Stage& stage, Vec2 size, Filters destination) {
  const auto takes_points = [&](const hlsl::Sampler& sampler) {
    const Filters filters = sampler.filters(destination);
    return filters.min == Filter::point || filters.mag == Filter::point;
  };
  if (size == Vec2{} || std::ranges::none_of(stage.samplers, takes_points)) return {};
  return {1 / (1024 * size.x), 1 / (1024 * size.y)};
}

}  // namespace kagari::gl
