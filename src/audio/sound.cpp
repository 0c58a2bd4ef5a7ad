#include "kagari/audio/sound.hpp"

#include <algorithm>
#include <cmath>

#include "audio/desk.hpp"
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
void steer(audio::Desk& desk, const audio::Channel* channel, Voice::Fate fate, double seconds) {
  const auto lock = desk.lock();
  for (Voice& voice : desk.voices) {
    if (voice.channel.get() != channel) continue;
    const bool sooner_stop = fate == Voice::Fate::stop && seconds <= 0;
    if (!sooner_stop && (voice.fate == fate || voice.fate == Voice::Fate::stop)) continue;

    const bool already_silent = voice.halted(desk.now()) && fate != Voice::Fate::play;
    voice.envelope.head_for(fate == Voice::Fate::play ? 1 : 0, desk.now(), already_silent ? 0 : seconds);
    voice.fate = fate;
  }
  desk.remove_finished();
}

template <typename Test>
bool any_voice(const audio::Desk& desk, const audio::Channel* channel, Test test) {
  return std::ranges::any_of(
      desk.voices, [&](const Voice& voice) { return voice.channel.get() == channel && test(voice); });
}

}  // namespace

Sound::Sound(Clip clip, Mixer& mixer)
    : clip_(std::move(clip)), desk_(mixer.desk()), channel_(std::make_shared<audio::Channel>()) {}

void Sound::play(const PlayDef& def) {
  if (std::isnan(def.start) || std::isnan(def.loop_start) || std::isnan(def.loop_end)) {
    throw InvalidArgument("start, loop_start and loop_end must be numbers, not nan");
  }
  Voice voice{.channel = channel_, .tape = audio::Tape(clip_.source(), def)};
  if (desk_->has_device) voice.tape.open();

  const auto lock = desk_->lock();
  voice.envelope.head_for(1, desk_->now(), def.fade_in);
  desk_->add(std::move(voice));
  desk_->remove_finished();
}

void Sound::stop(double seconds) { steer(*desk_, channel_.get(), Voice::Fate::stop, seconds); }
void Sound::pause(double seconds) { steer(*desk_, channel_.get(), Voice::Fate::pause, seconds); }
void Sound::resume(double seconds) { steer(*desk_, channel_.get(), Voice::Fate::play, seconds); }

bool Sound::playing() const {
  const auto lock = desk_->lock();
  return any_voice(*desk_, channel_.get(), [](const Voice&) { return true; });
}

bool Sound::paused() const {
  const auto lock = desk_->lock();
  return any_voice(*desk_, channel_.get(), [&](const Voice& voice) { return voice.halted(desk_->now()); });
}

bool Sound::fading() const {
  const auto lock = desk_->lock();
  const std::int64_t now = desk_->now();
  return channel_->volume.end > now || channel_->pan.end > now ||
         any_voice(*desk_, channel_.get(), [&](const Voice& voice) { return voice.envelope.end > now; });
}

double Sound::volume() const {
  const auto lock = desk_->lock();
  return channel_->volume.at(desk_->now());
}

void Sound::set_volume(double volume, double seconds, FadeScale scale) {
  check_range("volume", volume, 0, 1);
  const auto lock = desk_->lock();
  channel_->volume.head_for(volume, desk_->now(), seconds, scale);
}

double Sound::pan() const {
  const auto lock = desk_->lock();
  return channel_->pan.at(desk_->now());
}

void Sound::set_pan(double pan, double seconds) {
  check_range("pan", pan, -1, 1);
  const auto lock = desk_->lock();
  channel_->pan.head_for(pan, desk_->now(), seconds);
}

double Sound::speed() const {
  const auto lock = desk_->lock();
  return channel_->speed;
}

void Sound::set_speed(double speed) {
  check_range("speed", speed, 1.0 / 4096, 256);
  const auto lock = desk_->lock();
  channel_->speed = speed;
}

}  // namespace kagari
