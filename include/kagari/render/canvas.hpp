#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "kagari/render/draw_list.hpp"
#include "kagari/render/renderer.hpp"

namespace kagari {

/// What a canvas looks at: the point p is drawn at (p - origin) * zoom.
struct View {
  Vec2 origin;  ///< DXRuby's ox and oy.
  float zoom = 1;
};

/// A picture and the queue of what will be drawn on it: the screen, or a render target. Draw calls take the
/// view at once and read their images at `render`. Lower z is further back; ties keep the order of the calls.
class Canvas {
 public:
  /// The most cells in the grid of one `draw_morph`.
  static constexpr int max_morph_cells = 1 << 18;

  Canvas(int width, int height, Color background = colors::black);

  Color background;
  Filters filters;
  View view;

  [[nodiscard]] int width() const { return image_.width(); }
  [[nodiscard]] int height() const { return image_.height(); }
  /// The picture as last rendered.
  [[nodiscard]] const Image& image() const { return image_; }

  void draw(const Image& image, Vec2 top_left, const Paint& paint = {}, float z = 0);
  void draw(const Image& image, const Affine& transform, const Paint& paint = {}, float z = 0);
  /// Three vertices for each triangle. With no image they are filled with their colours.
  void draw_triangles(const Image& image, std::span<const Vertex> vertices, const Paint& paint = {},
                      float z = 0);
  /// Stretches an image between four corners, clockwise from the top left, over a grid of cells.
  void draw_morph(const Image& image, const std::array<Vec2, 4>& corners, int columns, int rows,
                  const Paint& paint = {}, float z = 0);
  /// As `draw` for each tile, but quicker. Throws InvalidArgument for an index past the last image.
  void draw_tiles(std::span<const Image> images, std::span<const Tile> tiles, float z = 0);
  void draw_particles(ParticleBatch batch, const Paint& paint = {}, float z = 0);

  /// Shapes take whole pixels, include both ends, and cover no pixel twice.
  void draw_line(int x1, int y1, int x2, int y2, Color color, float z = 0);
  /// As DXRuby's, which aims one pixel past the greater end of each axis, and so can land one pixel off.
  void draw_dxruby_line(int x1, int y1, int x2, int y2, Color color, float z = 0);
  void draw_box(int x1, int y1, int x2, int y2, Color color, float z = 0);
  void draw_box_fill(int x1, int y1, int x2, int y2, Color color, float z = 0);
  void draw_circle(int x, int y, int radius, Color color, float z = 0);
  void draw_circle_fill(int x, int y, int radius, Color color, float z = 0);

  /// Clears the picture to the background, draws the queue and empties it.
  void render(Renderer& renderer = default_renderer());
  /// Fills the picture with the background at once, and leaves the queue alone.
  void clear();
  /// Drops the picture and the queue.
  void resize(int width, int height);

  /// What is drawn from now on goes in front of all that is queued, whatever its z.
  void start_layer() { queue_.start_layer(); }
  /// Protects what is queued so far from `discard`.
  void decide() { decided_ = queue_.size(); }
  /// Drops what was queued since `decide`.
  void discard() { queue_.truncate(decided_); }
  /// Drops the whole queue, decided or not.
  void drop_queue();
  [[nodiscard]] const DrawList& queue() const { return queue_; }

 private:
  struct Line;

  [[nodiscard]] Vec2 to_screen(Vec2 point) const { return (point - view.origin) * view.zoom; }
  [[nodiscard]] Image readable(const Image& source) const;
  void queue_line(const Line& line, Color color, float z);
  [[nodiscard]] bool is_its_own_texture() const;
  void queue_shaded(const Image& image, Affine transform, const Paint& paint, float z);
  std::span<Vertex> queue_shaded(const Image& image, std::span<const Vertex> vertices, const Paint& paint,
                                 float z);
  void queue_shaded(ParticleBatch batch, const Paint& paint, float z);
  void draw_ring(int x, int y, int radius, int hole, Color color, float z);
  void add_block(double left, double top, double right, double bottom);
  void queue_blocks(Color color, float z);

  Image image_;
  DrawList queue_;
  std::size_t decided_ = 0;
  std::vector<Rect> blocks_;
};

}  // namespace kagari
