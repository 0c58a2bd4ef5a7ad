#include <algorithm>
#include <cmath>

#include "chains/body.hpp"
#include "chains/checks.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/error.hpp"

namespace kagari {

using namespace chains;

namespace {

// The wave turns each link's heading, not each joint, so that the chain as a whole keeps its direction.
void shape_wave(Body& body, const Wave& wave) {
  const double whole = std::max(body.length, 1e-9);
  const double wavelength = wave.wavelength.value_or(whole);
  body.sway.resize(body.bones.size());
  double start = 0;
  double parent = 0;
  for (std::size_t i = 0; i < body.bones.size(); ++i) {
    const double middle = start + body.bones[i].length / 2;
    const double strength = wave.amplitude * (1 - wave.ramp * (1 - middle / whole));
    const double swing = strength * direction(body.wave_cycle + wave.phase - 360 * middle / wavelength).y;
    body.sway[i] = swing - parent;
    parent = swing;
    start += body.bones[i].length;
  }
}

/// Returns false after the last frame.
bool play_frame(Body& body, Playback& playback) {
  const KeyPose& key = playback.keys[playback.key];
  const bool arrived = ++playback.frame == key.frames;
  const double share = key.easing(static_cast<double>(playback.frame) / key.frames);
  for (std::size_t i = 0; i < body.bones.size(); ++i) {
    const double angle =
        arrived ? key.angles[i] : playback.from[i] + (key.angles[i] - playback.from[i]) * share;
    body.posed[i] = body.base[i] = body.legal(i, body.bones[i].clamp(angle));
  }
  body.show_pose();
  if (!arrived) return true;

  playback.from = key.angles;
  playback.frame = 0;
  playback.key = (playback.key + 1) % playback.keys.size();
  return playback.key > 0 || playback.loop;
}

void swing(Body& body, Cord& cord) {
  Placement root = body.root();
  cord.step(body.bones, root, body.loose);
  if (body.loose) body.anchor.position = root.position = cord.points[0];
  body.lay_along(root, cord.points);
  if (cord.rope.pin) {
    // Making the lengths exact has moved the tip a little.
    const Goal pin{.target = to_local(root, *cord.rope.pin)};
    body.reacher.or_new().settle(body.bones, pin, body.base);
    for (std::size_t i = 0; i < body.base.size(); ++i) body.base[i] = body.legal(i, body.base[i]);
  }
}

/// Hangs a rope that has just been pinned in an arc, on the side that gravity pulls to.
void drape(Chain& chain, const Placement& root, const Rope& rope, Point pin) {
  const bool clockwise = (cross(pin - root.position, rope.gravity) < 0) != root.mirrored;
  chain.reach(pin, {.side = clockwise ? BendSide::clockwise : BendSide::anticlockwise});
}

}  // namespace

void Chain::wave(const Wave& wave) {
  check(wave);
  body_->wave = wave;
  shape_wave(*body_, wave);
  body_->show_base();
}

void Chain::spring(const Spring& spring) {
  check(spring);
  stop(ChainMotion::rope);
  Body& body = *body_;
  if (!body.rod) body.rod.emplace(spring, body.root(), body.angles);
  body.rod->spring = spring;
}

void Chain::rope(const Rope& rope) {
  check(rope);
  stop(ChainMotion::spring);
  Body& body = *body_;
  if (!body.cord) {
    if (rope.pin) drape(*this, body.root(), rope, *rope.pin);
    body.cord.emplace(rope, positions());
  }
  body.cord->rope = rope;
}

void Chain::pin(std::optional<Point> pin) {
  if (!body_->cord) throw InvalidArgument("only a rope can be pinned: call rope first");
  check("pin", pin.value_or(Point{}));
  body_->cord->rope.pin = pin;
}

void Chain::play(std::vector<KeyPose> keys, bool loop) {
  Body& body = *body_;
  if (keys.empty()) throw InvalidArgument("there are no poses to play");
  for (KeyPose& key : keys) {
    check_angles(key.angles, size());
    check("frames", key.frames, 1, max_number);
    for (std::size_t i = 0; i < size(); ++i) {
      if (body.bones[i].limited()) key.angles[i] = body.legal(i, key.angles[i]);
    }
  }
  body.playback.emplace(Playback{.keys = std::move(keys), .from = body.base, .loop = loop});
}

void Chain::stop(ChainMotion motion) {
  if (!running(motion)) return;
  Body& body = *body_;
  switch (motion) {
    case ChainMotion::wave:
      body.wave.reset();
      body.sway.clear();
      for (std::size_t i = 0; i < size(); ++i)
        body.base[i] = body.legal(i, body.bones[i].clamp(body.base[i]));
      break;
    case ChainMotion::spring:
      body.rod.reset();
      break;
    case ChainMotion::rope:
      body.cord.reset();
      break;
    case ChainMotion::keys:
      body.playback.reset();
      break;
  }
  body.show_base();
}

bool Chain::running(ChainMotion motion) const {
  switch (motion) {
    case ChainMotion::wave:
      return body_->wave.has_value();
    case ChainMotion::spring:
      return static_cast<bool>(body_->rod);
    case ChainMotion::rope:
      return static_cast<bool>(body_->cord);
    case ChainMotion::keys:
      return static_cast<bool>(body_->playback);
  }
  return false;
}

void Chain::update() {
  Body& body = *body_;
  if (body.vanished()) return;

  if (body.wave) {
    body.wave_cycle = wrap(body.wave_cycle + 360 / body.wave->period);
    shape_wave(body, *body.wave);
  }
  if (body.playback && !play_frame(body, *body.playback)) body.playback.reset();
  if (body.cord) swing(body, *body.cord);
  if (body.rod) {
    body.add_sway(body.base, body.aim);
    body.rod->step(body.bones, body.root(), body.aim, body.angles);
    for (std::size_t i = 0; i < size(); ++i) body.angles[i] = body.legal(i, body.angles[i]);
    body.moved();
  } else if (body.wave || body.cord) {
    body.show_base();
  }

  const Placement root = body.root();
  const std::array ends{root.position, to_world(root, body.local_joints().back())};
  if (body.ends) body.end_velocities = {ends[0] - (*body.ends)[0], ends[1] - (*body.ends)[1]};
  body.ends = ends;
  if (body.life && --*body.life == 0) vanish();
}

}  // namespace kagari
