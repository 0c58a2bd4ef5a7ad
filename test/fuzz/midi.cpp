// Any bytes after a MIDI header are either refused, or are a piece that can be played, looped and skipped.
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "kagari/audio/sound.hpp"
#include "kagari/core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes("MThd\0\0\0\6\0\1\0\1", 12);
  bytes.append(reinterpret_cast<const char*>(data), size);
  kagari::Mixer mixer;
  try {
    kagari::Sound sound(kagari::Clip::from_bytes(bytes), mixer);
    const kagari::Clip& clip = sound.clip();
    sound.play({.repeats = 3, .loop_start = clip.seconds_at_beat(1), .loop_end = clip.seconds_at_beat(8)});
    for (int turn = 0; turn < 3; ++turn) {
      std::array<float, 128> samples{};
      mixer.mix(samples);
      if (!std::isfinite(samples.back())) std::abort();
      mixer.skip(clip.seconds() / 2);
    }
  } catch (const kagari::Error&) {
    return 0;
  }
  return 0;
}
