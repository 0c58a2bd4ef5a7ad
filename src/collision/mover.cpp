// A Mover's own step: gravity, jumps and the slide.
#include "kagari/collision/mover.hpp"

#include <cmath>
#include <utility>

#include "collision/checks.hpp"
#include "collision/slide.hpp"

namespace kagari::collision {
namespace {

/// What is left of its speed up when the button is let go.
constexpr double cut_jump = 0.5;

// Nothing is so far away that a longer move would meet more.
Point shortened(Point move) {
  const double largest = std::max(std::abs(move.x), std::abs(move.y));
  return largest > Convex::farthest ? move * (Convex::farthest / largest) : move;
}

// It changes whenever one of the maps does.
std::uint64_t revisions_of(const Surroundings& around) {
  std::uint64_t all = around.entries().empty() ? 0 : 1;
  for (const Surroundings::Map& map : around.maps())
    all = all * 0x9E3779B97F4A7C15U + map.terrain->revision() * 4 + (map.traits.one_way ? 2 : 0);
  return all;
}

}  // namespace

void Mover::set_def(const MoverDef& def) {
  checked(def.gravity, "gravity", -1e6, 1e6);
  checked(def.max_fall, "max_fall", 0, any_distance);
  checked(def.max_slope, "max_slope", 0, 89);
  checked(def.step, "step", 0, 1000);
  checked(def.bounce, "bounce", 0, 1);
  checked(def.grace, "grace", 0, 1000);
  def_ = def;
  least_floor_ = math::cos(def.max_slope) - 1e-5;  // A slope of just that angle is a floor.
  revisions_ = ~std::uint64_t{0};
}

void Mover::walk(double speed, double acceleration) {
  checked(speed, "speed");
  checked(acceleration, "acceleration", 0, any_distance);
  flung_ = flung_ || (velocity.x != own_velocity_.x && def_.gravity != 0);
  const bool brakes = speed * velocity.x >= 0 && std::abs(speed) < std::abs(velocity.x);
  if (!flung_ || (on_floor() && !rising()) || !brakes) {
    velocity.x = std::clamp(speed, velocity.x - acceleration, velocity.x + acceleration);
    flung_ = flung_ && std::abs(velocity.x) > std::abs(speed);
  }
  own_velocity_.x = velocity.x;
}

void Mover::jump(double speed) {
  jump_speed_ = checked_size(speed, "the speed of a jump");
  jump_left_ = def_.grace + 1;
}

void Mover::jump(double speed, bool held) {
  checked_size(speed, "the speed of a jump");
  if (held && !was_held_) jump(speed);
  held_ = held;
}

// How far a move can take it, by way of slopes and steps.
double Mover::reach(Point move) const {
  return (std::abs(move.x) + std::abs(move.y)) / least_floor_ + 4 * def_.step + 16;
}

void Mover::leap(Slide& slide) {
  if (velocity.y != own_velocity_.y) may_cut_ = false;
  if (rising() && velocity.y != own_velocity_.y) air_frames_ = long_ago;
  jumped_ = jump_left_ > 0 && air_frames_ <= def_.grace;
  if (jumped_) {
    velocity.y = up().y * (jump_speed_ + std::max(dot(carried_, up()), 0.0));
    jump_left_ = 0;
    air_frames_ = long_ago;
    may_cut_ = true;
    slide.grounded = false;
    slide.face.reset();
  } else if (may_cut_ && held_.has_value() && !*held_ && rising()) {
    velocity.y *= cut_jump;
    may_cut_ = false;
  }
}

void Mover::fall() {
  const double down = -dot(velocity, up());
  if (down < def_.max_fall) velocity.y = -up().y * std::min(down + std::abs(def_.gravity), def_.max_fall);
}

void Mover::finish(const Slide& slide) {
  footing_.reset();
  if (slide.grounded)
    footing_ = {slide.face->normal, slide.face->behind, slide.face->ahead, slide.face->curved};
  air_frames_ = on_floor() ? 0 : std::min(air_frames_ + 1, long_ago);
  if (on_floor() || on_wall()) drift_ = 0;
  if (on_floor() || on_wall()) flung_ = false;
  may_cut_ = may_cut_ && rising();
  jump_left_ = std::max(jump_left_ - 1, 0);
  was_held_ = std::exchange(held_, std::nullopt).value_or(false);
  own_velocity_ = velocity;
  carried_ = {};
  drops_ = false;
  place_ = slide.position;
}

Point Mover::step(Surroundings& around, const Convex& shape, Point at, bool whole_pixels) {
  checked(at, "the place of a body");
  checked_finite(velocity, "velocity");
  const std::optional<Point> tow = std::exchange(tow_, std::nullopt);
  if (tow) checked_finite(*tow, "velocity");
  const Point put_by = at - place_.value_or(at);
  const double shrunk =
      std::max(up().y < 0 ? bounds_.bottom - shape.bounds().bottom : shape.bounds().top - bounds_.top, 0.0);
  const std::uint64_t revisions = revisions_of(around);
  const bool disturbed =
      place_ != at || bounds_ != shape.bounds() || revisions_ != revisions || !around.entries().empty();
  const bool was_put_away = put_by.y != 0 || std::abs(put_by.x) > 16;
  if (was_put_away) {
    floor_ = -1;
    air_frames_ = long_ago;
    drift_ = 0;
  }

  const std::optional<Contact> stood_on = on_floor() ? std::optional(*floor()) : std::nullopt;
  was_on_floor_ = on_floor();
  contacts_.clear();
  floor_ = wall_ = ceiling_ = -1;
  crushed_ = jumped_ = false;
  bounds_ = shape.bounds();
  revisions_ = revisions;
  if (disturbed) at = follow(around, shape, at, stood_on);
  floor_ = -1;

  const double most_speed = jump_speed_ + std::abs(def_.gravity) + std::abs(drift_) + length(carried_);
  const double farthest = reach(shortened(tow.value_or(velocity))) + reach({most_speed, put_by.x}) + shrunk;
  Slide slide(*this, around, {around.solids_in(bounds_.moved(at).grown(farthest)), &shape}, at);
  slide.floats = tow || def_.gravity == 0;
  slide.bounce = tow ? 0 : def_.bounce;
  slide.left = last_face_;
  if (tow) {
    velocity = *tow;
    air_frames_ = 0;
    drift_ = 0;
  } else if (!slide.floats) {
    if (!rising() && !disturbed && footing_) {
      slide.face = {footing_->normal, footing_->behind, footing_->ahead, footing_->curved};
      slide.grounded = true;
    } else if (!rising() && disturbed && (def_.bounce == 0 || velocity.y == 0)) {
      const double gap = def_.step + shrunk + std::abs(put_by.x) / least_floor_;
      slide.find_floor(Slide::feeler + (was_on_floor_ ? gap : 0));
    }
    if (slide.grounded) air_frames_ = 0;
    if (was_on_floor_ || slide.grounded) drift_ = carried_.x;
    if (drops_ && (slide.grounded ? slide.sink() : stood_on && stood_on->one_way)) {
      velocity.y = -up().y * std::max(-dot(carried_, up()), 0.0);
      air_frames_ = long_ago;
      jump_left_ = 0;
    }
    leap(slide);
    fall();
  }
  arrival_ = velocity;
  if (slide.grounded) velocity.y = 0;

  const Point wanted = shortened(velocity + Point{slide.grounded || slide.floats ? 0 : drift_, 0});
  slide.velocity = wanted;
  slide.run();
  slide.settle();
  if (slide.velocity.x != wanted.x) {
    velocity.x = slide.velocity.x + 0.0;
    drift_ = 0;
  }
  if (slide.velocity.y != wanted.y) velocity.y = slide.velocity.y + 0.0;
  // One that ends a step in free flight has left nothing.
  last_face_ = slide.face || was_on_floor_ ? slide.left : Point{};
  slide.position = {std::clamp(slide.position.x, -Convex::farthest, Convex::farthest),
                    std::clamp(slide.position.y, -Convex::farthest, Convex::farthest)};
  finish(slide);
  if (tow) {
    flung_ = true;
    air_frames_ = 0;
  }
  if (whole_pixels && !around.entries().empty()) place_ = keep_in_step(around, shape, *place_);
  return *place_;
}

}  // namespace kagari::collision
