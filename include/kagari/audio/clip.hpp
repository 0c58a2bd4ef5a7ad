#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace kagari {

namespace audio {
class Source;
}

inline constexpr std::size_t max_sound_file = 512 << 20;  ///< Bytes.
inline constexpr std::size_t max_midi_file = 8 << 20;     ///< Bytes.

/// Seconds into a clip.
struct LoopPoints {
  double start = 0;
  double end = 0;
};

/// The contents of a sound file: WAV, Ogg, MP3, FLAC or Standard MIDI, told apart by their bytes. It is
/// decoded as it plays. Copies share the data.
class Clip {
 public:
  /// Cheap for a file that was loaded lately and has not changed. Throws an Error naming the file.
  [[nodiscard]] static Clip load(const std::string& path);
  /// `name` is for error messages.
  [[nodiscard]] static Clip from_bytes(std::string bytes, const std::string& name = "the sound data");

  [[nodiscard]] bool is_midi() const;
  /// Hz.
  [[nodiscard]] int sample_rate() const;
  [[nodiscard]] double seconds() const;
  /// The part that repeats when `asked` is given to `play`. With both at 0 it is what the file's LOOPSTART
  /// and LOOPLENGTH or LOOPEND tags mark, or else the whole clip.
  [[nodiscard]] LoopPoints loop_points(LoopPoints asked = {}) const;
  /// The time after so many quarter notes. Recorded sound counts as 120 of them a minute.
  [[nodiscard]] double seconds_at_beat(double beats) const;
  /// Bytes of memory.
  [[nodiscard]] std::size_t size() const;

  [[nodiscard]] const std::shared_ptr<const audio::Source>& source() const { return source_; }

 private:
  explicit Clip(std::shared_ptr<const audio::Source> source) : source_(std::move(source)) {}

  std::shared_ptr<const audio::Source> source_;
};

/// The sound font that MIDI is played with: KAGARI_SOUND_FONT, or else the machine's. Throws an Error, naming
/// the package, when there is none.
std::string midi_sound_font();

}  // namespace kagari
