#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

/// Here a frame is one sample for each ear.
namespace kagari::audio {

struct Frame {
  float left = 0;
  float right = 0;
};

/// One playback's way through a Source.
class Stream {
 public:
  virtual ~Stream() = default;
  virtual void seek(std::int64_t frame) = 0;
  /// Fills all of `frames`, with silence where the data ends or is damaged.
  virtual void read(std::span<Frame> frames) = 0;
};

/// What a Clip holds. It never changes, and must outlive its streams.
class Source {
 public:
  virtual ~Source() = default;
  /// Null when it cannot be heard on this machine.
  [[nodiscard]] virtual std::unique_ptr<Stream> open() const = 0;
  [[nodiscard]] virtual double seconds_at_beat(double beats) const = 0;

  bool is_midi = false;
  int sample_rate = 0;
  std::int64_t length = 0;  ///< Frames.
  std::int64_t tail = 0;    ///< Frames after the end in which the last notes die away.
  std::size_t size = 0;     ///< Bytes.
};

/// These throw an Error that says what is wrong with the bytes.
std::shared_ptr<const Source> read_recording(std::string bytes);
std::shared_ptr<const Source> read_midi(std::string_view bytes);

}  // namespace kagari::audio
