#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <optional>
#include <vector>

#include "kagari/render/canvas.hpp"

/// The particles of Ruby's ParticleFactory. They are worked out in doubles, as Ruby would, so that they land
/// on the same pixels as Sprites do.
namespace kagari::factory {

/// Each particle takes `intercept + rand * r`, for its own r in [0, 1).
struct Spread {
  double intercept = 0;
  double rand = 0;
};

/// What particles keep from their birth. Units are pixels, frames and degrees.
struct Launch {
  Spread angle;
  Spread speed;
  Spread x;
  Spread y;
  Spread rotation;
  Spread spin;
  double alpha = 255;
  std::optional<double> lifespan;  ///< Falls by one each frame; the particles vanish when it is exactly 0.
};

/// What may change during their life.
struct Rates {
  double d_alpha = 0;
  double gravity = 0;
  double friction = 0;  ///< The share of speed lost each frame.
};

/// For a pool that reuses the memory of cohorts of any size.
inline constexpr std::pmr::pool_options pool_options{.max_blocks_per_chunk = 64,
                                                     .largest_required_pool_block = 1 << 17};

/// Particles born together. They share their age, alpha and forces, so each one's place is its start plus its
/// first velocity times a number that is the same for all.
class Cohort {
 public:
  /// Larger births are split, which gives threads even shares and the memory pool few sizes.
  static constexpr int max_size = 4096;

  /// Calls `random` for each particle's angle, then its speed, then each other Spread that varies.
  /// `memory` must outlive the cohort and whatever it queued.
  Cohort(const Launch& launch, int size, double (*random)(), std::pmr::memory_resource& memory);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool vanished() const { return vanished_; }

  /// Makes the cohort one frame older. `place` must follow before it is drawn.
  void age(const Rates& rates);
  /// Works out where each particle is. Different cohorts may do this on different threads.
  void place();
  void draw(Canvas& canvas, const Image& image) const;

 private:
  /// Each vector below holds a column for each of these, up to the last that it needs.
  enum Axis : std::uint8_t { across, down, around };

  template <typename Vector>
  [[nodiscard]] auto column(Vector& columns, Axis axis) const {
    return columns.empty() ? nullptr : &columns[axis * stride_];
  }
  void make_places();

  int size_;
  std::size_t stride_;
  bool tumbling_;
  bool vanished_ = false;
  std::optional<double> lifespan_;
  double alpha_;
  double x_;
  double y_;
  double rotation_;
  double spin_;
  double frames_ = 0;
  double speed_left_ = 1;  ///< The share of the first velocity that friction has left.
  double travel_ = 0;      ///< The sum of those shares.
  double fall_speed_ = 0;
  std::pmr::vector<double> velocities_;
  std::pmr::vector<float> starts_;  ///< Empty when all start alike.
  std::shared_ptr<std::pmr::vector<float>> places_;
};

}  // namespace kagari::factory
