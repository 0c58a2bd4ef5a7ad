#pragma once

#include <span>
#include <string_view>

#include "audio/score.hpp"
#include "audio/source.hpp"

struct _fluid_synth_t;  // NOLINT(bugprone-reserved-identifier): FluidSynth's name

namespace kagari::audio {

/// A General MIDI synthesizer at Mixer::sample_rate. They are slow to make, so finished ones are reused.
class Synthesizer {
 public:
  /// Throws an Error naming what to install when FluidSynth or a sound font is missing.
  Synthesizer();
  ~Synthesizer();
  Synthesizer(const Synthesizer&) = delete;
  Synthesizer& operator=(const Synthesizer&) = delete;

  void send(const MidiEvent& event);
  void send_exclusive(std::string_view message);
  /// Lets every note go, to die away, and puts the controllers back.
  void release_all();
  void render(std::span<Frame> frames);

 private:
  _fluid_synth_t* synth_ = nullptr;
};

}  // namespace kagari::audio
