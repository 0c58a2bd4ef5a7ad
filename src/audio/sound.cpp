#include "kagari/audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/bus.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

using audio::Voice;

void check_range(const char* name, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw InvalidArgument(std::string(name) + " must be from " + to_text(least) + " to " + to_text(most) +
                        ", not " + to_text(value));
}

// A playback that is fading out to stop cannot be paused or resumed.
void change_state(audio::Bus& bus, const audio::Channel* channel, Voice::State target, double seconds) {
  const auto lock = bus.lock();
  for (Voice& voice : bus.voices) {
    if (voice.channel.get() != channel) continue;
    const bool sooner_stop = target == Voice::State::stopped && seconds <= 0;
    if (!sooner_stop && (voice.target == target || voice.target == Voice::State::stopped)) continue;

    const bool already_silent = voice.halted(bus.now()) && target != Voice::State::playing;
    voice.envelope.fade_to(target == Voice::State::playing ? 1 : 0, bus.now(), already_silent ? 0 : seconds);
    voice.target = target;
  }
  bus.remove_finished();
}

Voice* newest_voice(audio::Bus& bus, const audio::Channel* channel) {
  const auto found = std::find_if(bus.voices.rbegin(), bus.voices.rend(),
                                  [&](const Voice& voice) { return voice.channel.get() == channel; });
  return found != bus.voices.rend() ? &*found : nullptr;
}

template <typename Test>
bool any_voice(const audio::Bus& bus, const audio::Channel* channel, Test test) {
  return std::ranges::any_of(
      bus.voices, [&](const Voice& voice) { return voice.channel.get() == channel && test(voice); });
}

}  // namespace

Sound::Sound(Clip clip, Mixer& mixer)
    : clip_(std::move(clip)), bus_(mixer.bus()), channel_(std::make_shared<audio::Channel>()) {}

void Sound::play(const PlayDef& def) {
  if (std::isnan(def.start) || std::isnan(def.loop_start) || std::isnan(def.loop_end)) {
    throw InvalidArgument("start, loop_start and loop_end must be numbers, not nan");
  }
  PlayDef cued = def;
  {
    const auto lock = bus_->lock();
    if (const double cue = std::exchange(channel_->cue, 0); cue > 0) cued.start = cue;
  }
  Voice voice{.channel = channel_, .playhead = audio::Playhead(clip_.source(), cued)};
  if (bus_->has_device) voice.playhead.open();

  const auto lock = bus_->lock();
  voice.envelope.fade_to(1, bus_->now(), def.fade_in);
  bus_->add(std::move(voice));
  bus_->remove_finished();
}

void Sound::stop(double seconds) { change_state(*bus_, channel_.get(), Voice::State::stopped, seconds); }
void Sound::pause(double seconds) { change_state(*bus_, channel_.get(), Voice::State::paused, seconds); }
void Sound::resume(double seconds) { change_state(*bus_, channel_.get(), Voice::State::playing, seconds); }

bool Sound::playing() const {
  const auto lock = bus_->lock();
  return any_voice(*bus_, channel_.get(), [](const Voice&) { return true; });
}

bool Sound::paused() const {
  const auto lock = bus_->lock();
  return any_voice(*bus_, channel_.get(), [&](const Voice& voice) { return voice.halted(bus_->now()); });
}

bool Sound::fading() const {
  const auto lock = bus_->lock();
  const std::int64_t now = bus_->now();
  return channel_->volume.end > now || channel_->pan.end > now ||
         any_voice(*bus_, channel_.get(), [&](const Voice& voice) { return voice.envelope.end > now; });
}

double Sound::position() const {
  const auto lock = bus_->lock();
  const Voice* voice = newest_voice(*bus_, channel_.get());
  return voice != nullptr ? voice->playhead.position() : channel_->cue;
}

void Sound::seek(double seconds) {
  if (std::isnan(seconds)) throw InvalidArgument("position must be a number, not nan");
  const auto lock = bus_->lock();
  if (Voice* voice = newest_voice(*bus_, channel_.get())) {
    voice->playhead.seek(seconds);
    bus_->remove_finished();
  } else {
    channel_->cue = std::clamp(seconds, 0.0, clip_.seconds());
  }
}

double Sound::volume() const {
  const auto lock = bus_->lock();
  return channel_->volume.at(bus_->now());
}

void Sound::set_volume(double volume, double seconds, FadeScale scale) {
  check_range("volume", volume, 0, 1);
  const auto lock = bus_->lock();
  channel_->volume.fade_to(volume, bus_->now(), seconds, scale);
}

double Sound::pan() const {
  const auto lock = bus_->lock();
  return channel_->pan.at(bus_->now());
}

void Sound::set_pan(double pan, double seconds) {
  check_range("pan", pan, -1, 1);
  const auto lock = bus_->lock();
  channel_->pan.fade_to(pan, bus_->now(), seconds);
}

double Sound::speed() const {
  const auto lock = bus_->lock();
  return channel_->speed;
}

void Sound::set_speed(double speed) {
  check_range("speed", speed, 1.0 / 4096, 256);
  const auto lock = bus_->lock();
  channel_->speed = speed;
}

}  // namespace kagari
