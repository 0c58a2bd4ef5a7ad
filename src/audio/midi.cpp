// Plays a Score on a Synthesizer.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <mutex>

#include "audio/synthesizer.hpp"
#include "kagari/audio/clip.hpp"
#include "kagari/audio/mixer.hpp"
#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr double max_seconds = 24 * 60 * 60;

std::int64_t frame_at(const Score& score, std::int64_t tick) {
  return std::llround(std::min(score.seconds_at(static_cast<double>(tick)), max_seconds) *
                      Mixer::sample_rate);
}

class Performance final : public Stream {
 public:
  explicit Performance(const Score& score) : score_(score) {}

  // The instruments and controllers at a point are what all earlier events left.
  void seek(std::int64_t frame) override {
    synthesizer_.release_all();
    position_ = frame;
    for (next_ = 0; next_frame() < frame; ++next_) {
      if (score_.events[next_].command() > key_pressure) send(score_.events[next_]);
    }
  }

  void read(std::span<Frame> frames) override {
    while (!frames.empty()) {
      for (; next_frame() <= position_; ++next_) send(score_.events[next_]);
      const std::int64_t count = std::min<std::int64_t>(std::ssize(frames), next_frame() - position_);
      synthesizer_.render(frames.first(count));
      frames = frames.subspan(count);
      position_ += count;
    }
  }

 private:
  [[nodiscard]] std::int64_t next_frame() const {
    return next_ < score_.events.size() ? frame_at(score_, score_.events[next_].tick) : INT64_MAX;
  }

  void send(const MidiEvent& event) {
    if (event.command() == system_exclusive) {
      synthesizer_.send_exclusive(score_.messages[event.first]);
    } else {
      synthesizer_.send(event);
    }
  }

  const Score& score_;
  Synthesizer synthesizer_;
  std::size_t next_ = 0;
  std::int64_t position_ = 0;
};

class Piece final : public Source {
 public:
  explicit Piece(std::string_view bytes) : score_(bytes) {
    is_midi = true;
    sample_rate = Mixer::sample_rate;
    length = frame_at(score_, score_.last_tick);
    tail = Mixer::sample_rate;
    size = bytes.size() + score_.events.size() * sizeof(MidiEvent);
  }

  // A game is still playable without its music.
  [[nodiscard]] std::unique_ptr<Stream> open() const override {
    try {
      return std::make_unique<Performance>(score_);
    } catch (const Error& error) {
      static std::once_flag warned;
      std::call_once(warned, [&] { (void)std::fprintf(stderr, "kagari: warning: %s\n", error.what()); });
      return nullptr;
    }
  }

  [[nodiscard]] double seconds_at_beat(double beats) const override {
    return score_.seconds_at(beats * score_.ticks_per_beat);
  }

 private:
  Score score_;
};

}  // namespace

std::shared_ptr<const Source> read_midi(std::string_view bytes) {
  if (bytes.size() > max_midi_file) {
    throw Error("it has " + std::to_string(bytes.size()) + " bytes and the limit for MIDI is " +
                std::to_string(max_midi_file));
  }
  return std::make_shared<const Piece>(bytes);
}

}  // namespace kagari::audio
