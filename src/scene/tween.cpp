#include "kagari/scene/tween.hpp"

#include <algorithm>
#include <cmath>

#include "scene/checks.hpp"

namespace kagari {

Color mix(Color from, Color to, double share) {
  const auto channel = [&](int start, int goal) {
    return static_cast<int>(std::lround(scene::clamped(mix<double>(start, goal, share), 0, 255)));
  };
  return Color::from_argb(channel(from.alpha(), to.alpha()), channel(from.red(), to.red()),
                          channel(from.green(), to.green()), channel(from.blue(), to.blue()));
}

Tween::Tween(Owner owner, std::vector<TweenTrack> tracks, TweenDef def)
    : Task(std::move(owner)), tracks_(std::move(tracks)), given_up_(tracks_.size()), def_(std::move(def)) {
  if (tracks_.empty()) throw InvalidArgument("a tween needs an attribute to change");
  scene::at_least(0, def_.frames, "frames");
}

std::vector<AttributeKey> Tween::keys() const {
  std::vector<AttributeKey> keys;
  keys.reserve(tracks_.size());
  for (const TweenTrack& track : tracks_) keys.push_back(track.key);
  return keys;
}

// The track stays, since it may be the one that is running.
void Tween::give_up(AttributeKey key) {
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    if (tracks_[i].key == key) given_up_[i] = true;
  }
  if (std::find(given_up_.begin(), given_up_.end(), false) == given_up_.end()) stop();
}

void Tween::advance() {
  elapsed_ += 1;
  const bool ends = elapsed_ >= def_.frames;
  const double share = ends ? 1 : def_.easing(elapsed_ / def_.frames);
  for (std::size_t i = 0; i < tracks_.size(); ++i) {
    if (!given_up_[i]) ends ? tracks_[i].finish() : tracks_[i].move(share);
  }
  if (!ends) return;
  stop();
  if (def_.on_end) def_.on_end();
}

}  // namespace kagari
