#include "render/gl/programs.hpp"

#include <algorithm>
#include <array>

#include "kagari/core/error.hpp"

namespace kagari::gl {
namespace {

using Log = std::array<char, 1024>;

/// Returns what the compiler had to say.
std::string attach(GLuint program, GLenum kind, const std::string& source) {
  const GLuint shader = glCreateShader(kind);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

void check_size(const hlsl::Program& program) {
  const auto check = [](std::ptrdiff_t count, int most, const char* what) {
    if (count <= most) return;
    throw Error("this shader has " + std::to_string(count) + " " + what + ", and the OpenGL renderer takes " +
                std::to_string(most) + ": use the CPU renderer");
  };
  check(std::ranges::count(program.code, hlsl::Op::loop, &hlsl::Instruction::op), hlsl::limits::gl_loops,
        "loops that cannot be unrolled");
  check(hlsl::total_cost(program), hlsl::limits::gl_code_cost, "operations");
}

void link(GLuint program, const hlsl::Effect& effect, const hlsl::Pass& pass, Feed feed) {
  check_size(pass.pixel.program);
  if (pass.vertex) check_size(pass.vertex->program);
  std::string remarks = attach(program, GL_VERTEX_SHADER, vertex_source(effect, pass, feed));
  remarks += attach(program, GL_FRAGMENT_SHADER, fragment_source(effect, pass, feed));
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  Log log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw Error("the OpenGL driver refuses this shader: " + remarks + log.data());
}

void assign_units(GLuint program, const hlsl::Stage& stage, const std::string& prefix, int first_unit) {
  for (int i = 0; i < static_cast<int>(stage.samplers.size()); ++i) {
    glUniform1i(glGetUniformLocation(program, (prefix + std::to_string(i)).c_str()), first_unit + i);
  }
}

}  // namespace

const Program& Programs::find(const hlsl::Binding& binding, const hlsl::Pass& pass, Feed feed) {
  const auto found = linked_.find({&pass, feed});
  if (found != linked_.end() && !found->second.effect.expired()) return found->second;

  // An entry that fails to link has no effect either, and so goes the same way.
  std::erase_if(linked_, [](const auto& entry) { return entry.second.effect.expired(); });
  Program& program = linked_[{&pass, feed}];
  link(program.name, *binding.effect, pass, feed);
  program.effect = binding.effect;
  program.canvas_size = glGetUniformLocation(program.name, "canvas_size");
  program.nudge = glGetUniformLocation(program.name, "nudge");
  program.counts = glGetUniformLocation(program.name, "counts");
  program.batch = glGetUniformLocation(program.name, "batch");

  glUseProgram(program.name);
  assign_units(program.name, pass.pixel, pixel_samplers, 0);
  if (pass.vertex) assign_units(program.name, *pass.vertex, vertex_samplers, first_vertex_unit);
  glUniform1i(glGetUniformLocation(program.name, "particles"), particle_unit);
  return program;
}

}  // namespace kagari::gl
