#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kagari/render/draw_list.hpp"

namespace kagari::cpu {

/// The rows from `top` up to `bottom`.
struct Rows {
  int top = 0;
  int bottom = 0;
};

/// Estimates how the work of a frame lies over the rows, to give each thread a fair band of them.
class Workload {
 public:
  void start(const DrawList& list, int width, int height);
  /// Returns rows that hold all that the command draws.
  Rows add(const DrawList& list, const Command& command);
  /// Bands that cover all the rows. They last until the next call.
  std::span<const Rows> bands(int threads);

 private:
  Rows add_box(Vec2 low, Vec2 high, float cycles_a_pixel, float copies = 1);
  Rows add_sprite(const Rect& area, const Affine& transform, float dearness, float copies = 1);

  int width_ = 0;
  int height_ = 0;
  std::size_t sample_gap_ = 1;
  std::size_t until_sample_ = 0;
  std::vector<double> changes_;  ///< How much dearer each row is than the one above, in processor cycles.
  std::vector<Rows> bands_;
};

}  // namespace kagari::cpu
