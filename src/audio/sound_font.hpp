#pragma once

#include <fluidsynth.h>

#include <mutex>
#include <string>

namespace kagari::audio {

/// The instruments, which are loaded once and shared by every Synthesizer.
struct SoundFont {
  std::string path;
  fluid_settings_t* settings = nullptr;
  fluid_sfont_t* instruments = nullptr;
  /// Held for every call into FluidSynth, whose counts of a font's users are not atomic.
  std::mutex mutex;
};

/// Throws an Error naming what to install when there is none.
SoundFont& sound_font();

}  // namespace kagari::audio
