#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kagari::audio {

/// The high four bits of a MIDI status byte.
enum MidiCommand : std::uint8_t {
  note_off = 0x80,
  note_on = 0x90,
  key_pressure = 0xA0,
  control_change = 0xB0,
  program_change = 0xC0,
  channel_pressure = 0xD0,
  pitch_bend = 0xE0,
  system_exclusive = 0xF0,
};

struct MidiEvent {
  std::int64_t tick = 0;
  std::uint8_t status = 0;
  int first = 0;  ///< The data bytes. For system_exclusive, an index into Sequence::messages.
  int second = 0;

  [[nodiscard]] int command() const { return status & 0xF0; }
  [[nodiscard]] int channel() const { return status & 0x0F; }
};

/// A Standard MIDI File with its tracks merged. FluidSynth's own player reads a file only once it is
/// sounding, and cannot loop between two points.
class Sequence {
 public:
  /// A track that is cut short or damaged gives the events before the damage. Throws Error with no track.
  explicit Sequence(std::string_view bytes);

  [[nodiscard]] double seconds_at(double tick) const;

  std::vector<MidiEvent> events;      ///< In order of time.
  std::vector<std::string> messages;  ///< System exclusive, without their first and last bytes.
  std::int64_t last_tick = 0;
  double ticks_per_beat = 0;

 private:
  struct Tempo {
    std::int64_t tick = 0;
    double seconds_per_beat = 0.5;
    double seconds = 0;  ///< When it begins.
  };
  class Reader;

  void read_track(Reader track);
  bool read_meta_event(Reader& track, std::int64_t tick);

  std::vector<Tempo> tempos_{Tempo{}};
};

}  // namespace kagari::audio
