// What a Canvas does to a draw call that has a shader.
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

// A canvas that is its own shader's texture shows its earlier picture.
Paint Canvas::readable(const Paint& paint) const {
  const hlsl::Binding& binding = hlsl::Binding::of(*paint.shading);
  Paint result = paint;
  for (std::size_t i = 0; i < binding.textures.size(); ++i) {
    if (binding.textures[i].pixmap() != image_.pixmap()) continue;
    const auto shading = std::make_shared<Shading>(*result.shading);
    shading->set_texture(binding.effect->textures[i], image_.copy());
    result.shading = shading;
  }
  return result;
}

void Canvas::queue_shaded(const Image& image, Affine transform, const Paint& paint, float z) {
  if (!image || !retouch_of(paint)) return queue_.add_sprite(readable(image), transform, readable(paint), z);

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
  if (!image || !retouch_of(paint))
    return queue_.add_triangles(readable(image), vertices, readable(paint), z);
  return queue_.add_triangles(hlsl::retouched(*retouch_of(paint), image, {}), vertices,
                              without_shading(paint), z);
}

void Canvas::queue_shaded(ParticleBatch batch, const Paint& paint, float z) {
  if (!batch.image || batch.x.empty() || !retouch_of(paint)) {
    return queue_.add_particles(std::move(batch), readable(paint), z);
  }
  const int margin = hlsl::reach_of(*retouch_of(paint));
  batch.image =
      hlsl::retouched(*retouch_of(paint), batch.image, {batch.sheet_columns, batch.sheet_rows, margin});
  batch.anchor += both_ways(margin);
  batch.pivot += both_ways(margin);
  queue_.add_particles(std::move(batch), without_shading(paint), z);
}

}  // namespace kagari
