#include "audio/synthesizer.hpp"

#include "kagari/core/error.hpp"

namespace kagari::audio {
namespace {

constexpr int midi_channels = 16;

enum Controller {
  sustain = 64,
  sostenuto = 66,
  legato = 68,
  all_notes_off = 123,
  omni_off = 124,
  mono_on = 126,
  poly_on = 127,
};

}  // namespace

Synthesizer::Synthesizer() : font_(sound_font()) {
  const std::lock_guard lock(font_.mutex);
  synth_ = new_fluid_synth(font_.settings);
  if (synth_ == nullptr) throw Error("FluidSynth could not start");
  fluid_synth_add_sfont(synth_, font_.instruments);
}

Synthesizer::~Synthesizer() {
  const std::lock_guard lock(font_.mutex);
  fluid_synth_remove_sfont(synth_, font_.instruments);
  delete_fluid_synth(synth_);
}

void Synthesizer::send(const MidiEvent& event) {
  const std::lock_guard lock(font_.mutex);
  const int channel = event.channel();
  const int command = event.command();
  if (command == note_off) fluid_synth_noteoff(synth_, channel, event.first);
  if (command == note_on) fluid_synth_noteon(synth_, channel, event.first, event.second);
  if (command == key_pressure) fluid_synth_key_pressure(synth_, channel, event.first, event.second);
  if (command == control_change) control(channel, event.first, event.second);
  if (command == program_change) fluid_synth_program_change(synth_, channel, event.first);
  if (command == channel_pressure) fluid_synth_channel_pressure(synth_, channel, event.first);
  if (command == pitch_bend) fluid_synth_pitch_bend(synth_, channel, event.second * 128 + event.first);
}

// In General MIDI a mode message concerns its own channel, where FluidSynth would regroup all sixteen. Its
// legato switch makes one channel monophonic.
void Synthesizer::control(int channel, int controller, int value) {
  if (controller < omni_off) {
    fluid_synth_cc(synth_, channel, controller, value);
    return;
  }
  fluid_synth_cc(synth_, channel, all_notes_off, 0);
  if (controller == mono_on) fluid_synth_cc(synth_, channel, legato, 127);
  if (controller == poly_on) fluid_synth_cc(synth_, channel, legato, 0);
}

void Synthesizer::send_exclusive(std::string_view message) {
  const std::lock_guard lock(font_.mutex);
  fluid_synth_sysex(synth_, message.data(), static_cast<int>(message.size()), nullptr, nullptr, nullptr, 0);
}

void Synthesizer::release_all() {
  const std::lock_guard lock(font_.mutex);
  for (int channel = 0; channel < midi_channels; ++channel) {
    for (const int controller : {sustain, sostenuto, all_notes_off}) control(channel, controller, 0);
  }
}

void Synthesizer::render(std::span<Frame> frames) {
  const std::lock_guard lock(font_.mutex);
  fluid_synth_write_float(synth_, static_cast<int>(frames.size()), frames.data(), 0, 2, frames.data(), 1, 2);
}

}  // namespace kagari::audio
