#include "kagari/render/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/render/binding.hpp"

namespace kagari {
namespace {

Image blank_target(int width, int height, Color color) {
  Image image(width, height, color);
  image.pixmap()->make_target();
  return image;
}

// Neighbours get the very same edge, and it never runs through the centres of pixels, where rounding decides.
float shared_edge(float position) {
  constexpr float step = 1.0F / 64;
  const float edge = std::nearbyint(position / step) * step;
  return edge - std::floor(edge) == 0.5F ? edge - step : edge;
}

// Images that meet in the world must meet on the canvas too, or a floor of tiles shows cracks.
Affine warped(const View& view, const Affine& transform, Vec2 size) {
  const Vec2 origin = view.to_canvas(transform.origin);
  const Vec2 x_axis = view.offset_to_canvas(transform.x_axis);
  const Vec2 y_axis = view.offset_to_canvas(transform.y_axis);
  if (transform.x_axis.y != 0 || transform.y_axis.x != 0) return {x_axis, y_axis, origin};
  if (view.angle != 0) {
    const auto overlapping = [](Vec2 axis, float texels) {
      return axis * (1 + 1 / (256 * std::max(length(axis) * texels, 1.0F)));
    };
    return {overlapping(x_axis, size.x), overlapping(y_axis, size.y), origin};
  }
  const Vec2 last = view.to_canvas(transform(size));
  const Vec2 first{shared_edge(origin.x), shared_edge(origin.y)};
  return {
      {(shared_edge(last.x) - first.x) / size.x, 0}, {0, (shared_edge(last.y) - first.y) / size.y}, first};
}

// A batch cannot turn as a whole, so its positions are turned here.
void turn(ParticleBatch& batch, float degrees) {
  struct Turned {
    std::shared_ptr<const void> owner;
    std::vector<float> x;
    std::vector<float> y;
  };
  const std::size_t count = batch.x.size();
  const auto turned =
      std::make_shared<Turned>(Turned{batch.owner, std::vector<float>(count), std::vector<float>(count)});
  const Affine turning = Affine::about({}, batch.anchor - batch.pivot, degrees);
  for (std::size_t i = 0; i < count; ++i) {
    Vec2 corner = Vec2{batch.x[i], batch.y[i]} - batch.anchor;
    if (batch.snap) corner = {std::trunc(corner.x), std::trunc(corner.y)};
    const Vec2 position = turning(corner + batch.pivot);
    turned->x[i] = position.x;
    turned->y[i] = position.y;
  }
  batch.x = turned->x;
  batch.y = turned->y;
  batch.owner = turned;
  batch.snap = false;
  batch.common_angle += degrees;
}

}  // namespace

Canvas::Canvas(int width, int height, Color background)
    : background(background), image_(blank_target(width, height, background)) {}

Image Canvas::keep_picture(Renderer& renderer) const {
  Canvas copy(width(), height());
  copy.draw(image_, Vec2{}, {.blend = blends::none});
  copy.render(renderer);
  return copy.image_;
}

Area Canvas::visible_area() const {
  const Point size = Point(image_.size()) / view.zoom;
  if (view.angle == 0) return {view.origin, Point(view.origin) + size};
  const Point across = rotated(Point{size.x, 0}, -view.angle);
  const Point down = rotated(Point{0, size.y}, -view.angle);
  const auto corner = [&](const auto& pick) {
    return Point(view.origin) +
           Point{pick(across.x, 0.0) + pick(down.x, 0.0), pick(across.y, 0.0) + pick(down.y, 0.0)};
  };
  return {corner(std::ranges::min), corner(std::ranges::max)};
}

void Canvas::hold_if_filtered(const Paint& paint) {
  if (paint.shading && Binding::of(*paint.shading).filter) queue_.hold_image();
}

void Canvas::draw(const Image& image, Vec2 top_left, const Paint& paint, float z) {
  draw(image, Affine::translation(top_left), paint, z);
}

void Canvas::draw(const Image& image, const Affine& transform, const Paint& paint, float z) {
  if (!image) return;
  viewed_queue().add_sprite(image,
                            view.warps()
                                ? warped(view, transform, image.size())
                                : Affine{transform.x_axis, transform.y_axis, transform.origin - view.origin},
                            paint, z);
  hold_if_filtered(paint);
}

void Canvas::draw_triangles(const Image& image, std::span<const Vertex> vertices, const Paint& paint,
                            float z) {
  const Affine to_canvas = Affine::about({}, {}, view.angle, {view.zoom, view.zoom});
  for (Vertex& vertex : viewed_queue().add_triangles(image, vertices, paint, z))
    vertex.position = to_canvas(vertex.position - view.origin);
  hold_if_filtered(paint);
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
  if (!view.warps() && std::ranges::all_of(images, &Image::operator bool)) {
    for (Tile& tile : viewed_queue().add_tiles(images, tiles, z)) tile.top_left -= view.origin;
  } else {
    for (const Tile& tile : tiles) draw(images[tile.image], tile.top_left, {}, z);
  }
}

void Canvas::draw_particles(ParticleBatch batch, const Paint& paint, float z) {
  if (!batch.image || batch.x.empty()) return;
  if (view.angle != 0 && batch.y.size() == batch.x.size()) turn(batch, view.angle);
  batch.offset = view.to_canvas(batch.offset);
  batch.zoom *= view.zoom;
  batch.mip_levels = 1;
  viewed_queue().add_particles(std::move(batch), paint, z);
  hold_if_filtered(paint);
}

void Canvas::post_process(std::shared_ptr<const Shading> shading) {
  if (!shading) return;
  start_layer();
  queue_.set_view(Command::unclipped, false);
  queue_.add_post_process(std::move(shading), 0);
  start_layer();
}

void Canvas::post_process(std::shared_ptr<const Shading> shading, float z) {
  if (!shading) return;
  if (!view.clip || !intersection(*view.clip, image_.bounds()).empty())
    viewed_queue().add_post_process(std::move(shading), z);
}

void Canvas::render(Renderer& renderer) {
  try {
    queue_.sort();
    renderer.render(queue_, image_, background, filters);
  } catch (...) {
    drop_queue();
    throw;
  }
  drop_queue();
}

void Canvas::clear() {
  image_.pixmap()->discard();
  for (int y = 0; y < height(); ++y) std::fill_n(image_.edit_row(y), width(), background);
}

void Canvas::resize(int width, int height) {
  image_ = blank_target(width, height, background);
  drop_queue();
}

void Canvas::drop_queue() {
  decided_ = 0;
  discard();
}

}  // namespace kagari
