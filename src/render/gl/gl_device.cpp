// Gathers neighbouring commands that draw alike into one mesh, and draws each batch of particles by itself.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "kagari/render/device.hpp"
#include "kagari/render/primitives.hpp"
#include "render/gl/deep_stack.hpp"
#include "render/gl/particles.hpp"
#include "render/gl/present.hpp"
#include "render/gl/textures.hpp"

namespace kagari::gl {
namespace {

constexpr std::size_t most_waiting_vertices = 1 << 16;
constexpr Filters unfiltered{Filter::point, Filter::point};

GLenum code_of(BlendFactor factor) {
  constexpr std::array<GLenum, 10> codes{GL_ZERO,      GL_ONE,
                                         GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                         GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                         GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA,
                                         GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
  return codes.at(static_cast<std::size_t>(factor));
}

void enable(GLenum feature, bool wanted) { (wanted ? glEnable : glDisable)(feature); }

void set_states(const hlsl::Pass& pass, Blend blend) {
  constexpr std::array<GLenum, 5> operations{GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN,
                                             GL_MAX};
  enable(GL_BLEND, blend != blends::none || pass.operation != hlsl::BlendOperation::add);
  glBlendEquationSeparate(operations.at(static_cast<std::size_t>(pass.operation)), GL_FUNC_ADD);
  glBlendFuncSeparate(code_of(blend.source), code_of(blend.destination), GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glColorMask(pass.written.blue() != 0, pass.written.green() != 0, pass.written.red() != 0,
              pass.written.alpha() != 0);
  enable(GL_CULL_FACE, pass.cull != hlsl::Cull::none);
  glCullFace(pass.cull == hlsl::Cull::clockwise ? GL_FRONT : GL_BACK);
}

// Where a pixel's centre falls exactly between two texels, rounding would make the point filter waver. This
// much more makes it take the second, as the CPU device does.
Vec2 nudge_for(const hlsl::Stage& stage, const Image& image, Filters destination) {
  const auto takes_points = [&](const hlsl::Sampler& sampler) {
    const Filters filters = sampler.filters(destination);
    return filters.min == Filter::point || filters.mag == Filter::point;
  };
  if (!image || std::ranges::none_of(stage.samplers, takes_points)) return {};
  const auto share_of = [](int texels) { return 1 / (1024 * static_cast<float>(texels)); };
  return {share_of(image.pixmap()->width()), share_of(image.pixmap()->height())};
}

const Binding& binding_of(const Paint& paint) {
  return Binding::of(paint.shading ? *paint.shading : plain_shading(paint.silhouette));
}

// With several passes, each command must have all of its own before the next starts.
bool draw_alike(const Command& a, const Command& b) {
  const Binding& binding = binding_of(a.paint);
  return a.image.pixmap() == b.image.pixmap() && a.paint.blend == b.paint.blend && a.clip == b.clip &&
         &binding == &binding_of(b.paint) && binding.passes().size() == 1;
}

bool has_long_shader(const RenderPass& render_pass) {
  constexpr std::size_t fits_any_stack = 100;  // Operations.
  const auto is_long = [](const hlsl::Pass& pass) {
    return pass.pixel.program.code.size() > fits_any_stack ||
           (pass.vertex && pass.vertex->program.code.size() > fits_any_stack);
  };
  for (std::size_t i = render_pass.first; i < render_pass.end; ++i) {
    const Paint& paint = render_pass.list[i].paint;
    if (paint.shading && std::ranges::any_of(binding_of(paint).passes(), is_long)) return true;
  }
  return false;
}

bool is_whole(Vec2 point) { return point == Vec2{std::floor(point.x), std::floor(point.y)}; }

/// Whether each pixel takes exactly one texel. Filtering then changes nothing, and only costs time.
bool lies_on_pixels(const DrawList& list, const Command& command) {
  if (command.paint.shading || command.kind == Command::Kind::triangles) return false;
  if (command.kind == Command::Kind::particles) {
    const ParticleBatch& batch = list.batch(command);
    return batch.snap && is_upright(batch) && is_whole(batch.offset);
  }
  const Affine& transform = command.transform;
  return transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1} && is_whole(transform.origin);
}

bool is_near(const Vertex& vertex) {
  constexpr float farthest = 1e9F;
  return std::abs(vertex.position.x) < farthest && std::abs(vertex.position.y) < farthest &&
         std::isfinite(vertex.texel.x + vertex.texel.y);
}

class GlDevice final : public Device {
 public:
  GlDevice() {
    const auto attribute = [](GLuint index, GLint size, GLenum type, std::size_t offset) {
      glEnableVertexAttribArray(index);
      glVertexAttribPointer(index, size, type, type == GL_UNSIGNED_BYTE, sizeof(Vertex),
                            reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr)
    };
    glBindVertexArray(mesh_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, mesh_buffer_);
    attribute(0, 2, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 2, GL_FLOAT, offsetof(Vertex, texel));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    check_errors("starting");
  }

  [[nodiscard]] std::string name() const override {
    const CurrentContext current;
    const auto text = [](GLenum name) {
      return std::string(reinterpret_cast<const char*>(glGetString(name)));
    };
    const std::string version = text(GL_VERSION);
    return text(GL_RENDERER) + (version.starts_with("OpenGL") ? ", " : ", OpenGL ") + version;
  }
  [[nodiscard]] bool uses_opengl() const override { return true; }
  [[nodiscard]] Traffic traffic() const override { return gl::traffic(); }
  void present(const Image& frame, Surface surface) override { presenter_.present(frame, surface); }

  void draw(const RenderPass& pass) override {
    if (has_long_shader(pass)) return on_deep_stack([&] { draw_all(pass); });
    draw_all(pass);
  }

 private:
  void draw_all(const RenderPass& pass) {
    const CurrentContext current;
    const DrawList& list = pass.list;
    start(pass.target, pass.background);
    for (std::size_t i = pass.first; i < pass.end; ++i) {
      const Command& command = list[i];
      if (command.kind != Command::Kind::tiles) {
        add(list, command, pass.filters);
        continue;
      }
      for (const Tile& tile : list.tiles(command)) {
        add(list,
            {.image = list.tile_images(command)[tile.image],
             .transform = Affine::translation(tile.top_left),
             .clip = command.clip},
            pass.filters);
      }
    }
    draw_mesh();
    mesh_command_ = {};
    check_errors("drawing");
  }

  void add(const DrawList& list, const Command& command, Filters filters) {
    const bool has_particles = command.kind == Command::Kind::particles;
    if (!mesh_.empty() &&
        (has_particles || mesh_.size() > most_waiting_vertices || !draw_alike(mesh_command_, command)))
      draw_mesh();
    if (mesh_.empty()) filters_ = unfiltered;
    if (!lies_on_pixels(list, command)) filters_ = filters;
    if (has_particles) {
      clip_to(command.clip);
      draw_particles(list.batch(command), command.paint);
    } else {
      add_to_mesh(list, command);
    }
  }

  void start(Pixmap& target, Color background) {
    mesh_.clear();
    uploaded_ = nullptr;
    size_ = {static_cast<float>(target.width()), static_cast<float>(target.height())};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_to_overwrite(target),
                           0);
    glViewport(0, 0, target.width(), target.height());
    glDisable(GL_DITHER);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_SCISSOR_TEST);
    clip_to(Command::unclipped);
    const auto [red, green, blue, alpha] = hlsl::shares(background);
    glClearBufferfv(GL_COLOR, 0, std::array{blue, green, red, alpha}.data());
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, parameter_buffer_);
  }

