#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kagari/render/draw_list.hpp"
#include "kagari/render/renderer.hpp"

namespace kagari {

/// What a canvas looks at: the point p is drawn at rotated((p - origin) * zoom, angle).
struct View {
  Vec2 origin;  ///< The point at the canvas's top-left corner: DXRuby's ox and oy.
  float zoom = 1;
  float angle = 0;           ///< Degrees that the picture turns clockwise, about that corner.
  std::optional<Rect> clip;  ///< Nothing is drawn outside it. In canvas pixels, so it does not turn.

  /// Whether it does more than move the picture.
  [[nodiscard]] bool warps() const { return zoom != 1 || angle != 0; }
  [[nodiscard]] Vec2 to_canvas(Vec2 point) const { return offset_to_canvas(point - origin); }
  [[nodiscard]] Vec2 offset_to_canvas(Vec2 offset) const {
    return angle == 0 ? offset * zoom : rotated(offset * zoom, angle);
  }
};

/// An upright box in the world.
struct Area {
  Point low;
  Point high;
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
  /// A copy of that picture, made by a pass, so that it stays on the device.
  [[nodiscard]] Image keep_picture(Renderer& renderer = default_renderer()) const;
  /// A box that holds all that the view can show, whatever its clip.
  [[nodiscard]] Area visible_area() const;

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

  /// Sends the background and all that is queued so far through a shader. What follows is drawn over that.
  void post_process(std::shared_ptr<const Shading> shading);
  /// The same for just what lies behind z and inside `view.clip`, whether it is drawn before or after.
  void post_process(std::shared_ptr<const Shading> shading, float z);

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

  /// The queue, set to the view.
  DrawList& viewed_queue() {
    queue_.set_view(view.clip.value_or(Command::unclipped), view.warps());
    return queue_;
  }
  void hold_if_filtered(const Paint& paint);
  void queue_line(const Line& line, Color color, float z);
  void draw_ring(int x, int y, int radius, int hole, Color color, float z);
  void add_block(double left, double top, double right, double bottom);
  void queue_blocks(Color color, float z);

  Image image_;
  DrawList queue_;
  std::size_t decided_ = 0;
  std::vector<Rect> blocks_;
  std::vector<Vertex> turned_blocks_;
};

}  // namespace kagari
