#pragma once

#include <array>

#include "kagari/render/draw_list.hpp"

namespace kagari {

/// Calls `use` with the corners of each primitive of a command: three for a triangle, or four for a
/// parallelogram, the last opposite the first. Colours include the tint, and texels run from 0 to 1 across
/// the whole Pixmap.
template <typename Use>
void for_each_primitive(const DrawList& list, const Command& command, const Use& use) {
  const Image& image = list.image(command);
  const Color tint = command.paint.tint;
  const auto point = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
  const Vec2 extent = image ? point(image.pixmap()->width(), image.pixmap()->height()) : Vec2{1, 1};
  const auto vertex = [&](Vec2 position, const Rect& area, Vec2 texel, Color color) {
    texel += point(area.x, area.y);
    return Vertex{position, {texel.x / extent.x, texel.y / extent.y}, color};
  };
  const auto sprite = [&](const Rect& area, const Affine& transform, Color color) {
    const auto at = [&](int x, int y) { return vertex(transform(point(x, y)), area, point(x, y), color); };
    use(std::array{at(0, 0), at(area.width, 0), at(0, area.height), at(area.width, area.height)});
  };

  switch (command.kind) {
    case Command::Kind::sprite:
      return sprite(image.area(), command.transform, tint);
    case Command::Kind::rects:
      for (const Rect& rect : list.rects(command)) {
        const Rect part = intersection(rect, {0, 0, max_image_length, max_image_length});
        if (part.empty()) continue;
        sprite({0, 0, 1, 1}, {point(part.width, 0), point(0, part.height), point(part.x, part.y)}, tint);
      }
      return;
    case Command::Kind::triangles:
      for (auto rest = list.vertices(command); !rest.empty(); rest = rest.subspan(3)) {
        const auto at = [&](const Vertex& each) {
          return vertex(each.position, image.area(), each.texel, multiplied(tint, each.color));
        };
        use(std::array{at(rest[0]), at(rest[1]), at(rest[2])});
      }
      return;
    case Command::Kind::tiles:  // Each has its own image, so a device takes them one by one, as sprites.
    case Command::Kind::post_process:
      return;
    case Command::Kind::particles: {
      const ParticleBatch& batch = list.batch(command);
      for (std::size_t i = 0; i < batch.x.size(); ++i) {
        const ParticleQuad quad = particle_quad(batch, i);
        sprite(quad.area, quad.transform, particle_tint(batch, i, tint));
      }
    }
  }
}

}  // namespace kagari
