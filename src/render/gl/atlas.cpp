#include "render/gl/atlas.hpp"

#include <algorithm>

namespace kagari::gl {
namespace {

constexpr int longest_member = 258;  // 256, with a clear border.
constexpr std::uint64_t passes_between_reviews = 512;

Vec2 share_of(int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)} / Atlas::side; }

}  // namespace

const Atlas::Place* Atlas::find(const Image& image) {
  static const Image white(1, 1, colors::white);
  const Pixmap& pixmap = *(image ? image : white).pixmap();
  if (pixmap.is_target() || std::max(pixmap.width(), pixmap.height()) > longest_member) return nullptr;
  auto found = entries_.find(pixmap.id());
  if (found == entries_.end()) {
    if (pixmap.texture() != nullptr) return nullptr;
    const std::optional<Rect> area = allocate(pixmap.width() + 2, pixmap.height() + 2);
    if (!area) return nullptr;
    upload(pixmap, *area);
    const Place place{share_of(area->x + 1, area->y + 1), share_of(pixmap.width(), pixmap.height())};
    found = entries_.emplace(pixmap.id(), Entry{place, pixmap.revision(), pass_}).first;
  }
  // Overwriting what an earlier draw may still be reading would make the driver wait.
  if (found->second.revision != pixmap.revision()) return nullptr;
  found->second.last_used = pass_;
  return &found->second.place;
}

std::optional<Rect> Atlas::allocate(int width, int height) {
  const int rounded = (height + 7) / 8 * 8;
  auto shelf = std::ranges::find_if(
      shelves_, [&](const Shelf& each) { return each.height == rounded && each.filled + width <= side; });
  if (shelf == shelves_.end()) {
    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    if (top + rounded > side) {
      is_full_ = true;
      return std::nullopt;
    }
    shelf = shelves_.insert(shelf, {top, rounded});
  }
  shelf->filled += width;
  return Rect{shelf->filled - width, shelf->top, width, height};
}

// The edge is repeated all round, so that filtering clamps there as it would in a texture of its own.
void Atlas::upload(const Pixmap& pixmap, const Rect& area) {
  padded_.clear();
  for (int y = -1; y <= pixmap.height(); ++y) {
    const Color* row = pixmap.pixels() +
                       static_cast<std::ptrdiff_t>(std::clamp(y, 0, pixmap.height() - 1)) * pixmap.stride();
    padded_.push_back(row[0]);
    padded_.insert(padded_.end(), row, row + pixmap.width());
    padded_.push_back(row[pixmap.width() - 1]);
  }
  const bool is_new = !texture_;
  if (is_new) texture_.emplace(Object::Kind::texture);
  bind();
  if (is_new) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                  padded_.data());
  traffic().uploaded_bytes += sizeof(Color) * padded_.size();
}

void Atlas::end_pass() {
  if (++pass_ % passes_between_reviews != 0 || !is_full_) return;
  float idle = 0;
  float all = 0;
  for (const auto& [id, entry] : entries_) {
    const float area = entry.place.extent.x * entry.place.extent.y;
    all += area;
    if (pass_ - entry.last_used > passes_between_reviews / 2) idle += area;
  }
  if (idle < all / 2) return;
  entries_.clear();
  shelves_.clear();
  texture_.reset();
  is_full_ = false;
}

}  // namespace kagari::gl