  static void clip_to(const Rect& clip) {
    const Rect part = intersection(clip, Command::unclipped);
    glScissor(part.x, part.y, part.width, part.height);
  }

  void draw_particles(const ParticleBatch& batch, const Paint& paint) {
    for (const hlsl::Pass& pass : binding_of(paint).passes()) {
      particles_.draw(batch, paint, use(paint, pass, batch.image, Particles::source_for(batch)));
    }
  }

  void add_to_mesh(const DrawList& list, const Command& command) {
    if (mesh_.empty()) mesh_command_ = command;
    for_each_primitive(list, command, [&](std::span<const Vertex> corners) {
      if (!std::ranges::all_of(corners, is_near)) return;
      mesh_.insert(mesh_.end(), corners.begin(), corners.begin() + 3);
      if (corners.size() == 4) mesh_.insert(mesh_.end(), {corners[2], corners[1], corners[3]});
    });
  }

  void draw_mesh() {
    if (mesh_.empty()) return;
    glBindVertexArray(mesh_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, mesh_buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh_.size() * sizeof(Vertex)), mesh_.data(),
                 GL_STREAM_DRAW);
    gl::traffic().streamed_bytes += mesh_.size() * sizeof(Vertex);
    clip_to(mesh_command_.clip);
    for (const hlsl::Pass& pass : binding_of(mesh_command_.paint).passes()) {
      use(mesh_command_.paint, pass, mesh_command_.image, VertexSource::mesh);
      glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(mesh_.size()));
      ++gl::traffic().draw_calls;
    }
    mesh_.clear();
  }

  const Program& use(const Paint& paint, const hlsl::Pass& pass, const Image& image, VertexSource source) {
    const Binding& binding = binding_of(paint);
    const Program& program = programs_.find(binding, pass, source);
    glUseProgram(program.name);
    glUniform2f(program.canvas_size, size_.x, size_.y);
    const Vec2 nudge = nudge_for(pass.pixel, image, filters_);
    glUniform2f(program.nudge, nudge.x, nudge.y);
    set_states(pass, pass.blend(paint.blend));
    GLuint unit = 0;
    bind_textures(program, binding, pass.pixel, image, unit);
    if (pass.vertex) bind_textures(program, binding, *pass.vertex, image, unit);
    if (!binding.numbers.empty() && std::exchange(uploaded_, &binding) != &binding) {
      const auto bytes = [](std::size_t numbers) { return static_cast<GLsizeiptr>(numbers * sizeof(float)); };
      glBufferData(GL_UNIFORM_BUFFER, bytes((binding.numbers.size() + 3) / 4 * 4), nullptr, GL_STREAM_DRAW);
      glBufferSubData(GL_UNIFORM_BUFFER, 0, bytes(binding.numbers.size()), binding.numbers.data());
      gl::traffic().streamed_bytes += bytes(binding.numbers.size());
    }
    return program;
  }

  void bind_textures(const Program& program, const Binding& binding, const hlsl::Stage& stage,
                     const Image& image, GLuint& unit) {
    for (const hlsl::Sampler& sampler : stage.samplers) {
      glActiveTexture(GL_TEXTURE0 + unit);
      bind_texture(binding.pixmap(sampler, image));
      glUniform1i(program.linear[unit], sampler.filters(filters_).mag == Filter::linear ? 1 : 0);
      glBindSampler(unit++, samplers_.find(sampler, filters_));
    }
  }

  Object framebuffer_{Object::Kind::framebuffer};
  Object parameter_buffer_{Object::Kind::buffer};
  Object mesh_layout_{Object::Kind::vertex_array};
  Object mesh_buffer_{Object::Kind::buffer};
  Programs programs_;
  Samplers samplers_;
  Particles particles_;
  Presenter presenter_;

  Vec2 size_;
  Filters filters_;  ///< For the next draw call.
  const Binding* uploaded_ = nullptr;
  std::vector<Vertex> mesh_;
  Command mesh_command_;  ///< The first one added to the mesh.
};

}  // namespace
}  // namespace kagari::gl

std::unique_ptr<kagari::Device> kagari::make_gl_device() {
  const gl::CurrentContext current;
  return std::make_unique<gl::GlDevice>();
}
