#include "kagari/image/image.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

std::string size_text(long long width, long long height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

int checked_stride(int width, int height) {
  check_image_size(width, height);
  constexpr int cache_line = 16;
  return (width + Pixmap::row_slack + cache_line - 1) / cache_line * cache_line;
}

std::uint64_t next_id() {
  static std::atomic<std::uint64_t> last{0};
  return ++last;
}

}  // namespace

void check_image_size(long long width, long long height) {
  const auto [shorter, longer] = std::minmax(width, height);
  if (shorter >= 1 && longer <= max_image_length && shorter * longer <= 1LL * max_image_side * max_image_side)
    return;
  throw Error("an image of " + size_text(width, height) + " is impossible: each side must be from 1 to " +
              std::to_string(max_image_length) + ", and the area at most " +
              size_text(max_image_side, max_image_side));
}

Pixmap::Pixmap(int width, int height, Color color)
    : width_(width),
      height_(height),
      stride_(checked_stride(width, height)),
      id_(next_id()),
      pixels_(static_cast<std::size_t>(stride_) * (height + 1), color) {}

void Pixmap::discard() {
  if (snapshot_) fill_snapshot();
  texture_is_newer_ = false;
  ++revision_;
}

std::shared_ptr<const Image> Pixmap::snapshot() {
  static std::mutex mutex;  // Several threads may draw one image.
  const std::scoped_lock lock(mutex);
  if (!snapshot_) snapshot_ = std::make_shared<Image>();
  return snapshot_;
}

void Pixmap::fill_snapshot() {
  if (snapshot_.use_count() > 1) {
    *snapshot_ = Image(width_, height_);
    Pixmap& earlier = *snapshot_->pixmap();
    earlier.is_target_ = is_target_;
    earlier.revision_ = revision_;
    earlier.texture_ = std::move(texture_);
    earlier.texture_is_newer_ = std::exchange(texture_is_newer_, false);
    if (!earlier.texture_is_newer_) std::ranges::copy(pixels_, earlier.pixels_.begin());
  }
  snapshot_.reset();
}

void Pixmap::set_texture(std::unique_ptr<Texture> texture) {
  read_back();
  texture_ = std::move(texture);
}

void Pixmap::fetch_texture() const {
  texture_->read_back(pixels_.data(), stride_);
  texture_is_newer_ = false;
}

Image::Image(int width, int height, Color color)
    : pixmap_(std::make_shared<Pixmap>(width, height, color)), area_{0, 0, width, height} {}

Image Image::view(const Rect& part) const {
  if (part.empty() || intersection(part, bounds()) != part) {
    throw Error("the " + size_text(part.width, part.height) + " area at (" + std::to_string(part.x) + ", " +
                std::to_string(part.y) + ") is not inside the " + size_text(width(), height()) + " image");
  }
  Image result = *this;
  result.area_ = {area_.x + part.x, area_.y + part.y, part.width, part.height};
  return result;
}

Image Image::copy() const {
  if (!*this) return {};
  Image result(width(), height());
  for (int y = 0; y < height(); ++y) std::copy_n(row(y), width(), result.edit_row(y));
  return result;
}

bool same_pixels(const Image& a, const Image& b) {
  if (a.bounds() != b.bounds()) return false;
  for (int y = 0; y < a.height(); ++y) {
    if (!std::equal(a.row(y), a.row(y) + a.width(), b.row(y))) return false;
  }
  return true;
}

}  // namespace kagari
