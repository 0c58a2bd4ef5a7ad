#include "render/cpu/particles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "render/cpu/shape.hpp"

namespace kagari::cpu {

void draw_particles(const Band& band, const ParticleBatch& batch, const Material& material,
                    const RowPairs* pairs) {
  const Rect frame = frame_area(batch, 0);
  const Vec2 far_corner{std::max(batch.pivot.x, static_cast<float>(frame.width) - batch.pivot.x),
                        std::max(batch.pivot.y, static_cast<float>(frame.height) - batch.pivot.y)};
  const float radius = length(far_corner);
  const float zoom = std::abs(batch.zoom);
  const float middle = static_cast<float>(band.top + band.bottom) / 2;
  // Snapping and rounding move a particle by a pixel or so.
  const float half_height = static_cast<float>(band.bottom - band.top) / 2 + zoom + 1;

  // A transform is a long chain of steps, and the processor overlaps them when several are made together.
  std::array<std::pair<std::size_t, ParticleQuad>, 16> placed;
  for (std::size_t next = 0; next < batch.x.size();) {
    std::size_t count = 0;
    for (; next < batch.x.size() && count < placed.size(); ++next) {
      const Vec2 scale = particle_scale(batch, next);
      const float y = (batch.y[next] - batch.anchor.y + batch.pivot.y) * batch.zoom + batch.offset.y;
      const float reach = radius * zoom * std::max(std::abs(scale.x), std::abs(scale.y));
      if (std::abs(y - middle) < half_height + reach) placed[count++] = {next, particle_quad(batch, next)};
    }
    for (const auto& [i, quad] : std::span(placed).first(count)) {
      draw_sprite(band, *batch.image.pixmap(), quad.area, quad.transform,
                  {particle_tint(batch, i, material.tint), material.blend, material.silhouette}, pairs);
    }
  }
}

}  // namespace kagari::cpu
