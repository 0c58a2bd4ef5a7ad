#include "platform/palette.hpp"

#include <algorithm>
#include <array>

namespace kagari::platform {
namespace {

constexpr std::array<int, 3> channel_shifts{16, 8, 0};

int channel(std::uint32_t rgb, int shift) { return static_cast<int>(rgb >> shift & 0xFF); }

/// Samples that share their mean colour, and where to cut them to lessen the error most.
struct Cluster {
  PaletteEntry entry{};
  double error = 0;  // The summed squared deviation in the widest channel.
  int cut_shift = 0;
  int cut_value = 0;
};

Cluster measure(std::span<PaletteSample> samples) {
  std::array<std::uint64_t, 3> sums{};
  std::array<std::uint64_t, 3> squares{};
  for (const PaletteSample& sample : samples) {
    for (std::size_t c = 0; c < 3; ++c) {
      const auto value = static_cast<std::uint64_t>(channel(sample.rgb, channel_shifts[c]));
      sums[c] += value;
      squares[c] += value * value;
    }
  }

  const std::uint64_t count = samples.size();
  Cluster cluster{.entry = {0, samples}};
  for (std::size_t c = 0; c < 3; ++c) {
    cluster.entry.rgb |= static_cast<std::uint32_t>((sums[c] + count / 2) / count) << channel_shifts[c];
    // Measured from the whole number below the mean, so that a single colour has exactly no error.
    const std::uint64_t base = sums[c] / count;
    const auto excess = static_cast<double>(sums[c] % count);
    const double error = static_cast<double>(squares[c] + base * base * count - 2 * base * sums[c]) -
                         excess * excess / static_cast<double>(count);
    if (error <= cluster.error) continue;
    cluster.error = error;
    cluster.cut_shift = channel_shifts[c];
    cluster.cut_value = static_cast<int>(base);
  }
  return cluster;
}

}  // namespace

std::vector<PaletteEntry> choose_palette(std::span<PaletteSample> samples, std::size_t size) {
  if (samples.empty()) return {};
  std::vector<Cluster> clusters{measure(samples)};
  while (clusters.size() < size) {
    Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                       [](const Cluster& a, const Cluster& b) { return a.error < b.error; });
    if (worst.error == 0) break;
    const std::span<PaletteSample> all = worst.entry.samples;
    const auto middle = std::partition(all.begin(), all.end(), [&](const PaletteSample& sample) {
      return channel(sample.rgb, worst.cut_shift) <= worst.cut_value;
    });
    const auto low_count = static_cast<std::size_t>(middle - all.begin());
    worst = measure(all.first(low_count));
    clusters.push_back(measure(all.subspan(low_count)));
  }

  std::vector<PaletteEntry> palette(clusters.size());
  std::transform(clusters.begin(), clusters.end(), palette.begin(),
                 [](const Cluster& each) { return each.entry; });
  return palette;
}

int color_distance(std::uint32_t a, std::uint32_t b) {
  int sum = 0;
  for (const int shift : channel_shifts) {
    const int difference = channel(a, shift) - channel(b, shift);
    sum += difference * difference;
  }
  return sum;
}

}  // namespace kagari::platform
