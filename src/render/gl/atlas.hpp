#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "kagari/image/image.hpp"
#include "render/gl/context.hpp"

namespace kagari::gl {

/// One texture that holds the small images that do not change, so that one call can draw them all.
class Atlas {
 public:
  static constexpr int side =
      2000;  ///< Not a power of two, whose rows would contend for a software driver's cache.
  static constexpr Vec2 size{side, side};

  /// Takes a Pixmap's texture coordinates to the atlas's.
  struct Place {
    Vec2 corner;
    Vec2 extent;

    Vec2 operator()(Vec2 texel) const { return corner + Vec2{texel.x * extent.x, texel.y * extent.y}; }
  };

  /// Null if the image needs a texture of its own. No image is white. The result lasts until `end_pass`.
  const Place* find(const Image& image);
  void bind() const { glBindTexture(GL_TEXTURE_2D, *texture_); }
  /// Starts afresh if it is full, mostly of what is no longer drawn.
  void end_pass();

 private:
  struct Entry {
    Place place;
    std::uint64_t revision;
    std::uint64_t last_used;
  };
  struct Shelf {
    int top;
    int height;
    int filled = 0;
  };

  std::optional<Rect> allocate(int width, int height);
  void upload(const Pixmap& pixmap, const Rect& area);

  std::optional<Object> texture_;
  std::unordered_map<std::uint64_t, Entry> entries_;  ///< By the Pixmap's id.
  std::vector<Shelf> shelves_;
  std::vector<Color> padded_;
  std::uint64_t pass_ = 0;
  bool is_full_ = false;
};

}  // namespace kagari::gl
