#include "render/gl/programs.hpp"

#include <algorithm>
#include <array>

#include "kagari/hlsl/limits.hpp"
#include "render/gl/deep_stack.hpp"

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
    throw Unsupported("this shader has " + std::to_string(count) + " " + what + ", and OpenGL takes " +
                      std::to_string(most));
  };
  check(std::ranges::count(program.code, hlsl::Op::loop, &hlsl::Instruction::op), hlsl::limits::gl_loops,
        "loops that cannot be unrolled");
  check(hlsl::total_cost(program), hlsl::limits::gl_code_cost, "operations");
  check(std::ssize(program.code), operations_that_fit(), "operations");
}

void assign_units(Program& program, const hlsl::Stage& stage, const std::string& prefix) {
  for (std::size_t i = 0; i < stage.samplers.size(); ++i) {
    const std::string name = prefix + std::to_string(i);
    glUniform1i(glGetUniformLocation(program.name, name.c_str()), static_cast<GLint>(program.linear.size()));
    program.linear.push_back(glGetUniformLocation(program.name, (name + "_linear").c_str()));
  }
}

void build(Program& program, const hlsl::Effect& effect, const hlsl::Pass& pass, VertexSource source) {
  check_size(pass.pixel.program);
  if (pass.vertex) check_size(pass.vertex->program);
  link(program.name, vertex_source(effect, pass, source), fragment_source(effect, pass, source));
  program.canvas_size = glGetUniformLocation(program.name, "canvas_size");
  program.nudge = glGetUniformLocation(program.name, "nudge");
  program.counts = glGetUniformLocation(program.name, "counts");
  program.batch = glGetUniformLocation(program.name, "batch");
  program.levels = glGetUniformLocation(program.name, "levels");

  glUseProgram(program.name);
  assign_units(program, pass.pixel, pixel_samplers);
  if (pass.vertex) assign_units(program, *pass.vertex, vertex_samplers);
  glUniform1i(glGetUniformLocation(program.name, "particles"), static_cast<GLint>(program.linear.size()));
}

}  // namespace

void link(GLuint program, const std::string& vertex, const std::string& fragment) {
  std::string remarks = attach(program, GL_VERTEX_SHADER, vertex);
  remarks += attach(program, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  ++traffic().waits;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  Log log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw Unsupported("the OpenGL driver refuses this shader: " + remarks + log.data());
}

const Program& Programs::find(const Binding& binding, const hlsl::Pass& pass, VertexSource source) {
  auto found = linked_.find({&pass, source});
  if (found == linked_.end() || found->second.effect.expired()) {
    std::erase_if(linked_, [](const auto& entry) { return entry.second.effect.expired(); });
    found = linked_.try_emplace({&pass, source}).first;
    try {
      build(found->second, *binding.effect, pass, source);
    } catch (const Unsupported& refusal) {
      found->second.failure = refusal.what();
    }
    found->second.effect = binding.effect;
  }
  if (!found->second.failure.empty()) throw Unsupported(found->second.failure);
  return found->second;
}

}  // namespace kagari::gl
