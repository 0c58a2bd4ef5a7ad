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

}  // namespace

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
