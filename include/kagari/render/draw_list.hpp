#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "kagari/image/image.hpp"
#include "kagari/render/paint.hpp"
#include "kagari/render/particle_batch.hpp"

namespace kagari {

/// A corner of a textured triangle.
struct Vertex {
  Vec2 position;                ///< Destination pixels.
  Vec2 texel;                   ///< Pixels of the image, from its top-left corner.
  Color color = colors::white;  ///< Multiplies the tint.
};

/// One of several images, put somewhere as it is.
struct Tile {
  Vec2 top_left;
  std::uint32_t image = 0;  ///< An index into the images that come with it.
};

/// One thing to draw. A pixel is covered when its centre is inside; top and left edges count as inside.
struct Command {
  enum class Kind : std::uint8_t {
    sprite,     ///< `image` through `transform`.
    rects,      ///< DrawList::rects, filled with the tint.
    triangles,  ///< DrawList::vertices, three at a time, textured with `image`, or white without one.
    particles,  ///< DrawList::batch.
    tiles,      ///< DrawList::tiles, with the default Paint.
    /// Sends all that came before through the paint's shading. A Renderer makes it a sprite.
    post_process,
  };

  static constexpr Rect unclipped{0, 0, max_image_length, max_image_length};

  Kind kind = Kind::sprite;
  bool warped = false;  ///< Whether it was drawn through a zoomed or turned View.
  float z = 0;
  Paint paint;
  Image image;
  Affine transform;  ///< From image pixels to destination pixels.
  Rect clip = unclipped;
  std::uint32_t first = 0;  ///< Where the command's data starts in the list.
  std::uint32_t count = 0;
  std::uint32_t first_image = 0;  ///< These two are for tiles.
  std::uint32_t image_count = 0;
};

/// Commands in destination pixels, in the order of the calls. Images are read when the list is rendered.
class DrawList {
 public:
  /// The most commands, rects, vertices or tiles that may wait in one list; adding more throws an Error.
  static constexpr std::size_t max_size = std::size_t{1} << 22U;

  /// Sets these two fields of the commands that follow.
  void set_view(const Rect& clip, bool warped) {
    clip_ = clip;
    warped_ = warped;
  }

  void add_sprite(const Image& image, const Affine& transform, const Paint& paint, float z);
  void add_rects(std::span<const Rect> rects, const Paint& paint, float z);
  /// Returns the stored vertices, so that the caller can still move them.
  std::span<Vertex> add_triangles(const Image& image, std::span<const Vertex> vertices, const Paint& paint,
                                  float z);
  void add_particles(ParticleBatch batch, const Paint& paint, float z);
  /// Returns the stored tiles, likewise.
  std::span<Tile> add_tiles(std::span<const Image> images, std::span<const Tile> tiles, float z);
  void add_post_process(std::shared_ptr<const Shading> shading, float z);
  /// Has the last command draw its image as that is now, even if it changes before the list is rendered.
  void hold_image();

  /// What is added from now on is drawn in front of all that came before, whatever its z.
  void start_layer();
  /// Orders the commands of each layer by z, lowest first, keeping the order of ties, and puts in the images
  /// that were held.
  void sort();
  /// Drops all but the first `size` commands added. Memory is kept for the next frame.
  void truncate(std::size_t size);

  [[nodiscard]] std::size_t size() const { return commands_.size(); }
  /// In all the batches.
  [[nodiscard]] std::size_t particle_count() const;
  /// In drawing order after `sort`, else in the order added.
  [[nodiscard]] const Command& operator[](std::size_t i) const {
    return commands_[i < order_.size() ? static_cast<std::uint32_t>(order_[i]) : i];
  }
  [[nodiscard]] Command& operator[](std::size_t i) { return const_cast<Command&>(std::as_const(*this)[i]); }
  [[nodiscard]] std::span<const Rect> rects(const Command& command) const {
    return std::span(rects_).subspan(command.first, command.count);
  }
  [[nodiscard]] std::span<const Vertex> vertices(const Command& command) const {
    return std::span(vertices_).subspan(command.first, command.count);
  }
  [[nodiscard]] std::span<Vertex> vertices(const Command& command) {
    return std::span(vertices_).subspan(command.first, command.count);
  }
  [[nodiscard]] ParticleBatch& batch(const Command& command) { return batches_[command.first]; }
  [[nodiscard]] const ParticleBatch& batch(const Command& command) const { return batches_[command.first]; }
  [[nodiscard]] std::span<const Tile> tiles(const Command& command) const {
    return std::span(tiles_).subspan(command.first, command.count);
  }
  [[nodiscard]] std::span<const Image> tile_images(const Command& command) const {
    return std::span(tile_images_).subspan(command.first_image, command.image_count);
  }
  /// The image that a command draws, which may be none.
  [[nodiscard]] const Image& image(const Command& command) const {
    return command.kind == Command::Kind::particles ? batch(command).image : command.image;
  }
  [[nodiscard]] Image& image(Command& command) {
    return const_cast<Image&>(std::as_const(*this).image(command));
  }

 private:
  struct Held {
    std::size_t command;
    std::shared_ptr<const Image> snapshot;
  };

  Command& add(Command::Kind kind, const Paint& paint, float z);

  std::vector<Command> commands_;
  std::vector<std::uint64_t> order_;
  std::vector<std::size_t> layer_starts_;
  std::vector<Rect> rects_;
  std::vector<Vertex> vertices_;
  std::vector<ParticleBatch> batches_;
  std::vector<Tile> tiles_;
  std::vector<Image> tile_images_;
  std::vector<Held> held_;
  Rect clip_ = Command::unclipped;
  bool warped_ = false;
};

}  // namespace kagari
