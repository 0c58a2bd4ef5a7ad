#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "kagari/core/color.hpp"
#include "kagari/core/column.hpp"
#include "kagari/core/geometry.hpp"

namespace kagari {

/// The side of the largest square image.
inline constexpr int max_image_side = 8192;
/// An image with no more pixels than that square may be this long, as a scrolling stage is.
inline constexpr int max_image_length = 32767;

/// Throws an Error, naming the size, unless an image can have it.
void check_image_size(long long width, long long height);

class Image;

/// A block of pixels, which several Images may share. It is what a Device treats as one texture.
class Pixmap {
 public:
  /// Spare pixels after each row. SIMD code may read them, and write back what it read. It may also read
  /// one spare row after the last.
  static constexpr int row_slack = 16;

  /// A device's own copy of the pixels.
  class Texture {
   public:
    virtual ~Texture() = default;
    /// Copies the picture back into `pixels`, whose rows are `stride` pixels apart.
    virtual void read_back(Color* pixels, int stride) = 0;
  };

  /// The size goes through check_image_size.
  Pixmap(int width, int height, Color color);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Pixels from one row to the next.
  [[nodiscard]] int stride() const { return stride_; }
  /// The memory that the pixels take.
  [[nodiscard]] std::size_t bytes() const { return sizeof(Color) * stride_ * (height_ + 1); }
  /// Unique in the process. With `revision`, which each `edit` raises, it keys caches.
  [[nodiscard]] std::uint64_t id() const { return id_; }
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] const Color* pixels() const {
    read_back();
    return pixels_.data();
  }
  [[nodiscard]] Color* edit() {
    read_back();
    if (snapshot_) fill_snapshot();
    ++revision_;
    return pixels_.data();
  }
  /// Says that all the pixels are about to be replaced, so that none need be read back.
  void discard();

  /// An Image that stays empty until the pixels next change, and then holds them as they were.
  [[nodiscard]] std::shared_ptr<const Image> snapshot();

  /// Whether devices draw on it. What is derived from a target is made by passes, not from its pixels.
  [[nodiscard]] bool is_target() const { return is_target_; }
  void make_target() { is_target_ = true; }

  [[nodiscard]] Texture* texture() const { return texture_.get(); }
  void set_texture(std::unique_ptr<Texture> texture);
  /// Says that the picture is now in the texture alone.
  void texture_drawn() { texture_is_newer_ = texture_ != nullptr; }
  /// Fetches a picture that is in the texture alone. Asking for pixels does this, and nothing else does.
  void read_back() const {
    if (texture_is_newer_) fetch_texture();
  }

 private:
  void fetch_texture() const;
  void fill_snapshot();

  int width_;
  int height_;
  int stride_;
  std::uint64_t id_;
  std::uint64_t revision_ = 0;
  mutable Column<Color> pixels_;
  mutable bool texture_is_newer_ = false;
  bool is_target_ = false;
  std::unique_ptr<Texture> texture_;
  std::shared_ptr<Image> snapshot_;
};

/// A handle to a rectangle of a Pixmap. Copies of the handle share the pixels; `copy` makes new ones.
class Image {
 public:
  /// No image: false in a condition, with a size of 0.
  Image() = default;
  Image(int width, int height, Color color = colors::clear);

  explicit operator bool() const { return pixmap_ != nullptr; }
  [[nodiscard]] int width() const { return area_.width; }
  [[nodiscard]] int height() const { return area_.height; }
  [[nodiscard]] Vec2 size() const { return {static_cast<float>(width()), static_cast<float>(height())}; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width(), height()}; }

  /// For y inside the image.
  [[nodiscard]] const Color* row(int y) const { return pixmap_->pixels() + offset_of(y); }
  [[nodiscard]] Color* edit_row(int y) { return pixmap_->edit() + offset_of(y); }

  /// Clear outside the image.
  [[nodiscard]] Color pixel(int x, int y) const { return contains(x, y) ? row(y)[x] : colors::clear; }
  /// Ignored outside the image.
  void set_pixel(int x, int y, Color color) {
    if (contains(x, y)) edit_row(y)[x] = color;
  }
  [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height(); }

  /// A part of this image that shares its pixels. Throws an Error unless it lies inside.
  [[nodiscard]] Image view(const Rect& part) const;
  [[nodiscard]] Image copy() const;

  [[nodiscard]] const std::shared_ptr<Pixmap>& pixmap() const { return pixmap_; }
  /// Where this image lies in its Pixmap.
  [[nodiscard]] const Rect& area() const { return area_; }

 private:
  [[nodiscard]] std::ptrdiff_t offset_of(int y) const {
    return static_cast<std::ptrdiff_t>(area_.y + y) * pixmap_->stride() + area_.x;
  }

  std::shared_ptr<Pixmap> pixmap_;
  Rect area_;
};

/// Whether two images have the same size and colours.
[[nodiscard]] bool same_pixels(const Image& a, const Image& b);

}  // namespace kagari
