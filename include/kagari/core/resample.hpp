#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace kagari {

/// One point of a curve made of straight lines.
struct Keyframe {
  double at = 0;  ///< From 0 to 1.
  double value = 0;
};

/// `count` values from 0 to 1 along a curve, evenly spaced: the widths of a chain's links, say. The keys may
/// come in any order, and the curve is level beyond them. Throws InvalidArgument for no keys, or one outside
/// 0 to 1.
[[nodiscard]] std::vector<double> resample(std::span<const Keyframe> keys, std::size_t count);

}  // namespace kagari
