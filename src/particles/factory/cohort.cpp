#include "particles/factory/cohort.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/core/math.hpp"
#include "particles/factory/extrapolate.hpp"

namespace kagari::factory {
namespace {

double offset(const Spread& spread, double (*random)()) {
  return spread.rand == 0 ? 0 : random() * spread.rand;
}

}  // namespace

Cohort::Cohort(const Launch& launch, int size, double (*random)(), std::pmr::memory_resource& memory)
    : size_(size),
      stride_((size + extrapolation_step - 1) / extrapolation_step * extrapolation_step),
      scattered_(launch.x.rand != 0 || launch.y.rand != 0),
      tumbling_(launch.rotation.rand != 0 || launch.spin.rand != 0),
      lifespan_(launch.lifespan),
      alpha_(launch.alpha),
      x_(launch.x.intercept),
      y_(launch.y.intercept),
      rotation_(launch.rotation.intercept),
      spin_(launch.spin.intercept),
      births_(stride_ * (2 + (scattered_ ? 2 : 0) + (tumbling_ ? 2 : 0)), &memory) {
  for (int i = 0; i < size; ++i) {
    const math::SinCos direction = math::sin_cos(random() * launch.angle.rand + launch.angle.intercept);
    const double speed = random() * launch.speed.rand + launch.speed.intercept;
    column(velocity_x)[i] = direction.cos * speed;
    column(velocity_y)[i] = direction.sin * speed;
    if (scattered_) {
      column(start_x)[i] = offset(launch.x, random);
      column(start_y)[i] = offset(launch.y, random);
    }
    if (tumbling_) {
      column(start_rotation)[i] = offset(launch.rotation, random);
      column(spin)[i] = offset(launch.spin, random);
    }
  }
  make_places();
  place();
}

double* Cohort::column(Field field) {
  const bool moves_up = field >= start_rotation && !scattered_;
  return &births_[(moves_up ? field - 2 : field) * stride_];
}

void Cohort::make_places() {
  places_ =
      std::allocate_shared<std::pmr::vector<float>>(births_.get_allocator(), stride_ * (tumbling_ ? 3 : 2));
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
  const auto out = [&](std::size_t index) { return std::span(*places_).subspan(index * stride_, stride_); };
  extrapolate(out(0), x_, scattered_ ? column(start_x) : nullptr, column(velocity_x), travel_);
  extrapolate(out(1), y_, scattered_ ? column(start_y) : nullptr, column(velocity_y), travel_);
  if (tumbling_) extrapolate(out(2), rotation_, column(start_rotation), column(spin), frames_);
}

void Cohort::draw(Canvas& canvas, const Image& image) const {
  // Alpha wraps past 255, as a Sprite's does.
  const int alpha = std::isfinite(alpha_) ? static_cast<int>(std::fmod(alpha_, 256)) & 0xFF : 0;
  if (vanished_ || alpha == 0) return;
  const auto places = [&](std::size_t index) { return std::span(*places_).subspan(index * stride_, size_); };
  canvas.draw_particles({.image = image,
                         .pivot = image.size() / 2,
                         .snap = true,
                         .x = places(0),
                         .y = places(1),
                         .angle = tumbling_ ? places(2) : std::span<float>(),
                         .common_angle = tumbling_ ? 0 : static_cast<float>(rotation_),
                         .owner = places_},
                        {.tint = colors::white.with_alpha(alpha)});
}

}  // namespace kagari::factory
