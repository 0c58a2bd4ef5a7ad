#include "audio/synthesizer.hpp"

#include <SDL_error.h>
#include <SDL_loadso.h>
#include <fluidsynth.h>

#include <array>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "kagari/audio/clip.hpp"
#include "kagari/audio/mixer.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace audio {
namespace {

constexpr int every_channel = -1;
constexpr int midi_channels = 16;
constexpr int reset_controllers = 121;
constexpr double loudness = 0.6;  // Brings an ordinary piece near the level of recorded music.

constexpr std::array system_sound_fonts{
    "/usr/share/sounds/sf2/default-GM.sf2",
    "/usr/share/sounds/sf3/default-GM.sf3",
    "/usr/share/soundfonts/default.sf2",
    "/usr/share/soundfonts/FluidR3_GM.sf2",
    "/usr/local/share/soundfonts/default.sf2",
    "/opt/homebrew/share/soundfonts/default.sf2",
    "/System/Library/Components/CoreAudio.component/Contents/Resources/gs_instruments.dls",
    "C:/Windows/System32/drivers/gm.dls"};

[[noreturn]] void no_synthesizer() {
  throw Error(std::string("MIDI needs FluidSynth: install libfluidsynth3 (apt), fluidsynth-libs (dnf) or "
                          "fluid-synth (brew). ") +
              SDL_GetError());
}

void* look_up(const char* name) {
  static void* const library = SDL_LoadObject(KAGARI_FLUIDSYNTH);
  void* function = library != nullptr ? SDL_LoadFunction(library, name) : nullptr;
  if (function == nullptr) no_synthesizer();
  return function;
}

#define KAGARI_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(look_up(#name))

struct Library {
  KAGARI_IMPORT(new_fluid_settings);
  KAGARI_IMPORT(new_fluid_synth);
  KAGARI_IMPORT(delete_fluid_synth);
  KAGARI_IMPORT(fluid_set_log_function);
  KAGARI_IMPORT(fluid_settings_setint);
  KAGARI_IMPORT(fluid_settings_setnum);
  KAGARI_IMPORT(fluid_synth_all_notes_off);
  KAGARI_IMPORT(fluid_synth_cc);
  KAGARI_IMPORT(fluid_synth_channel_pressure);
  KAGARI_IMPORT(fluid_synth_key_pressure);
  KAGARI_IMPORT(fluid_synth_noteoff);
  KAGARI_IMPORT(fluid_synth_noteon);
  KAGARI_IMPORT(fluid_synth_pitch_bend);
  KAGARI_IMPORT(fluid_synth_program_change);
  KAGARI_IMPORT(fluid_synth_sfload);
  KAGARI_IMPORT(fluid_synth_sysex);
  KAGARI_IMPORT(fluid_synth_system_reset);
  KAGARI_IMPORT(fluid_synth_write_float);

  fluid_settings_t* settings = nullptr;
  std::mutex mutex;
  std::vector<fluid_synth_t*> idle;

  Library() {
    // It would report every instrument that a piece asks for and the sound font lacks.
    for (const int level : {FLUID_ERR, FLUID_WARN, FLUID_INFO})
      fluid_set_log_function(level, nullptr, nullptr);
    settings = new_fluid_settings();
    fluid_settings_setnum(settings, "synth.sample-rate", Mixer::sample_rate);
    fluid_settings_setnum(settings, "synth.gain", loudness);
    fluid_settings_setint(settings, "synth.lock-memory", 0);
    fluid_settings_setint(settings, "synth.device-id", 0x10);  // The one that GS messages are sent to.
  }
};

// Never destroyed: the device's thread may be using it while the program ends.
Library& fluid() {
  static auto* const library = new Library;
  return *library;
}

std::string find_sound_font() {
  if (const char* chosen = std::getenv("KAGARI_SOUND_FONT"); chosen != nullptr && *chosen != 0) return chosen;

  for (const char* path : system_sound_fonts) {
    if (std::FILE* file = std::fopen(path, "rb")) {
      (void)std::fclose(file);
      return path;
    }
  }
  throw Error(
      "MIDI needs a sound font: install timgm6mb-soundfont (apt) or fluid-soundfont-gm (dnf), or set "
      "KAGARI_SOUND_FONT to an .sf2 file");
}

fluid_synth_t* take_idle_synth() {
  const std::lock_guard lock(fluid().mutex);
  if (fluid().idle.empty()) return nullptr;

  fluid_synth_t* synth = fluid().idle.back();
  fluid().idle.pop_back();
  return synth;
}

fluid_synth_t* make_synth() {
  const std::string sound_font = find_sound_font();
  fluid_synth_t* synth = fluid().new_fluid_synth(fluid().settings);
  if (synth == nullptr) throw Error("FluidSynth could not start");
  if (fluid().fluid_synth_sfload(synth, sound_font.c_str(), 1) == FLUID_FAILED) {
    fluid().delete_fluid_synth(synth);
    throw Error("cannot read the sound font " + sound_font + ": it is missing or damaged");
  }
  return synth;
}

}  // namespace

Synthesizer::Synthesizer() : synth_(take_idle_synth()) {
  if (synth_ == nullptr) synth_ = make_synth();
  fluid().fluid_synth_system_reset(synth_);
}

Synthesizer::~Synthesizer() {
  const std::lock_guard lock(fluid().mutex);
  fluid().idle.push_back(synth_);
}

void Synthesizer::send(const MidiEvent& event) {
  const Library& f = fluid();
  const int channel = event.channel();
  const int command = event.command();
  if (command == note_off) f.fluid_synth_noteoff(synth_, channel, event.first);
  if (command == note_on) f.fluid_synth_noteon(synth_, channel, event.first, event.second);
  if (command == key_pressure) f.fluid_synth_key_pressure(synth_, channel, event.first, event.second);
  if (command == control_change) f.fluid_synth_cc(synth_, channel, event.first, event.second);
  if (command == program_change) f.fluid_synth_program_change(synth_, channel, event.first);
  if (command == channel_pressure) f.fluid_synth_channel_pressure(synth_, channel, event.first);
  if (command == pitch_bend) f.fluid_synth_pitch_bend(synth_, channel, event.second * 128 + event.first);
}

void Synthesizer::send_exclusive(std::string_view message) {
  fluid().fluid_synth_sysex(synth_, message.data(), static_cast<int>(message.size()), nullptr, nullptr,
                            nullptr, 0);
}

void Synthesizer::release_all() {
  for (int channel = 0; channel < midi_channels; ++channel) {
    fluid().fluid_synth_cc(synth_, channel, reset_controllers, 0);
  }
  fluid().fluid_synth_all_notes_off(synth_, every_channel);
}

void Synthesizer::render(std::span<Frame> frames) {
  fluid().fluid_synth_write_float(synth_, static_cast<int>(frames.size()), frames.data(), 0, 2, frames.data(),
                                  1, 2);
}

}  // namespace audio

std::string midi_sound_font() {
  const audio::Synthesizer proof;
  return audio::find_sound_font();
}

}  // namespace kagari
