#include "kagari/audio/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "kagari/audio/mixer.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

double height_of(Waveform wave, double phase, double duty) {
  switch (wave) {
    case Waveform::sine:
      return std::sin(2 * std::numbers::pi * phase);
    case Waveform::saw:
      return 2 * phase - 1;
    case Waveform::triangle:
      return phase < 0.75 ? 1 - std::abs(4 * phase - 1) : 4 * phase - 4;
    case Waveform::rectangle:
      break;
  }
  return phase < duty ? 1 : -1;
}

// NaN becomes `least`.
double limited(double value, double least, double most) {
  return value > least ? std::min(value, most) : least;
}

void append(std::string& bytes, std::size_t value, int size) {
  for (int i = 0; i < size; ++i, value >>= 8U) bytes.push_back(static_cast<char>(value & 0xFFU));
}

}  // namespace

void add_wave(std::span<std::int16_t> samples, Waveform wave, const std::function<Tone()>& next_tone,
              int tones_per_second) {
  constexpr int rate = Mixer::sample_rate;
  if (tones_per_second < 1) {
    throw Error("the resolution must be at least 1, not " + std::to_string(tones_per_second));
  }
  const std::size_t step = rate / std::min(tones_per_second, rate);
  double progress = 0;  // The phase times the rate, which is exact for whole frequencies.
  for (std::size_t first = 0; first < samples.size(); first += step) {
    const Tone tone = next_tone();
    const double frequency = limited(tone.frequency, 20, rate / 2.0);
    const double amplitude = 128 * limited(tone.volume, 0, 255);
    for (std::int16_t& sample : samples.subspan(first, std::min(step, samples.size() - first))) {
      progress += frequency;
      if (progress >= rate) progress -= rate;
      const auto added = static_cast<int>(amplitude * height_of(wave, progress / rate, tone.duty));
      sample = static_cast<std::int16_t>(std::clamp(sample + added, INT16_MIN, INT16_MAX));
    }
  }
}

std::string encode_wav(std::span<const std::int16_t> samples) {
  constexpr int pcm = 1;
  constexpr int channels = 1;
  constexpr std::size_t sample_size = 2;
  std::string bytes = "RIFF";
  bytes.reserve(44 + samples.size_bytes());
  append(bytes, 36 + samples.size_bytes(), 4);
  bytes += "WAVEfmt ";
  append(bytes, 16, 4);
  append(bytes, pcm, 2);
  append(bytes, channels, 2);
  append(bytes, Mixer::sample_rate, 4);
  append(bytes, Mixer::sample_rate * sample_size, 4);
  append(bytes, sample_size, 2);
  append(bytes, 8 * sample_size, 2);
  bytes += "data";
  append(bytes, samples.size_bytes(), 4);
  for (const std::int16_t sample : samples) append(bytes, static_cast<std::uint16_t>(sample), 2);
  return bytes;
}

}  // namespace kagari
