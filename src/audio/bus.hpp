#pragma once

#include <chrono>
#include <cstdint>
#include <list>
#include <mutex>
#include <optional>

#include "audio/playhead.hpp"

namespace kagari::audio {

/// A level on its way from one value to another. Times are the Bus's.
struct Ramp {
  double from = 0;
  double to = 0;
  std::int64_t start = 0;
  std::int64_t end = 0;
  FadeScale scale = FadeScale::amplitude;

  [[nodiscard]] double at(std::int64_t time) const;
  void fade_to(double level, std::int64_t now, double seconds, FadeScale new_scale = FadeScale::amplitude);
};

/// What the playbacks of one Sound share.
struct Channel {
  Ramp volume{1, 1};
  Ramp pan;
  double speed = 1;
  double cue = 0;  ///< Seconds. Where a seek with nothing playing put the start of the next playback.

  /// Frames of the mix for each second of the clip.
  [[nodiscard]] double rate() const { return Mixer::sample_rate / speed; }
};

/// One playback.
struct Voice {
  enum class State { playing, paused, stopped };

  std::shared_ptr<const Channel> channel;
  Playhead playhead;
  Ramp envelope;
  State target = State::playing;  ///< What it is once the envelope arrives.

  [[nodiscard]] bool halted(std::int64_t now) const {
    return target != State::playing && now >= envelope.end;
  }
};

/// The inside of a Mixer. Hold `lock()` to use anything else.
class Bus {
 public:
  [[nodiscard]] std::unique_lock<std::mutex> lock();

  /// Frames mixed or skipped so far.
  [[nodiscard]] std::int64_t now() const { return now_; }
  void add(Voice voice);
  void mix(std::span<float> samples);
  void skip(double seconds);
  void remove_finished();
  /// Makes time pass by itself, for when no device asks for samples.
  void follow_wall_clock();

  std::list<Voice> voices;  ///< Oldest first.
  bool has_device = false;

 private:
  void mix_block(Voice& voice, std::span<float> samples) const;

  std::mutex mutex_;
  std::int64_t now_ = 0;
  double unskipped_ = 0;  ///< The part of a frame that `skip` owes.
  std::optional<std::chrono::steady_clock::time_point> wall_time_;
};

}  // namespace kagari::audio
