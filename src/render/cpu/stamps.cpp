#include "render/cpu/stamps.hpp"

#include <algorithm>
#include <cmath>

#include "render/cpu/shape.hpp"

namespace kagari::cpu {
namespace {

// More than this for one image would push the destination out of the processor's cache.
constexpr long long most_pixels_an_image = 1 << 18;
constexpr std::size_t most_pixels_held = 1 << 22;
constexpr std::uint64_t idle_renders = 600;

// Calls `use(x, y, color)` for each pixel of stamp `index`, before trimming.
template <typename Use>
void trace(const ParticleBatch& batch, int steps, int index, Filter filter, Pixmap& scratch, const Use& use) {
  const Band band{scratch.edit(),   scratch.stride(), scratch.width(), scratch.height(), 0,
                  scratch.height(), {filter, filter}};
  fill(band, band.area(), {colors::clear, blends::none});
  const int row = index / steps;
  const Vec2 shift = Vec2{static_cast<float>(index % steps), static_cast<float>(row % steps)} / pixel_steps;
  draw_sprite(band, *batch.image.pixmap(), frame_area(batch, row / steps), Affine::translation(shift),
              {.blend = blends::none});
  for (int y = 0; y < band.height; ++y) {
    for (int x = 0; x < band.width; ++x) {
      if (band.row(y)[x].alpha() != 0) use(x, y, band.row(y)[x]);
    }
  }
}

Stamps make_stamps(const ParticleBatch& batch, int steps, Filter filter) {
  const Rect frame = frame_area(batch, 0);
  Stamps stamps{.steps = steps, .frames = batch.sheet_columns * batch.sheet_rows};
  const int count = stamps.frames * steps * steps;
  Pixmap scratch(frame.width + 1, frame.height + 1, colors::clear);

  int left = scratch.width();
  int top = scratch.height();
  int right = 0;
  int bottom = 0;
  for (int index = 0; index < count; ++index) {
    trace(batch, steps, index, filter, scratch, [&](int x, int y, Color /*color*/) {
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = std::max(bottom, y + 1);
    });
  }
  stamps.area = right == 0 ? Rect{0, 0, 1, 1} : Rect{left, top, right - left, bottom - top};
  stamps.stride = stamps.tiny() ? Stamps::tiny_side : stamps.area.width;
  stamps.size = stamps.stride * (stamps.tiny() ? Stamps::tiny_side : stamps.area.height);
  stamps.pixels.assign(static_cast<std::size_t>(stamps.size) * count, colors::clear);
  for (int index = 0; index < count; ++index) {
    trace(batch, steps, index, filter, scratch, [&](int x, int y, Color color) {
      stamps.pixels[index * stamps.size + (y - top) * stamps.stride + (x - left)] = color;
    });
  }
  return stamps;
}

}  // namespace

bool lies_on_pixels(const ParticleBatch& batch) {
  return is_upright(batch) && batch.snap &&
         batch.offset == Vec2{std::floor(batch.offset.x), std::floor(batch.offset.y)};
}

bool can_stamp(const ParticleBatch& batch) {
  const int steps = lies_on_pixels(batch) ? 1 : pixel_steps;
  const Rect& area = batch.image.area();
  const long long pixels =
      1LL * (area.width + batch.sheet_columns) * (area.height + batch.sheet_rows) * steps * steps;
  return is_upright(batch) && pixels <= most_pixels_an_image &&
         std::max(area.width, area.height) < max_image_side;
}

const Stamps* StampCache::find(const ParticleBatch& batch, Filter filter) {
  const int steps = lies_on_pixels(batch) ? 1 : pixel_steps;
  const Rect& area = batch.image.area();
  const Pixmap& pixmap = *batch.image.pixmap();
  const Key key{pixmap.id(), pixmap.revision(),   area.x,           area.y, area.width,
                area.height, batch.sheet_columns, batch.sheet_rows, steps,  filter};
  if (latest_ == nullptr || latest_->first != key) latest_ = &*entries_.try_emplace(key).first;
  Entry& entry = latest_->second;
  entry.last_used = frame_;
  if (entry.made) return &entry.stamps;

  // Making a stamp costs about as much as drawing a few particles without one.
  entry.particles += batch.x.size();
  const auto count = static_cast<std::size_t>(batch.sheet_columns) * batch.sheet_rows * steps * steps;
  if (entry.particles < 8 * count || held_pixels_ > most_pixels_held) return nullptr;
  entry.stamps = make_stamps(batch, steps, filter);
  entry.made = true;
  held_pixels_ += entry.stamps.pixels.size();
  return &entry.stamps;
}

void StampCache::end_frame() {
  const bool crowded = held_pixels_ > most_pixels_held || entries_.size() > 4096;
  latest_ = nullptr;
  std::erase_if(entries_, [&](const auto& pair) {
    if (frame_ - pair.second.last_used <= (crowded ? 0 : idle_renders)) return false;
    held_pixels_ -= pair.second.stamps.pixels.size();
    return true;
  });
  ++frame_;
}

}  // namespace kagari::cpu
