#include "render/passes.hpp"

#include <algorithm>

#include "render/whole_pixels.hpp"

namespace kagari {
namespace {

bool is_idle(const Image& image) { return image.pixmap().use_count() == 1; }

}  // namespace

void Passes::draw(const RenderPass& pass) {
  try {
    device_->draw(pass);
  } catch (const Unsupported&) {
    if (!fallback_) fallback_ = make_cpu_device();
    fallback_->draw(pass);
  }
}

Image Passes::draw_spare(int width, int height) {
  Image target = spare(width, height);
  draw({list, 0, list.size(), *target.pixmap(), colors::clear, {}});
  list.truncate(0);
  return target;
}

void Passes::note_opaque(const Image& target) {
  std::shift_right(opaque_.begin(), opaque_.end(), 1);
  opaque_[0] = {target.pixmap()->id(), target.pixmap()->revision()};
}

bool Passes::is_opaque(const Image& image) const {
  const Pixmap& pixmap = *image.pixmap();
  return pixmap.is_target() && is_whole_pixmap(image) && pixmap.revision() > 0 &&
         std::ranges::count(opaque_, std::pair{pixmap.id(), pixmap.revision()}) > 0;
}

Image Passes::spare(int width, int height) {
  for (Spare& spare : spares_) {
    if (!is_idle(spare.image) || spare.image.bounds() != Rect{0, 0, width, height}) continue;
    spare.idle_renders = 0;
    return spare.image;
  }
  // Sizes that never come again must not pile up within one render.
  constexpr std::size_t most_spares = 48;
  if (spares_.size() >= most_spares) spares_.erase(spares_.begin());
  spares_.push_back({Image(width, height)});
  spares_.back().image.pixmap()->make_target();
  return spares_.back().image;
}

void Passes::keep(const Image& target) {
  std::erase_if(spares_, [&](const Spare& spare) { return spare.image.pixmap() == target.pixmap(); });
}

bool Passes::recycle(const Image& target) {
  if (!is_idle(target)) return false;
  spares_.push_back({target});
  return true;
}

void Passes::end_render() {
  constexpr std::size_t budget = 64 << 20;  // bytes
  list.truncate(0);
  std::size_t held = 0;
  for (Spare& spare : spares_) {
    held += spare.image.pixmap()->bytes();
    ++spare.idle_renders;
  }
  const int patience = held > budget ? 2 : 240;
  std::erase_if(spares_, [&](const Spare& spare) { return spare.idle_renders > patience; });
}

}  // namespace kagari
