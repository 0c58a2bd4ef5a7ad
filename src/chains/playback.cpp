#include "chains/playback.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "chains/checks.hpp"
#include "kagari/core/error.hpp"

namespace kagari::chains {
namespace {

void fill_in(KeyPose& key, const std::vector<double>& before) {
  if (!key.angles.empty()) return;
  const std::vector<double> bend = std::move(key.bend);
  if (bend.size() > 1 && bend.size() != before.size() - 1) {
    throw InvalidArgument("expected one bend, or one for each of " + std::to_string(before.size() - 1) +
                          " joints, not " + std::to_string(bend.size()));
  }
  key.angles = before;
  key.angles[0] = key.angle.value_or(before[0]);
  for (std::size_t i = 1; i < before.size() && !bend.empty(); ++i)
    key.angles[i] = bend[(i - 1) % bend.size()];
}

/// Where a joint starts from, in whole turns, to go the short way to `to`. A limited joint has but one way.
/// Turns count only from an angle that the program `gave`, since a solver drops them.
double start_of(const Bone& bone, double from, double to, bool gave) {
  const double way = to - from;
  const bool spins = gave && std::abs(to) >= 360 && std::abs(way) >= 360;
  return bone.limited() || spins || std::abs(way) <= 180 ? from : to - wrap(way);
}

}  // namespace

void start_playback(ChainState& chain, std::vector<KeyPose> keys, bool loop) {
  if (keys.empty()) throw InvalidArgument("there are no poses to play");
  const std::size_t count = chain.bones.size();
  const std::vector<double>* before = &chain.base;
  for (KeyPose& key : keys) {
    fill_in(key, *before);
    check_angles(key.angles, count);
    check("frames", key.frames, 1, max_number);
    for (std::size_t i = 0; i < count; ++i) {
      if (chain.bones[i].limited()) key.angles[i] = chain.legal(i, key.angles[i]);
    }
    before = &key.angles;
  }
  std::vector<double> from = chain.base;
  for (std::size_t i = 0; i < count; ++i)
    from[i] = start_of(chain.bones[i], from[i], keys[0].angles[i], from[i] == chain.posed[i]);
  chain.playback.emplace(Playback{.keys = std::move(keys), .from = std::move(from), .loop = loop});
}

void advance_playback(ChainState& chain) {
  Playback& playback = *chain.playback;
  const KeyPose& key = playback.keys[playback.key];
  const bool arrived = ++playback.frame == key.frames;
  const double share = key.easing(static_cast<double>(playback.frame) / key.frames);
  for (std::size_t i = 0; i < chain.bones.size(); ++i) {
    const double angle =
        arrived ? key.angles[i] : playback.from[i] + (key.angles[i] - playback.from[i]) * share;
    chain.posed[i] = chain.base[i] = chain.legal(i, chain.bones[i].clamp(angle));
  }
  chain.show_pose();
  if (!arrived) return;

  playback.frame = 0;
  playback.key = (playback.key + 1) % playback.keys.size();
  const KeyPose& next = playback.keys[playback.key];
  for (std::size_t i = 0; i < chain.bones.size(); ++i)
    playback.from[i] = start_of(chain.bones[i], key.angles[i], next.angles[i], playback.key > 0);
  if (playback.key == 0 && !playback.loop) chain.playback.reset();
}

}  // namespace kagari::chains
