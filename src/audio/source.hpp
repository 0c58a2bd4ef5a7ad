#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

/// Here a frame is one sample for each ear.
namespace kagari::audio {

inline constexpr std::int64_t max_length = std::int64_t{1} << 40;  ///< Frames.

using Bytes = std::shared_ptr<const std::string>;

struct Frame {
  float left = 0;
  float right = 0;
};

/// A stretch of a Source, in frames.
struct Span {
  std::int64_t start = 0;
  std::int64_t length = 0;

  [[nodiscard]] std::int64_t end() const { return start + length; }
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
  [[nodiscard]] virtual double seconds_at_beat(double beats) const { return beats / 2; }

  /// The nearest frame within the Source.
  [[nodiscard]] std::int64_t frame_at(double seconds) const;
  /// What repeats, for a PlayDef's loop points. Empty when the Source is too short to repeat.
  [[nodiscard]] Span loop_for(double start_seconds, double end_seconds) const;

  Bytes file;
  bool is_midi = false;
  int sample_rate = 0;
  std::int64_t length = 0;  ///< Frames.
  std::int64_t tail = 0;    ///< Frames after the end in which the last notes die away.
  Span marked_loop;         ///< Empty when the file marks none.
  std::size_t size = 0;     ///< Bytes.
};

/// These throw an Error that says what is wrong with the bytes.
std::shared_ptr<const Source> read_recording(const Bytes& file);
std::shared_ptr<const Source> read_midi(const Bytes& file, std::size_t start);
/// The links of one file in turn, at the highest of their sample rates.
std::shared_ptr<const Source> concatenate(std::vector<std::shared_ptr<const Source>> links);

}  // namespace kagari::audio
