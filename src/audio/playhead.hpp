#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "audio/source.hpp"
#include "kagari/audio/sound.hpp"

namespace kagari::audio {

/// A Source with its repeats unrolled, played at any speed.
class Playhead {
 public:
  Playhead(std::shared_ptr<const Source> source, const PlayDef& def);

  /// Readies the decoder, which `read` would otherwise do on the device's thread.
  void open();
  /// Resamples to `rate` frames for each second of the Source. After the end come silent frames.
  void read(std::span<Frame> frames, double rate);
  void skip(std::int64_t frames, double rate);
  /// Keeps the repeats that are left.
  void seek(double seconds);

  /// Seconds into the Source.
  [[nodiscard]] double position() const;
  [[nodiscard]] bool finished() const { return played_ >= total_; }
  [[nodiscard]] bool repeats() const { return turns_ != 0; }

 private:
  [[nodiscard]] Span span_at(std::int64_t unrolled) const;
  [[nodiscard]] std::int64_t turns_at(std::int64_t unrolled) const;
  void start_at(double seconds);
  void advance(double distance);
  void refill();
  void decode(std::int64_t unrolled, std::span<Frame> frames);

  std::shared_ptr<const Source> source_;
  std::unique_ptr<Stream> stream_;
  bool opened_ = false;
  std::int64_t stream_position_ = 0;

  Span loop_;
  std::int64_t repeats_ = 0;  ///< Counted from `start_`.
  std::int64_t start_ = 0;
  std::int64_t turns_ = 0;  ///< The repeats that will be played: none from a start beyond the loop.
  std::int64_t total_ = 0;

  // In unrolled frames: the playhead is `fraction_` past `played_`.
  std::int64_t played_ = 0;
  double fraction_ = 0;
  std::array<Frame, 512> buffer_{};
  std::int64_t buffer_start_ = -std::ssize(buffer_);
};

}  // namespace kagari::audio
