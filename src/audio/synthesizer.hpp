#pragma once

#include <span>
#include <string_view>

#include "audio/sequence.hpp"
#include "audio/sound_font.hpp"
#include "audio/source.hpp"

namespace kagari::audio {

/// A General MIDI synthesizer at Mixer::sample_rate. None is reused: FluidSynth's reset leaves notes and
/// modes.
class Synthesizer {
 public:
  /// Throws an Error naming what to install when there is no sound font.
  Synthesizer();
  ~Synthesizer();
  Synthesizer(const Synthesizer&) = delete;
  Synthesizer& operator=(const Synthesizer&) = delete;

  void send(const MidiEvent& event);
  void send_exclusive(std::string_view message);
  /// Lets every note go, to die away.
  void release_all();
  void render(std::span<Frame> frames);

 private:
  void control(int channel, int controller, int value);

  SoundFont& font_;
  fluid_synth_t* synth_ = nullptr;
};

}  // namespace kagari::audio
