#include "kagari/core/resample.hpp"

#include <algorithm>

#include "kagari/core/error.hpp"

namespace kagari {

std::vector<double> resample(std::span<const Keyframe> keys, std::size_t count) {
  if (keys.empty()) throw InvalidArgument("a curve must have a key");
  for (const Keyframe& key : keys) {
    if (!(key.at >= 0 && key.at <= 1))
      throw InvalidArgument("the keys of a curve must be from 0 to 1, not " + to_text(key.at));
  }
  std::vector<Keyframe> sorted(keys.begin(), keys.end());
  std::stable_sort(sorted.begin(), sorted.end(), [](Keyframe a, Keyframe b) { return a.at < b.at; });

  std::vector<double> values(count);
  std::size_t next = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double at = i == 0 ? 0 : static_cast<double>(i) / static_cast<double>(count - 1);
    while (next < sorted.size() && sorted[next].at <= at) ++next;
    const Keyframe& from = sorted[next == 0 ? 0 : next - 1];
    values[i] = from.value;
    if (next == 0 || next == sorted.size()) continue;
    const Keyframe& to = sorted[next];
    values[i] += (to.value - from.value) * (at - from.at) / (to.at - from.at);
  }
  return values;
}

}  // namespace kagari
