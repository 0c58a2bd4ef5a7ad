#include "audio/decoders/downmix.hpp"

#include <algorithm>
#include <array>

namespace kagari::audio {
namespace {

using enum Speaker;

// ITU-R BS.775's weights, and the bass, which it would drop.
Frame gains_of(Speaker speaker) {
  constexpr float half_power = 0.70710678F;
  switch (speaker) {
    case left:
      return {1, 0};
    case right:
      return {0, 1};
    case center:
      return {half_power, half_power};
    case surround_left:
      return {half_power, 0};
    case surround_right:
      return {0, half_power};
    case lfe:
    case surround_center:
      break;
  }
  return {0.5F, 0.5F};
}

}  // namespace

Layout wave_layout(std::size_t channels, std::uint32_t mask) {
  constexpr std::array<std::uint32_t, 9> usual_masks{0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F};
  const Layout by_bit{left, right,  center,          lfe,           surround_left,   surround_right,
                      left, right,  surround_center, surround_left, surround_right,  center,
                      left, center, right,           surround_left, surround_center, surround_right};
  if (mask == 0) mask = usual_masks.at(std::min(channels, usual_masks.size() - 1));

  Layout layout;
  for (std::size_t bit = 0; bit < by_bit.size(); ++bit) {
    if ((mask >> bit & 1U) != 0) layout.push_back(by_bit.at(bit));
  }
  layout.resize(channels, center);
  return layout;
}

Layout vorbis_layout(std::size_t channels) {
  switch (channels) {
    case 3:
      return {left, center, right};
    case 5:
      return {left, center, right, surround_left, surround_right};
    case 6:
      return {left, center, right, surround_left, surround_right, lfe};
    case 7:
      return {left, center, right, surround_left, surround_right, surround_center, lfe};
    case 8:
      return {left, center, right, surround_left, surround_right, surround_left, surround_right, lfe};
    default:
      return wave_layout(channels);
  }
}

Downmix::Downmix(const Layout& layout) {
  if (layout.size() <= 2) {
    gains_ = layout.size() == 1 ? std::vector<Frame>{{1, 1}} : std::vector<Frame>{{1, 0}, {0, 1}};
    return;
  }
  Frame total;
  for (const Speaker speaker : layout) {
    gains_.push_back(gains_of(speaker));
    total = {total.left + gains_.back().left, total.right + gains_.back().right};
  }
  // Every channel at its loudest still does not clip.
  const float loudest = std::max(total.left, total.right);
  for (Frame& gain : gains_) gain = {gain.left / loudest, gain.right / loudest};
}

}  // namespace kagari::audio
