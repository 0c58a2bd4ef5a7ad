#include <algorithm>
#include <cmath>

#include "chains/chain_state.hpp"
#include "chains/checks.hpp"
#include "chains/playback.hpp"
#include "kagari/chains/chain.hpp"

namespace kagari {

using namespace chains;

namespace {

// The wave turns each link's heading, not each joint, so that the chain as a whole keeps its direction.
void shape_wave(ChainState& chain, const Wave& wave) {
  const double whole = std::max(chain.length, 1e-9);
  const double wavelength = wave.wavelength.value_or(whole);
  chain.sway.resize(chain.bones.size());
  double start = 0;
  double parent = 0;
  for (std::size_t i = 0; i < chain.bones.size(); ++i) {
    const double middle = start + chain.bones[i].length / 2;
    const double strength = wave.amplitude * (1 - wave.ramp * (1 - middle / whole));
    const double swing = strength * direction(chain.wave_cycle + wave.phase - 360 * middle / wavelength).y;
    chain.sway[i] = swing - parent;
    parent = swing;
    start += chain.bones[i].length;
  }
}

}  // namespace

void Chain::wave(const Wave& wave) {
  check(wave);
  state_->wave = wave;
  shape_wave(*state_, wave);
  state_->show_base();
}

void Chain::spring(const Spring& spring) {
  check(spring);
  ChainState& chain = *state_;
  chain.follow_anchor();
  stop(ChainMotion::rope);
  if (!chain.spring) chain.spring.emplace(spring, chain.root(), chain.angles);
  chain.spring->def = spring;
}

void Chain::play(std::vector<KeyPose> keys, bool loop) { start_playback(*state_, std::move(keys), loop); }

void Chain::stop(ChainMotion motion) {
  if (!running(motion)) return;
  ChainState& chain = *state_;
  switch (motion) {
    case ChainMotion::wave:
      chain.wave.reset();
      chain.sway.clear();
      for (std::size_t i = 0; i < size(); ++i)
        chain.base[i] = chain.legal(i, chain.bones[i].clamp(chain.base[i]));
      break;
    case ChainMotion::spring:
      chain.spring.reset();
      break;
    case ChainMotion::rope:
      chain.clear_floor(chain.root(), chain.base);
      chain.set_pin({}, {});
      chain.drop_loads([](const LoadState&) { return true; });
      chain.rope.reset();
      break;
    case ChainMotion::keys:
      chain.playback.reset();
      break;
  }
  chain.show_base();
}

bool Chain::running(ChainMotion motion) const {
  switch (motion) {
    case ChainMotion::wave:
      return state_->wave.has_value();
    case ChainMotion::spring:
      return static_cast<bool>(state_->spring);
    case ChainMotion::rope:
      return static_cast<bool>(state_->rope);
    case ChainMotion::keys:
      return static_cast<bool>(state_->playback);
  }
  return false;
}

void Chain::update() {
  ChainState& chain = *state_;
  chain.follow_pin();
  chain.follow_anchor();
  if (chain.stopped()) return;

  if (chain.wave) {
    chain.wave_cycle = wrap(chain.wave_cycle + 360 / chain.wave->period);
    shape_wave(chain, *chain.wave);
  }
  if (chain.playback) advance_playback(chain);
  if (chain.rope) chain.swing();
  if (chain.spring) {
    chain.add_sway(chain.base, chain.aim);
    chain.spring->step(chain.bones, chain.root(), chain.aim, chain.angles);
    for (std::size_t i = 0; i < size(); ++i) chain.angles[i] = chain.legal(i, chain.angles[i]);
    chain.moved();
  } else if (chain.wave) {
    chain.show_base();
  }

  const Placement root = chain.root();
  const std::array ends{root.position, to_world(root, chain.local_joints().back())};
  if (chain.ends) chain.end_velocities = {ends[0] - (*chain.ends)[0], ends[1] - (*chain.ends)[1]};
  chain.ends = ends;
  if (chain.life && --*chain.life == 0) vanish();
  chain.carry_loads();
}

}  // namespace kagari
