// Turns a command that has a shader into primitives, by way of its vertex shader if it has one.
#include "render/cpu/shaded.hpp"

#include "kagari/render/binding.hpp"
#include "kagari/render/primitives.hpp"
#include "render/cpu/span_shader.hpp"

namespace kagari::cpu {
namespace {

using Attributes = std::array<float, hlsl::attribute_count>;

Attributes attributes(const Vertex& vertex) {
  const auto [red, green, blue, alpha] = hlsl::shares(vertex.color);
  return {vertex.position.x, vertex.position.y, vertex.texel.x, vertex.texel.y, red, green, blue, alpha};
}

/// Each thread keeps one, so that a steady frame allocates nothing.
struct Workspace {
  SpanShader pixels;
  Evaluator vertices;
};

class PassPainter {
 public:
  PassPainter(const Band& band, const Command& command, const Image& image, const hlsl::Pass& pass,
              Workspace& workspace)
      : band_(band), pass_(pass), pixels_(workspace.pixels), vertices_(workspace.vertices) {
    const Binding& binding = Binding::of(*command.paint.shading);
    bind(pixels_.evaluator, pass.pixel_stage(command.kind == Command::Kind::particles), binding, image);
    if (pass.vertex) bind(vertices_, *pass.vertex, binding, image);
    pixels_.start(band, pass, command.paint.blend);
  }

  void draw(std::span<const Vertex> vertices) {
    if (pass_.vertex) return draw_moved(vertices);
    const auto corner = [&](int i) { return Corner{vertices[i].position.x, vertices[i].position.y}; };
    const Primitive primitive({corner(0), corner(1), corner(2)}, vertices.size() == 4, pass_.cull, band_);
    if (primitive.empty()) return;
    if (filters_vary_) choose_filters(primitive, 1, vertices);
    pixels_.add(primitive, {attributes(vertices[0]).data(), attributes(vertices[1]).data(),
                            attributes(vertices[2]).data()});
  }

 private:
  void bind(Evaluator& evaluator, const hlsl::Stage& stage, const Binding& binding, const Image& image) {
    for (std::size_t i = 0; i < stage.samplers.size(); ++i) {
      const hlsl::Sampler& sampler = stage.samplers[i];
      const Pixmap& pixmap = binding.pixmap(sampler, image);
      const Filters filters = sampler.filters(band_.filters);
      evaluator.textures[i] = {&sampler,        pixmap.pixels(), pixmap.width(),
                               pixmap.height(), pixmap.stride(), filters.mag == Filter::linear};
      filters_vary_ = filters_vary_ || filters.min != filters.mag;
    }
    evaluator.start(stage, binding.numbers);
  }

  void draw_moved(std::span<const Vertex> vertices) {
    const hlsl::Routine& routine = vertices_.stage->routine;
    const auto count = static_cast<int>(vertices.size());
    for (int i = 0; i < count; ++i) {
      const Attributes values = attributes(vertices[i]);
      for (const auto& [index, offset] : routine.inputs) vertices_.memory[offset + i] = values[index];
    }
    vertices_.run(count);

    std::array<Corner, 4> corners;
    std::array<std::array<float, hlsl::first_varying + hlsl::limits::varyings>, 4> inputs;
    for (int i = 0; i < count; ++i) {
      // In clip space y points up, and Direct3D 9 has pixel centres at whole coordinates.
      const double w = vertices_.output(3, i);
      corners[i] = {((w + vertices_.output(0, i)) * band_.width + w) / 2,
                    ((w - vertices_.output(1, i)) * band_.height + w) / 2, vertices_.output(2, i), w};
      for (std::size_t k = hlsl::position_size; k < routine.outputs.size(); ++k) {
        inputs[i][hlsl::first_varying + k - hlsl::position_size] = vertices_.output(k, i);
      }
    }
    const auto triangle = [&](int p, int q, int r) {
      const Primitive primitive({corners[p], corners[q], corners[r]}, false, pass_.cull, band_);
      if (primitive.empty()) return;
      if (filters_vary_)
        choose_filters(primitive, primitive.in_perspective() ? corners[p].w : 1,
                       std::array{vertices[p], vertices[q], vertices[r]});
      pixels_.add(primitive, {inputs[p].data(), inputs[q].data(), inputs[r].data()});
    };
    triangle(0, 1, 2);
    if (count == 4) triangle(2, 1, 3);
  }

  // A texture counts as shrunk if it would be when read at TEXCOORD0.
  void choose_filters(const Primitive& primitive, double depth, std::span<const Vertex> vertices) {
    const Vec2 to_second = vertices[1].texel - vertices[0].texel;
    const Vec2 to_third = vertices[2].texel - vertices[0].texel;
    const Primitive::Linear u = primitive.gain(to_second.x * depth, to_third.x * depth);
    const Primitive::Linear v = primitive.gain(to_second.y * depth, to_third.y * depth);
    for (Texture& texture :
         std::span(pixels_.evaluator.textures).first(pixels_.evaluator.stage->samplers.size())) {
      const auto texels = [&](double along_u, double along_v) {
        return Vec2{static_cast<float>(along_u * texture.width),
                    static_cast<float>(along_v * texture.height)};
      };
      const Filter filter =
          filter_for(texture.sampler->filters(band_.filters), texels(u.a, v.a), texels(u.b, v.b));
      if (texture.linear == (filter == Filter::linear)) continue;
      pixels_.flush();
      texture.linear = !texture.linear;
    }
  }

  const Band& band_;
  const hlsl::Pass& pass_;
  bool filters_vary_ = false;
  SpanShader& pixels_;
  Evaluator& vertices_;
};

}  // namespace

void draw_shaded(const DrawList& list, const Command& command, const Band& band) {
  thread_local Workspace workspace;
  for (const hlsl::Pass& pass : Binding::of(*command.paint.shading).passes()) {
    PassPainter painter(band, command, list.image(command), pass, workspace);
    for_each_primitive(list, command, [&](std::span<const Vertex> vertices) { painter.draw(vertices); });
    workspace.pixels.flush();
  }
}

}  // namespace kagari::cpu
