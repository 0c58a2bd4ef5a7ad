#include "audio/sound_font.hpp"

#include <memory>
#include <vector>

#include "core/environment.hpp"
#include "kagari/audio/clip.hpp"
#include "kagari/audio/mixer.hpp"
#include "kagari/core/bundle.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace audio {
namespace {

constexpr double loudness = 0.6;  // Brings an ordinary piece near the level of recorded music.

std::vector<std::string> usual_sound_fonts() {
  std::vector<std::string> paths{
      "/usr/share/sounds/sf2/default-GM.sf2",
      "/usr/share/sounds/sf3/default-GM.sf3",
      "/usr/share/soundfonts/default.sf2",
      "/usr/share/soundfonts/FluidR3_GM.sf2",
      "/usr/local/share/soundfonts/default.sf2",
      "/opt/homebrew/share/soundfonts/default.sf2",
      "/System/Library/Components/CoreAudio.component/Contents/Resources/gs_instruments.dls",
      "C:/Windows/System32/drivers/gm.dls"};
  if (!bundle_folder().empty()) paths.push_back(bundle_folder() + "/sound-font.sf2");
  return paths;
}

fluid_settings_t* make_settings() {
  // It would report every instrument that a piece asks for and the sound font lacks.
  for (const int level : {FLUID_ERR, FLUID_WARN, FLUID_INFO}) fluid_set_log_function(level, nullptr, nullptr);
  fluid_settings_t* settings = new_fluid_settings();
  if (settings == nullptr) throw std::bad_alloc();

  fluid_settings_setnum(settings, "synth.sample-rate", Mixer::sample_rate);
  fluid_settings_setnum(settings, "synth.gain", loudness);
  fluid_settings_setint(settings, "synth.lock-memory", 0);
  fluid_settings_setint(settings, "synth.threadsafe-api", 0);
  fluid_settings_setint(settings, "synth.device-id", 0x10);  // The one that GS messages are sent to.
  return settings;
}

// Only a synthesizer can load a font, and this one is kept to own it.
SoundFont* load_sound_font() {
  static fluid_settings_t* const settings = make_settings();
  static fluid_synth_t* const owner = new_fluid_synth(settings);
  if (owner == nullptr) throw Error("FluidSynth could not start");

  const std::string chosen = path_variable("KAGARI_SOUND_FONT");
  for (const std::string& path : chosen.empty() ? usual_sound_fonts() : std::vector{chosen}) {
    if (fluid_is_soundfont(path.c_str()) == 0) continue;

    const int id = fluid_synth_sfload(owner, path.c_str(), 0);
    if (id != FLUID_FAILED) return new SoundFont{path, settings, fluid_synth_get_sfont_by_id(owner, id), {}};
  }
  if (!chosen.empty()) throw Error("cannot read the sound font " + chosen + ": it is missing or damaged");
  throw Error(
      "MIDI needs a sound font: install timgm6mb-soundfont (apt) or fluid-soundfont-gm (dnf), or set "
      "KAGARI_SOUND_FONT to an .sf2 file");
}

}  // namespace

// Never destroyed: the device's thread may be using it while the program ends.
SoundFont& sound_font() {
  static SoundFont* const font = load_sound_font();
  return *font;
}

}  // namespace audio

std::string midi_sound_font() { return audio::sound_font().path; }

}  // namespace kagari
