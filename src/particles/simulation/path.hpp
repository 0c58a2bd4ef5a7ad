#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "particles/layer_spec.hpp"

namespace kagari::particles {

/// How an emitter stands at one moment.
struct Stance {
  Affine frame;  ///< From its own pixels to the world's.
  Vec2 reach;    ///< From it to its second point.

  /// From it to a layer's home.
  [[nodiscard]] Vec2 offset_of(const LayerSpec& spec) const {
    const Vec2 own = spec.def.offset;
    return frame.x_axis * (spec.def.mirror ? -own.x : own.x) + frame.y_axis * own.y;
  }
  /// Where a layer's particles are born, at a share of the reach.
  [[nodiscard]] Vec2 point_of(const LayerSpec& spec, float share) const {
    return frame.origin + offset_of(spec) + reach * share;
  }
};

/// An emitter's last steps. Most effects need none of them.
class Path {
 public:
  struct Step {
    Stance from;
    Stance to;
    std::uint32_t strand = 0;  ///< Steps that have the same follow on from each other.
  };

  /// From now on it remembers at least so many.
  void keep(std::size_t steps) { length_ = std::max(length_, steps); }
  /// The next step starts here.
  void start_at(const Stance& stance) { last_ = stance; }
  void extend(const Stance& to, std::uint32_t strand) {
    newest_ = steps_.size() < length_ ? steps_.size() : (newest_ + 1) % steps_.size();
    if (newest_ == steps_.size()) steps_.emplace_back();
    steps_[newest_] = {std::exchange(last_, to), to, strand};
  }

  [[nodiscard]] std::size_t size() const { return steps_.size(); }
  /// The newest is 0.
  [[nodiscard]] const Step& operator[](std::size_t back) const {
    return steps_[(newest_ + steps_.size() - back) % steps_.size()];
  }

 private:
  std::vector<Step> steps_;
  std::size_t length_ = 0;
  std::size_t newest_ = 0;
  Stance last_;
};

}  // namespace kagari::particles
