#include "particles/factory/cohort.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/core/math.hpp"
#include "particles/factory/extrapolate.hpp"

namespace kagari::factory {
namespace {

float offset(const Spread& spread, double (*random)()) {
  return spread.rand == 0 ? 0 : static_cast<float>(random() * spread.rand);
}

}  // namespace

Cohort::Cohort(const Launch& launch, int size, double (*random)(), std::pmr::memory_resource& memory)
    : size_(size),
      stride_((size + extrapolation_step - 1) / extrapolation_step * extrapolation_step),
      tumbling_(launch.rotation.rand != 0 || launch.spin.rand != 0),
      lifespan_(launch.lifespan),
      alpha_(launch.alpha),
      x_(launch.x.intercept),
      y_(launch.y.intercept),
      rotation_(launch.rotation.intercept),
      spin_(launch.spin.intercept),
      velocities_(stride_ * (tumbling_ ? 3 : 2), &memory),
      starts_(tumbling_ || launch.x.rand != 0 || launch.y.rand != 0 ? velocities_.size() : 0, &memory) {
  for (int i = 0; i < size; ++i) {
    const math::SinCos direction = math::sin_cos(random() * launch.angle.rand + launch.angle.intercept);
    const double speed = random() * launch.speed.rand + launch.speed.intercept;
    column(velocities_, across)[i] = direction.cos * speed;
    column(velocities_, down)[i] = direction.sin * speed;
    if (starts_.empty()) continue;
    column(starts_, across)[i] = offset(launch.x, random);
    column(starts_, down)[i] = offset(launch.y, random);
    if (!tumbling_) continue;
    column(starts_, around)[i] = offset(launch.rotation, random);
    column(velocities_, around)[i] = offset(launch.spin, random);
  }
  make_places();
  place();
}

void Cohort::make_places() {
  places_ = std::allocate_shared<std::pmr::vector<float>>(velocities_.get_allocator(), velocities_.size());
}

void Cohort::age(const Rates& rates) {
  if (lifespan_ && !vanished_) vanished_ = --*lifespan_ == 0;
  if (vanished_) return;
  // A draw list still holds the old places.
  if (places_.use_count() > 1) make_places();

  if (alpha_ > 0) alpha_ = std::max(alpha_ + rates.d_alpha, 0.0);
  ++frames_;
  speed_left_ *= 1 - rates.friction;
  travel_ += speed_left_;
  fall_speed_ = (fall_speed_ + rates.gravity) * (1 - rates.friction);
  y_ += fall_speed_;
  rotation_ += spin_;
}

void Cohort::place() {
  if (vanished_) return;
  const auto along = [&](Axis axis, double base, double time) {
    extrapolate({column(*places_, axis), stride_}, base, column(starts_, axis), column(velocities_, axis),
                time);
  };
  along(across, x_, travel_);
  along(down, y_, travel_);
  if (tumbling_) along(around, rotation_, frames_);
}

void Cohort::draw(Canvas& canvas, const Image& image) const {
  // Alpha wraps past 255, as a Sprite's does.
  const int alpha = std::isfinite(alpha_) ? static_cast<int>(std::fmod(alpha_, 256)) & 0xFF : 0;
  if (vanished_ || alpha == 0) return;
  const auto places = [&](Axis axis) { return std::span<float>(column(*places_, axis), size_); };
  canvas.draw_particles({.image = image,
                         .pivot = image.size() / 2,
                         .snap = true,
                         .x = places(across),
                         .y = places(down),
                         .angle = tumbling_ ? places(around) : std::span<float>(),
                         .common_angle = tumbling_ ? 0 : static_cast<float>(rotation_),
                         .owner = places_},
                        {.tint = colors::white.with_alpha(alpha)});
}

}  // namespace kagari::factory
