#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

/// Chip-style sound effects, as mono 16-bit samples at Mixer::sample_rate.
namespace kagari {

enum class Waveform { rectangle, sine, saw, triangle };

struct Tone {
  double frequency = 440;  ///< Hz, clamped to 20..22050.
  double volume = 255;     ///< Clamped to 0..255.
  double duty = 0.5;       ///< The share of a rectangle's period that is high.
};

/// Adds one voice to `samples`, saturating. `next_tone` is asked at the start and then about
/// `tones_per_second` times a second.
void add_wave(std::span<std::int16_t> samples, Waveform wave, const std::function<Tone()>& next_tone,
              int tones_per_second = 1000);

/// The bytes of a WAV file, for Clip::from_bytes or write_file.
[[nodiscard]] std::string encode_wav(std::span<const std::int16_t> samples);

}  // namespace kagari
