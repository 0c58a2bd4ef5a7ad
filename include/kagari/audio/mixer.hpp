#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace kagari {

namespace audio {
class Bus;
}

/// Sums the Sounds that play on it. It is safe to use from any thread.
class Mixer {
 public:
  static constexpr int sample_rate = 44100;
  /// The most playbacks at once. One more replaces the oldest, sparing those that loop.
  static constexpr std::size_t max_voices = 64;

  /// A mixer with no device, whose time passes only in `mix` and `skip`.
  Mixer();

  /// Fills `samples` with what comes next: left and right in turn, from -1 to 1.
  void mix(std::span<float> samples);
  /// Lets time pass unheard, decoding nothing.
  void skip(double seconds);

  [[nodiscard]] const std::shared_ptr<audio::Bus>& bus() const { return bus_; }

 private:
  std::shared_ptr<audio::Bus> bus_;
};

/// The mixer that plays on the sound device, which the first call opens. With no device it keeps time in
/// silence. Under KAGARI_HEADLESS no device is opened, and its time passes only in `mix` and `skip`.
Mixer& default_mixer();

/// The driver of the device that default_mixer plays on. Throws an Error saying why there is none.
std::string sound_device();

}  // namespace kagari
