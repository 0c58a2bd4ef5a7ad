#include "particles/factory/cohort.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/core/math.hpp"
#include "kagari/render/canvas.hpp"
#include "particles/factory/extrapolate.hpp"

namespace kagari::factory {
namespace {

float offset(const ParticleFactory::Range& range, const std::function<double()>& random) {
  return range.rand == 0 ? 0 : static_cast<float>(random() * range.rand);
}

}  // namespace

std::size_t Columns::bytes() const {
  const std::size_t floats =
      starts.capacity() + (places ? places->capacity() : 0) + (spare_places ? spare_places->capacity() : 0);
  return sizeof(Columns) + velocities.capacity() * sizeof(double) + floats * sizeof(float);
}

Cohort::Cohort(std::shared_ptr<const ParticleFactory> factory, int size,
               const std::function<double()>& random, Columns memory)
    : factory_(std::move(factory)),
      size_(size),
      stride_((size + extrapolation_step - 1) / extrapolation_step * extrapolation_step),
      tumbling_(factory_->rotation.rand != 0 || factory_->spin.rand != 0),
      lifespan_(factory_->lifespan),
      alpha_(factory_->alpha),
      x_(factory_->x.intercept),
      y_(factory_->y.intercept),
      rotation_(factory_->rotation.intercept),
      spin_(factory_->spin.intercept),
      columns_(std::move(memory)) {
  columns_.velocities.assign(stride_ * (tumbling_ ? 3 : 2), 0);
  const bool apart = tumbling_ || factory_->x.rand != 0 || factory_->y.rand != 0;
  columns_.starts.assign(apart ? columns_.velocities.size() : 0, 0);
  for (int i = 0; i < size; ++i) {
    const math::SinCos direction = math::sin_cos(random() * factory_->angle.rand + factory_->angle.intercept);
    const double speed = random() * factory_->speed.rand + factory_->speed.intercept;
    column(columns_.velocities, across)[i] = direction.cos * speed;
    column(columns_.velocities, down)[i] = direction.sin * speed;
    if (columns_.starts.empty()) continue;
    column(columns_.starts, across)[i] = offset(factory_->x, random);
    column(columns_.starts, down)[i] = offset(factory_->y, random);
    if (!tumbling_) continue;
    column(columns_.starts, around)[i] = offset(factory_->rotation, random);
    column(columns_.velocities, around)[i] = offset(factory_->spin, random);
  }
  own_places();
  place();
}

// A draw list may still hold the old places.
void Cohort::own_places() {
  std::shared_ptr<std::vector<float>>& places = columns_.places;
  if (places.use_count() > 1) std::swap(places, columns_.spare_places);
  if (places.use_count() != 1) places = std::make_shared<std::vector<float>>();
  places->resize(columns_.velocities.size());
}

void Cohort::age() {
  if (!vanished() && lifespan_ && --*lifespan_ == 0) factory_ = nullptr;
  if (vanished()) return;
  own_places();

  if (alpha_ > 0) alpha_ = std::max(alpha_ + factory_->d_alpha, 0.0);
  ++frames_;
  speed_left_ *= 1 - factory_->friction;
  travel_ += speed_left_;
  fall_speed_ = (fall_speed_ + factory_->gravity) * (1 - factory_->friction);
  y_ += fall_speed_;
  rotation_ += spin_;
}

void Cohort::place() {
  if (vanished()) return;
  const auto along = [&](Axis axis, double base, double time) {
    extrapolate({column(*columns_.places, axis), stride_}, base, column(columns_.starts, axis),
                column(columns_.velocities, axis), time);
  };
  along(across, x_, travel_);
  along(down, y_, travel_);
  if (tumbling_) along(around, rotation_, frames_);
}

void Cohort::draw(Canvas& canvas) const {
  // Alpha wraps past 255, as a Sprite's does.
  const int alpha = std::isfinite(alpha_) ? static_cast<int>(std::fmod(alpha_, 256)) & 0xFF : 0;
  if (vanished() || alpha == 0 || !factory_->image) return;
  const Image& image = factory_->image;
  Canvas& target = factory_->target != nullptr ? *factory_->target : canvas;
  const auto places = [&](Axis axis) { return std::span<float>(column(*columns_.places, axis), size_); };
  target.draw_particles({.image = image,
                         .pivot = image.size() / 2,
                         .snap = true,
                         .x = places(across),
                         .y = places(down),
                         .angle = tumbling_ ? places(around) : std::span<float>(),
                         .common_angle = tumbling_ ? 0 : static_cast<float>(rotation_),
                         .owner = columns_.places},
                        {.tint = colors::white.with_alpha(alpha)});
}

}  // namespace kagari::factory
