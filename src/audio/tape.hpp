#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "audio/source.hpp"
#include "kagari/audio/sound.hpp"

namespace kagari::audio {

/// A Source with its repeats unrolled, played at any speed.
class Tape {
 public:
  Tape(std::shared_ptr<const Source> source, const PlayDef& def);

  /// Readies the decoder, which `read` would otherwise do on the device's thread.
  void open();
  /// `speed` is 1 for the Source's own pitch. After the end come silent frames.
  void read(std::span<Frame> frames, double speed);
  void skip(std::int64_t frames, double speed);

  [[nodiscard]] bool finished() const { return played_ >= total_; }
  [[nodiscard]] bool repeats() const { return repeats_ != 0; }

 private:
  /// A stretch of the Source.
  struct Span {
    std::int64_t start;
    std::int64_t length;
  };

  [[nodiscard]] Span span_at(std::int64_t unrolled) const;
  [[nodiscard]] double step(double speed) const;
  void advance(double distance);
  void refill();
  void decode(std::int64_t unrolled, std::span<Frame> frames);

  std::shared_ptr<const Source> source_;
  std::unique_ptr<Stream> stream_;
  bool opened_ = false;
  std::int64_t stream_position_ = 0;

  std::int64_t start_;
  std::int64_t loop_start_;
  std::int64_t loop_end_;
  std::int64_t repeats_;
  std::int64_t total_;

  // In unrolled frames: the playhead is `fraction_` past `played_`.
  std::int64_t played_ = 0;
  double fraction_ = 0;
  std::array<Frame, 512> buffer_{};
  std::int64_t buffer_start_ = -std::ssize(buffer_);
};

}  // namespace kagari::audio
