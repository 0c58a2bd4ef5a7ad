#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "kagari/particles/particle_factory.hpp"

namespace kagari::factory {

/// The memory of a Cohort, which a later one can reuse. Each vector has a column for x, one for y, and if the
/// particles turn differently, one for the angle.
struct Columns {
  std::vector<double> velocities;
  std::vector<float> starts;  ///< Empty when all start alike.
  std::shared_ptr<std::vector<float>> places;
  std::shared_ptr<std::vector<float>> spare_places;  ///< For while a draw list holds the others.

  [[nodiscard]] std::size_t bytes() const;
};

/// Particles born together. They share their age, alpha and forces, so each one's place is its start plus its
/// first velocity times a number that is the same for all.
class Cohort {
 public:
  /// Larger births are split, which gives threads even shares.
  static constexpr int max_size = 4096;

  Cohort(std::shared_ptr<const ParticleFactory> factory, int size, const std::function<double()>& random,
         Columns memory);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool vanished() const { return factory_ == nullptr; }
  /// Null once it has vanished.
  [[nodiscard]] const ParticleFactory* factory() const { return factory_.get(); }

  /// Makes the cohort one frame older. `place` must follow before it is drawn.
  void age();
  /// Works out where each particle is. Different cohorts may do this on different threads.
  void place();
  void draw(Canvas& canvas) const;
  /// Of one that has vanished.
  [[nodiscard]] Columns take_memory() { return std::move(columns_); }

 private:
  enum Axis : std::uint8_t { across, down, around };

  template <typename Vector>
  [[nodiscard]] auto column(Vector& columns, Axis axis) const {
    return columns.empty() ? nullptr : &columns[axis * stride_];
  }
  void own_places();

  std::shared_ptr<const ParticleFactory> factory_;
  int size_;
  std::size_t stride_;
  bool tumbling_;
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
  Columns columns_;
};

}  // namespace kagari::factory
