#include "kagari/scene/animation.hpp"

#include <algorithm>
#include <string>

#include "kagari/scene/sprite.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

std::function<void(std::size_t)> showing_on(const Sprite& sprite, std::vector<Image> images,
                                            const AnimationDef& def) {
  return [address = sprite.address(), images = std::move(images), pivots = def.pivots](std::size_t index) {
    auto* target = dynamic_cast<Sprite*>(*address);
    if (target == nullptr) return;
    target->image = images[index];
    if (index >= pivots.size() || !pivots[index]) return;
    target->center_x = pivots[index]->x;
    target->center_y = pivots[index]->y;
  };
}

}  // namespace

Animation::Animation(Sprite& sprite, std::vector<Image> images, AnimationDef def)
    : Animation(sprite, images.size(), showing_on(sprite, images, def), def) {
  images_ = std::move(images);
}

Animation::Animation(Owner owner, std::size_t count, std::function<void(std::size_t)> show, AnimationDef def)
    : Task(std::move(owner)), show_(std::move(show)), def_(std::move(def)) {
  if (count == 0) throw InvalidArgument("an animation needs at least one image");
  if (def_.durations.empty()) def_.durations.assign(count, def_.frames);
  if (def_.durations.size() != count) {
    throw InvalidArgument("frames has " + std::to_string(def_.durations.size()) + " numbers for " +
                          std::to_string(count) + " images");
  }
  for (const double frames : def_.durations) scene::at_least(1, frames, "frames");
  go_to(0);
}

bool Animation::shows(const std::vector<Image>& images) const {
  return std::ranges::equal(images, images_, [](const Image& a, const Image& b) {
    return a.pixmap() == b.pixmap() && a.area() == b.area();
  });
}

void Animation::advance() {
  remaining_ -= 1;
  if (remaining_ > 0) return;
  if (index_ + 1 < def_.durations.size()) return go_to(index_ + 1);
  completed_ = !def_.loop;
  completed_ ? stop() : go_to(0);
  if (def_.on_end) def_.on_end();
}

void Animation::go_to(std::size_t index) {
  index_ = index;
  remaining_ += def_.durations[index];
  show_(index);
}

}  // namespace kagari
