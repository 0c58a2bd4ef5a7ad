#include "kagari/core/anchor.hpp"

#include <cmath>
#include <string>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

class Callbacks final : public Anchor::Source {
 public:
  Callbacks(std::function<Placement()> where, std::function<bool()> vanished)
      : where_(std::move(where)), vanished_(std::move(vanished)) {}

  [[nodiscard]] Anchor::Reading read() const override { return {.placement = where_(), .smooth = true}; }
  [[nodiscard]] bool vanished() const override { return vanished_ && vanished_(); }

 private:
  std::function<Placement()> where_;
  std::function<bool()> vanished_;
};

void check_finite(const Placement& place, const char* name) {
  if (!std::isfinite(place.position.x) || !std::isfinite(place.position.y)) {
    throw InvalidArgument(std::string(name) + " must be finite, not [" + to_text(place.position.x) + ", " +
                          to_text(place.position.y) + "]");
  }
  if (!std::isfinite(place.angle)) {
    throw InvalidArgument("the angle of " + std::string(name) + " must be finite, not " +
                          to_text(place.angle));
  }
}

// A flip from left to right is half a turn and a mirror.
Placement at_pivot(const Placement& place) {
  const bool flips_x = place.scale.x < 0;
  return {.position = place.position + Point(place.pivot),
          .angle = place.angle + (flips_x ? 180 : 0),
          .mirrored = place.mirrored != (flips_x != (place.scale.y < 0))};
}

}  // namespace

Point Anchor::Reading::pixel_grid() const {
  const Point position = placement.position;
  return smooth ? position - Point(pivot) : Point{std::floor(position.x), std::floor(position.y)};
}

Anchor Anchor::following(std::function<Placement()> where, std::function<bool()> vanished) {
  if (!where) throw InvalidArgument("an Anchor needs a function to follow");
  return Anchor(std::make_shared<Callbacks>(std::move(where), std::move(vanished)));
}

Anchor Anchor::offset(Point by) const {
  check_finite({.position = by}, "offset");
  Anchor moved = *this;
  moved.offset_ += by;
  return moved;
}

Anchor::Reading Anchor::read(const char* name) const {
  const Anchor held = *this;
  Reading reading = held.source_ ? held.source_->read() : Reading{.placement = place_};
  Placement& place = reading.placement;
  place = at_pivot(place);
  check_finite(place, name);
  if (const Point by = held.offset_; by != Point{}) {
    place.position += rotated(Point{by.x, place.mirrored ? -by.y : by.y}, place.angle);
  }
  return reading;
}

bool Anchor::vanished() const {
  const std::shared_ptr<const Source> held = source_;
  return held && held->vanished();
}

}  // namespace kagari
