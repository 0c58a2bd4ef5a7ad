// Plays a Sequence on a Synthesizer.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <utility>

#include "audio/synthesizer.hpp"
#include "kagari/audio/clip.hpp"
#include "kagari/audio/mixer.hpp"
#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr double max_seconds = 24 * 60 * 60;
constexpr std::int64_t release_frames = Mixer::sample_rate;  // For notes that were let go to die away.

std::int64_t frame_of_tick(const Sequence& sequence, std::int64_t tick) {
  return std::llround(std::min(sequence.seconds_at(static_cast<double>(tick)), max_seconds) *
                      Mixer::sample_rate);
}

class Sequencer final : public Stream {
 public:
  explicit Sequencer(const Sequence& sequence) : sequence_(sequence) {}

  // The instruments and controllers at a point are what the earlier events leave in a new synthesizer, so
  // every turn of a loop sounds the same. The old one lets its notes die away.
  void seek(std::int64_t frame) override {
    if (position_ != 0) {
      releasing_ = std::exchange(synthesizer_, std::make_unique<Synthesizer>());
      releasing_->release_all();
      release_left_ = release_frames;
    }
    position_ = frame;
    for (next_ = 0; next_frame() < frame; ++next_) {
      if (sequence_.events[next_].command() > key_pressure) send(sequence_.events[next_]);
    }
  }

  void read(std::span<Frame> frames) override {
    while (!frames.empty()) {
      for (; next_frame() <= position_; ++next_) send(sequence_.events[next_]);
      const std::int64_t count = std::min<std::int64_t>(std::ssize(frames), next_frame() - position_);
      synthesizer_->render(frames.first(count));
      if (releasing_) add_release(frames.first(count));
      frames = frames.subspan(count);
      position_ += count;
    }
  }

 private:
  [[nodiscard]] std::int64_t next_frame() const {
    return next_ < sequence_.events.size() ? frame_of_tick(sequence_, sequence_.events[next_].tick)
                                           : INT64_MAX;
  }

  void send(const MidiEvent& event) {
    if (event.command() == system_exclusive) {
      synthesizer_->send_exclusive(sequence_.messages[event.first]);
    } else {
      synthesizer_->send(event);
    }
  }

  void add_release(std::span<Frame> frames) {
    release_.resize(std::min<std::int64_t>(std::ssize(frames), release_left_));
    releasing_->render(release_);
    for (std::size_t i = 0; i < release_.size(); ++i) {
      const float gain = static_cast<float>(release_left_--) / release_frames;
      frames[i].left += gain * release_[i].left;
      frames[i].right += gain * release_[i].right;
    }
    if (release_left_ == 0) releasing_.reset();
  }

  const Sequence& sequence_;
  std::unique_ptr<Synthesizer> synthesizer_ = std::make_unique<Synthesizer>();
  std::unique_ptr<Synthesizer> releasing_;
  std::int64_t release_left_ = 0;
  std::vector<Frame> release_;
  std::size_t next_ = 0;
  std::int64_t position_ = 0;
};

class MidiSource final : public Source {
 public:
  MidiSource(Bytes bytes, std::size_t start) : sequence_(std::string_view(*bytes).substr(start)) {
    file = std::move(bytes);
    is_midi = true;
    sample_rate = Mixer::sample_rate;
    length = frame_of_tick(sequence_, sequence_.last_tick);
    tail = release_frames;
    size = file->size() + sequence_.events.size() * sizeof(MidiEvent);
  }

  // A game is still playable without its music.
  [[nodiscard]] std::unique_ptr<Stream> open() const override {
    try {
      return std::make_unique<Sequencer>(sequence_);
    } catch (const Error& error) {
      static std::once_flag warned;
      std::call_once(warned, [&] { (void)std::fprintf(stderr, "kagari: warning: %s\n", error.what()); });
      return nullptr;
    }
  }

  [[nodiscard]] double seconds_at_beat(double beats) const override {
    return sequence_.seconds_at(beats * sequence_.ticks_per_beat);
  }

 private:
  Sequence sequence_;
};

}  // namespace

std::shared_ptr<const Source> read_midi(const Bytes& file, std::size_t start) {
  if (file->size() > max_midi_file) {
    throw Error("it has " + std::to_string(file->size()) + " bytes and the limit for MIDI is " +
                std::to_string(max_midi_file));
  }
  return std::make_shared<const MidiSource>(file, start);
}

}  // namespace kagari::audio
