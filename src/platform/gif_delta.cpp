#include "platform/gif_delta.hpp"

#include <algorithm>
#include <utility>

namespace kagari::platform {
namespace {

constexpr std::uint32_t nothing = 0xFF000000;
/// A still pixel is sent again only if it is further off than this, which is 3 levels in each channel.
constexpr int visible_distance = 27;

}  // namespace

void GifDelta::collect_stale_pixels(const Image& frame) {
  stale_.clear();
  std::uint32_t pixel = 0;
  for (int y = 0; y < frame.height(); ++y) {
    const Color* row = frame.row(y);
    for (int x = 0; x < frame.width(); ++x, ++pixel) {
      const std::uint32_t rgb = row[x].argb & 0xFFFFFF;
      const bool changed = std::exchange(wanted_[pixel], rgb) != rgb;
      if (rgb != shown_[pixel] && (changed || color_distance(rgb, shown_[pixel]) > visible_distance)) {
        stale_.push_back({rgb, pixel});
      }
    }
  }
}

GifPatch& GifDelta::patch_for(const Image& frame) {
  const std::size_t count = static_cast<std::size_t>(frame.width()) * frame.height();
  wanted_.resize(count, nothing);
  shown_.resize(count, nothing);
  collect_stale_pixels(frame);

  patch_.palette.clear();
  patch_.indices.assign(count, GifPatch::unchanged);
  int left = frame.width();
  int top = frame.height();
  int right = 0;
  int bottom = 0;
  for (const PaletteEntry& entry : choose_palette(stale_, GifPatch::unchanged)) {
    for (const auto& [rgb, pixel] : entry.samples) {
      if (shown_[pixel] != nothing && color_distance(rgb, shown_[pixel]) <= color_distance(rgb, entry.rgb))
        continue;
      shown_[pixel] = entry.rgb;
      patch_.indices[pixel] = static_cast<std::uint8_t>(patch_.palette.size());
      const int x = static_cast<int>(pixel) % frame.width();
      const int y = static_cast<int>(pixel) / frame.width();
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = std::max(bottom, y + 1);
    }
    patch_.palette.push_back(entry.rgb);
  }
  patch_.area = right > 0 ? Rect{left, top, right - left, bottom - top} : Rect{0, 0, 1, 1};
  return patch_;
}

}  // namespace kagari::platform
