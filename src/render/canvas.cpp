#include "kagari/render/canvas.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/image/edit.hpp"

namespace kagari {

Canvas::Canvas(int width, int height, Color background)
    : background(background), image_(width, height, background) {}

// A canvas drawn on itself shows its earlier picture.
Image Canvas::readable(const Image& source) const {
  return source.pixmap() == image_.pixmap() ? source.copy() : source;
}

void Canvas::draw(const Image& image, Vec2 top_left, const Paint& paint, float z) {
  draw(image, Affine::translation(top_left), paint, z);
}

void Canvas::draw(const Image& image, const Affine& transform, const Paint& paint, float z) {
  const Affine on_screen{transform.x_axis * view.zoom, transform.y_axis * view.zoom,
                         to_screen(transform.origin)};
  if (paint.shading) {
    queue_shaded(image, on_screen, paint, z);
  } else if (image.pixmap() == image_.pixmap()) {
    queue_.add_sprite(image.copy(), on_screen, paint, z);
  } else {
    queue_.add_sprite(image, on_screen, paint, z);
  }
}

void Canvas::draw_triangles(const Image& image, std::span<const Vertex> vertices, const Paint& paint,
                            float z) {
  const std::span<Vertex> queued = paint.shading ? queue_shaded(image, vertices, paint, z)
                                                 : queue_.add_triangles(readable(image), vertices, paint, z);
  for (Vertex& vertex : queued) vertex.position = to_screen(vertex.position);
}

void Canvas::draw_morph(const Image& image, const std::array<Vec2, 4>& corners, int columns, int rows,
                        const Paint& paint, float z) {
  if (columns < 1 || rows < 1 || columns > max_morph_cells / rows) {
    throw Error("a grid of " + std::to_string(columns) + "x" + std::to_string(rows) +
                " is impossible: it must have from 1 to " + std::to_string(max_morph_cells) + " cells");
  }
  const auto node = [&](int column, int row) {
    const float across = static_cast<float>(column) / static_cast<float>(columns);
    const float down = static_cast<float>(row) / static_cast<float>(rows);
    const Vec2 top = corners[0] + (corners[1] - corners[0]) * across;
    const Vec2 bottom = corners[3] + (corners[2] - corners[3]) * across;
    return Vertex{top + (bottom - top) * down, {image.size().x * across, image.size().y * down}};
  };
  std::vector<Vertex> vertices;
  vertices.reserve(static_cast<std::size_t>(columns) * rows * 6);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vertex top_right = node(column + 1, row);
      const Vertex bottom_left = node(column, row + 1);
      vertices.insert(vertices.end(), {node(column, row), top_right, bottom_left, top_right,
                                       node(column + 1, row + 1), bottom_left});
    }
  }
  draw_triangles(image, vertices, paint, z);
}

void Canvas::draw_tiles(std::span<const Image> images, std::span<const Tile> tiles, float z) {
  for (const Tile& tile : tiles) {
    if (tile.image >= images.size()) throw InvalidArgument("there is no image " + std::to_string(tile.image));
  }
  const auto is_plain = [&](const Image& image) { return image && image.pixmap() != image_.pixmap(); };
  if (view.zoom == 1 && std::ranges::all_of(images, is_plain)) {
    for (Tile& tile : queue_.add_tiles(images, tiles, z)) tile.top_left -= view.origin;
  } else {
    for (const Tile& tile : tiles) draw(images[tile.image], tile.top_left, {}, z);
  }
}

void Canvas::draw_particles(ParticleBatch batch, const Paint& paint, float z) {
  batch.image = readable(batch.image);
  batch.offset = to_screen(batch.offset);
  batch.zoom *= view.zoom;
  if (paint.shading) return queue_shaded(std::move(batch), paint, z);
  queue_.add_particles(std::move(batch), paint, z);
}

void Canvas::render(Renderer& renderer) {
  try {
    // A shader that reads this canvas must see its earlier picture.
    const Image target = is_its_own_texture() ? Image(width(), height()) : image_;
    queue_.sort();
    renderer.render(queue_, *target.pixmap(), background, filters);
    if (target.pixmap() != image_.pixmap()) copy_rect(image_, 0, 0, target, target.bounds());
  } catch (...) {
    drop_queue();
    throw;
  }
  drop_queue();
}

void Canvas::clear() {
  for (int y = 0; y < height(); ++y) std::fill_n(image_.edit_row(y), width(), background);
}

void Canvas::resize(int width, int height) {
  image_ = Image(width, height, background);
  drop_queue();
}

void Canvas::drop_queue() {
  decided_ = 0;
  discard();
}

}  // namespace kagari
