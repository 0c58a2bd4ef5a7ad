#include "render/gl/present.hpp"

#include "render/gl/programs.hpp"
#include "render/gl/textures.hpp"

namespace kagari::gl {
namespace {

// One triangle that covers the viewport. A window's y points up.
constexpr const char* vertex = R"(
out vec2 place;
void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0, 1);
}
)";

constexpr const char* fragment = R"(
uniform sampler2D frame;
uniform vec2 shown;
in vec2 place;
out vec4 result;
void main() {
  vec2 size = vec2(textureSize(frame, 0));
  vec2 position = place * size - 0.5;
  vec2 share = clamp((fract(position) - 0.5) * max(shown / size, 1.0) + 0.5, 0.0, 1.0);
  result = vec4(texture(frame, (floor(position) + share + 0.5) / size).bgr, 1);
}
)";

}  // namespace

void Presenter::present(const Image& frame, Surface surface) {
  const CurrentContext current(surface);
  if (!linked_) {
    link(program_, glsl_header() + vertex, glsl_header() + fragment);
    glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    shown_ = glGetUniformLocation(program_, "shown");
    linked_ = true;
  }
  const Rect window = current.window_bounds();
  if (window.empty()) return;
  const Rect area = letterbox(frame.size(), window.width, window.height);

  glActiveTexture(GL_TEXTURE0);
  bind_texture(*frame.pixmap());
  glBindSampler(0, sampler_);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST}) glDisable(feature);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glViewport(area.x, window.height - area.bottom(), area.width, area.height);
  glUseProgram(program_);
  glUniform2f(shown_, static_cast<float>(area.width), static_cast<float>(area.height));
  glBindVertexArray(layout_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++traffic().draw_calls;
  current.swap_buffers();
}

}  // namespace kagari::gl
