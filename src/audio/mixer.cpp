#include "kagari/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/bus.hpp"

namespace kagari {
namespace audio {
namespace {

constexpr std::size_t block_frames = 64;  // Levels move in straight lines within a block.
constexpr double longest_wait = 1e7;      // Seconds.
constexpr double quietest = 1e-5;         // Where a fade in decibels meets silence.

double frames_in(double seconds) {
  return seconds > 0 ? std::min(seconds, longest_wait) * Mixer::sample_rate : 0;
}

Frame gains_of(const Voice& voice, std::int64_t time) {
  const double level = voice.channel->volume.at(time) * voice.envelope.at(time);
  const double pan = voice.channel->pan.at(time);
  return {static_cast<float>(level * std::min(1.0, 1 - pan)),
          static_cast<float>(level * std::min(1.0, 1 + pan))};
}

}  // namespace

double Ramp::at(std::int64_t time) const {
  if (time >= end) return to;

  const double progress = static_cast<double>(time - start) / static_cast<double>(end - start);
  if (scale == FadeScale::amplitude) return from + (to - from) * progress;
  const double first = std::max(from, quietest);
  return first * std::pow(std::max(to, quietest) / first, progress);
}

void Ramp::fade_to(double level, std::int64_t now, double seconds, FadeScale new_scale) {
  *this = {at(now), level, now, now + std::llround(frames_in(seconds)), new_scale};
}

std::unique_lock<std::mutex> Bus::lock() {
  std::unique_lock held(mutex_);
  if (wall_time_) {
    const auto earlier = std::exchange(*wall_time_, std::chrono::steady_clock::now());
    skip(std::chrono::duration<double>(*wall_time_ - earlier).count());
  }
  return held;
}

void Bus::follow_wall_clock() {
  has_device = false;
  wall_time_ = std::chrono::steady_clock::now();
}

void Bus::add(Voice voice) {
  if (voices.size() >= Mixer::max_voices) {
    // A sound that is played on every frame crowds out only itself.
    voices.erase(std::ranges::min_element(voices, {}, [&](const Voice& other) {
      return std::pair(other.channel != voice.channel, other.playhead.repeats());
    }));
  }
  voices.push_back(std::move(voice));
}

void Bus::remove_finished() {
  voices.remove_if([&](const Voice& voice) {
    return voice.playhead.finished() || (voice.target == Voice::State::stopped && voice.halted(now_));
  });
}

void Bus::mix_block(Voice& voice, std::span<float> samples) const {
  std::array<Frame, block_frames> block;
  const std::size_t count = samples.size() / 2;
  voice.playhead.read(std::span(block).first(count), voice.channel->rate());
  const Frame first = gains_of(voice, now_);
  const Frame last = gains_of(voice, now_ + static_cast<std::int64_t>(count));
  for (std::size_t i = 0; i < count; ++i) {
    const float progress = static_cast<float>(i) / static_cast<float>(count);
    samples[2 * i] += block[i].left * (first.left + (last.left - first.left) * progress);
    samples[2 * i + 1] += block[i].right * (first.right + (last.right - first.right) * progress);
  }
}

void Bus::mix(std::span<float> samples) {
  std::ranges::fill(samples, 0.0F);
  while (samples.size() >= 2) {
    const std::size_t count = std::min(samples.size() / 2, block_frames);
    const std::span<float> block = samples.first(2 * count);
    for (Voice& voice : voices) {
      if (!voice.halted(now_)) mix_block(voice, block);
    }
    for (float& sample : block) sample = std::clamp(sample, -1.0F, 1.0F);
    samples = samples.subspan(block.size());
    now_ += static_cast<std::int64_t>(count);
    remove_finished();
  }
}

void Bus::skip(double seconds) {
  unskipped_ += frames_in(seconds);
  const std::int64_t frames = std::llround(unskipped_);
  if (frames <= 0) return;

  unskipped_ -= static_cast<double>(frames);
  for (Voice& voice : voices) {
    const std::int64_t left = voice.target == Voice::State::playing ? frames : voice.envelope.end - now_;
    voice.playhead.skip(std::clamp<std::int64_t>(left, 0, frames), voice.channel->rate());
  }
  now_ += frames;
  remove_finished();
}

}  // namespace audio

Mixer::Mixer() : bus_(std::make_shared<audio::Bus>()) {}

void Mixer::mix(std::span<float> samples) {
  const auto lock = bus_->lock();
  bus_->mix(samples);
}

void Mixer::skip(double seconds) {
  const auto lock = bus_->lock();
  bus_->skip(seconds);
}

}  // namespace kagari
