// Gathers neighbouring commands that draw alike into one mesh, or one run of particles.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include "kagari/render/device.hpp"
#include "kagari/render/primitives.hpp"
#include "render/gl/atlas.hpp"
#include "render/gl/commands.hpp"
#include "render/gl/deep_stack.hpp"
#include "render/gl/particles.hpp"
#include "render/gl/present.hpp"
#include "render/gl/states.hpp"
#include "render/gl/textures.hpp"

namespace kagari::gl {
namespace {

constexpr std::size_t most_waiting_vertices = 1 << 16;
constexpr std::size_t fewest_instanced =
    64;  // Fewer particles are quicker in the mesh than in a call of their own.
constexpr Filters unfiltered{Filter::point, Filter::point};

Vec2 extent_of(const Image& image) {
  if (!image) return {};
  return {static_cast<float>(image.pixmap()->width()), static_cast<float>(image.pixmap()->height())};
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

  // Taking and leaving the context flushes the driver's queue, so the passes of a render do that once.
  void hold() override { holds_ = true; }
  void release() override {
    holds_ = false;
    held_.reset();
  }

  void draw(const RenderPass& pass) override {
    if (has_long_shader(pass)) {
      held_.reset();
      return on_deep_stack([&] { draw_all(pass); });
    }
    if (holds_ && !held_) held_.emplace();
    draw_all(pass);
  }

 private:
  void draw_all(const RenderPass& pass) {
    const CurrentContext current;
    pass_filters_ = pass.filters;
    const DrawList& list = pass.list;
    start(pass.target, pass.background);
    for (std::size_t i = pass.first; i < pass.end; ++i) {
      const Command& command = list[i];
      if (command.kind != Command::Kind::tiles) {
        add(list, command);
        continue;
      }
      for (const Tile& tile : list.tiles(command)) {
        add(list, {.image = list.tile_images(command)[tile.image],
                   .transform = Affine::translation(tile.top_left),
                   .clip = command.clip});
      }
    }
    draw_run(list);
    draw_mesh();
    mesh_command_ = {};
    atlas_.end_pass();
  }

  void add(const DrawList& list, const Command& command) {
    if (command.kind != Command::Kind::particles) {
      draw_run(list);
      return add_to_mesh(list, command);
    }
    if (!run_.empty() && !(draw_alike(*run_[0], command) && run_[0]->paint.tint == command.paint.tint &&
                           Particles::alike(*batches_[0], list.batch(command)))) {
      draw_run(list);
    }
    run_.push_back(&command);
    batches_.push_back(&list.batch(command));
  }

  void start(Pixmap& target, Color background) {
    mesh_.clear();
    run_.clear();
    batches_.clear();
    uploaded_ = nullptr;
    opaque_ = background.alpha() == 255;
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

  void draw_run(const DrawList& list) {
    if (run_.empty()) return;
    const Command& first = *run_[0];
    std::size_t count = 0;
    for (const ParticleBatch* batch : batches_) count += batch->x.size();
    if (count < fewest_instanced && !first.paint.shading) {
      for (const Command* command : run_) add_to_mesh(list, *command);
    } else {
      draw_mesh();
      filters_ = lies_on_pixels(list, first) ? unfiltered : pass_filters_;
      from_atlas_ = false;
      clip_to(first.clip);
      for (const hlsl::Pass& pass : binding_of(first.paint).passes()) {
        particles_.draw(batches_, count, first.paint,
                        use(first.paint, pass, batches_[0]->image, Particles::source_for(*batches_[0])));
      }
    }
    run_.clear();
    batches_.clear();
  }

  void add_to_mesh(const DrawList& list, const Command& command) {
    const Image& image = list.image(command);
    const Atlas::Place* place = stays_inside(list, command) ? atlas_.find(image) : nullptr;
    const bool same_texture =
        place != nullptr ? from_atlas_ : !from_atlas_ && image.pixmap() == mesh_command_.image.pixmap();
    if (!mesh_.empty() &&
        (mesh_.size() > most_waiting_vertices || !same_texture || !draw_alike(mesh_command_, command)))
      draw_mesh();
    if (mesh_.empty()) {
      mesh_command_ = command;
      mesh_command_.image = image;
      from_atlas_ = place != nullptr;
      filters_ = unfiltered;
    }
    if (!lies_on_pixels(list, command)) filters_ = pass_filters_;
    const std::size_t first = mesh_.size();
    for_each_primitive(list, command, [&](std::span<const Vertex> corners) {
      if (!std::ranges::all_of(corners, is_near)) return;
      mesh_.insert(mesh_.end(), corners.begin(), corners.begin() + 3);
      if (corners.size() == 4) mesh_.insert(mesh_.end(), {corners[2], corners[1], corners[3]});
    });
    if (place == nullptr) return;
    for (Vertex& vertex : std::span(mesh_).subspan(first)) vertex.texel = (*place)(vertex.texel);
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
    const Vec2 nudge = nudge_for(pass.pixel, from_atlas_ ? Atlas::size : extent_of(image), filters_);
    glUniform2f(program.nudge, nudge.x, nudge.y);
    const Blend blend = pass.blend(paint.blend);
    opaque_ = opaque_ && blend != blends::none;
    set_states(pass, blend, opaque_);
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
      if (from_atlas_) {
        atlas_.bind();
      } else {
        bind_texture(binding.pixmap(sampler, image));
      }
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
  Atlas atlas_;
  Particles particles_;
  Presenter presenter_;

  Vec2 size_;
  bool opaque_ = false;  ///< Whether every pixel of the target is known to have an alpha of 255.
  Filters pass_filters_;
  Filters filters_;  ///< These two are for the next draw call.
  bool from_atlas_ = false;
  const Binding* uploaded_ = nullptr;
  std::vector<Vertex> mesh_;
  Command mesh_command_;             ///< The first one added to the mesh.
  std::vector<const Command*> run_;  ///< Particles that draw alike, and come after the mesh.
  std::vector<const ParticleBatch*> batches_;
  bool holds_ = false;
  std::optional<CurrentContext> held_;
};

}  // namespace
}  // namespace kagari::gl

std::unique_ptr<kagari::Device> kagari::make_gl_device() {
  const gl::CurrentContext current;
  return std::make_unique<gl::GlDevice>();
}
