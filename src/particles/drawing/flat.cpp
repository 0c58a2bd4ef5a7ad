// Pictures that lie on the ground.
#include <algorithm>
#include <cmath>
#include <utility>

#include "particles/drawing/mesh.hpp"

namespace kagari::particles {
namespace {

constexpr float most_cells = 48;

// A device stretches a picture evenly over each triangle. In cells of this side, that is at most half a pixel
// from the true perspective.
float cell_side(const Plane& plane, Vec2 nearest) {
  const float size = plane.magnification(nearest.y);
  const float bend = plane.nearing * size * size * (1 + 2 * plane.nearing * size * std::abs(nearest.x));
  return std::max(std::sqrt(2 / std::max(bend, 1e-9F)), 4.0F);
}

}  // namespace

void Mesh::add_flat(const ParticleBatch& batch, const Store& store, const Plane& plane) {
  for (std::size_t i = 0; i < batch.x.size() && !full(); ++i) {
    const ParticleQuad quad = particle_quad(batch, i);
    const Vec2 middle = quad.transform(batch.pivot);
    const float size = plane.magnification(store[State::depth][i]);
    const Vec2 spot{(store[State::x][i] - store[State::home_x][i]) / size, store[State::depth][i]};
    // It is seen as it would be on the ground, however far above that it has risen.
    const Vec2 home = middle - plane.to_screen(spot);
    const auto on_ground = [&](Vec2 texel) { return spot + (quad.transform(texel) - middle) / size; };
    const auto seen = [&](Vec2 texel) { return home + plane.to_screen(on_ground(texel)); };
    const Vec2 whole = Vector<int>(quad.area.width, quad.area.height);
    if (std::isnan(middle.x) || !shows({seen({}), seen({whole.x, 0}), seen({0, whole.y}), seen(whole)}))
      continue;

    const Vec2 sides{length(quad.transform.x_axis) * whole.x / size,
                     length(quad.transform.y_axis) * whole.y / size};
    const float side = cell_side(plane, on_ground(whole / 2) + Vec2{0, std::max(sides.x, sides.y) / 2});
    const auto cells = [&](float length) {
      return static_cast<int>(std::max(1.0F, std::min(most_cells, std::ceil(length / side))));
    };
    const Vector<int> grid(cells(sides.x), cells(sides.y));
    const Vec2 corner = Vector<int>(quad.area.x - batch.image.area().x, quad.area.y - batch.image.area().y);
    const Color color = particle_tint(batch, i, colors::white);
    const auto vertex = [&](int column, int row) {
      const Vec2 texel{whole.x * static_cast<float>(column) / static_cast<float>(grid.x),
                       whole.y * static_cast<float>(row) / static_cast<float>(grid.y)};
      return Vertex{seen(texel), corner + texel, color};
    };
    for (int row = 0; row < grid.y; ++row) {
      Vertex top = vertex(0, row);
      Vertex bottom = vertex(0, row + 1);
      for (int column = 1; column <= grid.x && !full(); ++column) {
        const Vertex a = std::exchange(top, vertex(column, row));
        const Vertex b = std::exchange(bottom, vertex(column, row + 1));
        if (shows({a.position, b.position, top.position, bottom.position})) add_quad(a, b, top, bottom);
      }
    }
  }
}

}  // namespace kagari::particles
