// What a Canvas does to a draw call that has a shader.
#include <algorithm>

#include "kagari/render/canvas.hpp"
#include "render/shader/retouch.hpp"

namespace kagari {
namespace {

const std::optional<hlsl::Retouch>& retouch_of(const Paint& paint) {
  return hlsl::Binding::of(*paint.shading).retouch;
}

Paint without_shading(Paint paint) {
  paint.shading = nullptr;
  return paint;
}

Vec2 both_ways(int margin) { return {static_cast<float>(margin), static_cast<float>(margin)}; }

}  // namespace

bool Canvas::is_its_own_texture() const {
  const auto is_own = [&](const Image& texture) { return texture.pixmap() == image_.pixmap(); };
  for (std::size_t i = 0; i < queue_.size(); ++i) {
    const auto& shading = queue_[i].paint.shading;
    if (shading && std::ranges::any_of(hlsl::Binding::of(*shading).textures, is_own)) return true;
  }
  return false;
}

void Canvas::queue_shaded(const Image& image, Affine transform, const Paint& paint, float z) {
  if (!image || !retouch_of(paint)) return queue_.add_sprite(readable(image), transform, paint, z);

  // A picture that fills the canvas has no outside to spread into, and must not fade at its edges.
  const Vec2 far_corner = transform(image.size());
  const bool fills = transform.x_axis.y == 0 && transform.y_axis.x == 0 && transform.origin.x <= 0 &&
                     transform.origin.y <= 0 && far_corner.x >= image_.size().x &&
                     far_corner.y >= image_.size().y;
  const int margin = fills ? 0 : hlsl::reach_of(*retouch_of(paint));
  transform.origin = transform(-both_ways(margin));
  queue_.add_sprite(hlsl::retouched(*retouch_of(paint), image, {.margin = margin}), transform,
                    without_shading(paint), z);
}

std::span<Vertex> Canvas::queue_shaded(const Image& image, std::span<const Vertex> vertices,
                                       const Paint& paint, float z) {
  if (!image || !retouch_of(paint)) return queue_.add_triangles(readable(image), vertices, paint, z);
  return queue_.add_triangles(hlsl::retouched(*retouch_of(paint), image, {}), vertices,
                              without_shading(paint), z);
}

void Canvas::queue_shaded(ParticleBatch batch, const Paint& paint, float z) {
  if (!batch.image || batch.x.empty() || !retouch_of(paint)) {
    return queue_.add_particles(std::move(batch), paint, z);
  }
  const int margin = hlsl::reach_of(*retouch_of(paint));
  batch.image =
      hlsl::retouched(*retouch_of(paint), batch.image, {batch.sheet_columns, batch.sheet_rows, margin});
  batch.anchor += both_ways(margin);
  batch.pivot += both_ways(margin);
  queue_.add_particles(std::move(batch), without_shading(paint), z);
}

}  // namespace kagari
