#include "render/gl/commands.hpp"

#include <algorithm>
#include <cmath>

#include "render/whole_pixels.hpp"

namespace kagari::gl {

const Binding& binding_of(const Paint& paint) {
  return Binding::of(paint.shading ? *paint.shading : plain_shading(paint.silhouette));
}

bool draw_alike(const Command& a, const Command& b) {
  const Binding& binding = binding_of(a.paint);
  return a.paint.blend == b.paint.blend && a.clip == b.clip && &binding == &binding_of(b.paint) &&
         binding.passes().size() == 1;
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

bool lies_on_pixels(const DrawList& list, const Command& command) {
  if (command.paint.shading || command.kind == Command::Kind::triangles) return false;
  if (command.kind == Command::Kind::particles) {
    const ParticleBatch& batch = list.batch(command);
    return batch.snap && is_upright(batch) && is_whole(batch.offset);
  }
  return is_whole_shift(command.transform);
}

bool stays_inside(const DrawList& list, const Command& command) {
  if (command.paint.shading) return false;
  if (command.kind != Command::Kind::triangles) return true;
  const Vec2 size = command.image.size();
  return std::ranges::all_of(list.vertices(command), [&](const Vertex& vertex) {
    return vertex.texel.x >= 0 && vertex.texel.y >= 0 && vertex.texel.x <= size.x && vertex.texel.y <= size.y;
  });
}

}  // namespace kagari::gl
