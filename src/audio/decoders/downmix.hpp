#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audio/source.hpp"

namespace kagari::audio {

enum class Speaker { left, right, center, lfe, surround_left, surround_right, surround_center };
/// The speaker of each channel.
using Layout = std::vector<Speaker>;

/// WAV's and FLAC's order. `mask` is WAVE_FORMAT_EXTENSIBLE's, or 0 for the usual speakers.
Layout wave_layout(std::size_t channels, std::uint32_t mask = 0);
Layout vorbis_layout(std::size_t channels);

/// Makes stereo of any number of channels. Mono and stereo stay as they are.
class Downmix {
 public:
  Downmix() = default;
  explicit Downmix(const Layout& layout);

  [[nodiscard]] std::size_t channels() const { return gains_.size(); }

  /// Fills `frames` from `sample(frame, channel)`.
  template <typename Sample>
  void mix(std::span<Frame> frames, Sample sample) const {
    for (std::size_t i = 0; i < frames.size(); ++i) {
      Frame sum;
      for (std::size_t channel = 0; channel < gains_.size(); ++channel) {
        const float value = sample(i, channel);
        sum.left += value * gains_[channel].left;
        sum.right += value * gains_[channel].right;
      }
      frames[i] = sum;
    }
  }

 private:
  std::vector<Frame> gains_;
};

}  // namespace kagari::audio
