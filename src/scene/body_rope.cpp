// How a Body hangs from a rope.
#include <algorithm>
#include <cmath>

#include "kagari/scene/body.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

constexpr double hand_height = 0.25;  ///< Of the way down from its top.
constexpr double hand_speed = 2;      ///< Pixels a frame, at which it draws itself to the rope.
constexpr double hand_reach = 2;      ///< Pixels beyond touching.
constexpr double torn_off = 16;       ///< Pixels further from the rope than its own size.
constexpr double pump = 0.05;         ///< Pixels a frame, each frame.
constexpr double stride = 0.5;        ///< The same, with its feet on a floor.
constexpr double swing_friction = 0.003;
constexpr int frames_to_leave = 20;  ///< In which it does not grab again what it has let go of.

Point hand_of(const collision::Area& area) {
  return {area.middle().x, area.top + (area.bottom - area.top) * hand_height};
}

Point toward(Point from, Point to, double most) {
  const double gap = distance(from, to);
  return gap <= most ? to : from + (to - from) * (most / gap);
}

}  // namespace

// The rope moves the body as it is updated, so the two keep together whichever is updated first.
class Body::Hanger final : public Cargo::Source {
 public:
  explicit Hanger(const Body& body) : address_(body.address()) {}

  [[nodiscard]] Point position() const override {
    if (vanished()) return {};
    const Figure now = body().figure();
    return now.place + hand_of(now.area);
  }
  void move_to(Point position) override {
    if (!vanished()) body().follow_rope(position);
  }
  void hung(const Load& load) override {
    if (!vanished()) body().take_hold(load);
  }
  [[nodiscard]] bool vanished() const override { return *address_ == nullptr || body().vanished(); }
  [[nodiscard]] double mass() const override { return *address_ == nullptr ? 0 : body().mass(); }

 private:
  [[nodiscard]] Body& body() const { return static_cast<Body&>(**address_); }

  std::shared_ptr<Thing* const> address_;
};

Cargo Body::cargo() { return Cargo(std::make_shared<Hanger>(*this)); }

std::optional<Load> Body::load() const {
  // A copy of a body holds nothing.
  if (!hold_ || hold_->owner != address() || !hold_->load.held()) return std::nullopt;
  return hold_->load;
}

std::optional<Chain> Body::holding() const {
  const std::optional<Load> held = load();
  return held ? held->rope() : std::nullopt;
}

bool Body::grab(const Chain& rope) {
  if (load()) return true;
  if (vanished() || rope.vanished() || !rope.running(ChainMotion::rope) ||
      (left_rope_ && left_rope_->same(rope)))
    return false;
  const Figure now = figure();
  const collision::Area area = now.area.moved(now.place);
  for (const Point from : {hand_of(area), area.middle(), Point{area.middle().x, area.bottom}}) {
    const Chain::Place place = rope.nearest(from);
    const collision::Area reach = area.grown(rope.width(place.link) / 2 + hand_reach);
    if (!reach.meets(collision::Area::between(place.position, place.position))) continue;
    reaching_ = place.position - now.place;
    Chain(rope).hang(cargo(), {.along = place.along, .velocity = velocity, .friction = swing_friction});
    return true;
  }
  return false;
}

bool Body::grab(std::span<const Chain> ropes) {
  return load() || std::ranges::any_of(ropes, [this](const Chain& rope) { return grab(rope); });
}

void Body::take_hold(const Load& load) {
  const std::optional<Point> reaching = std::exchange(reaching_, std::nullopt);
  if (std::optional<Load> before = this->load()) before->let_go();
  const Point hand = reaching ? *reaching : hand_of(figure().area);
  if (!reaching) put(load.position() - hand);
  hold_ = {.load = load,
           .owner = address(),
           .hand = hand,
           .shown_speed = velocity.x,
           .stale_jump = wants_to_jump()};
}

void Body::let_go() {
  std::optional<Load> held = load();
  hold_.reset();
  if (!held) return;
  left_rope_ = held->rope();
  leaving_left_ = frames_to_leave;
  carry_at(held->let_go());
}

void Body::walk(double speed, double acceleration) {
  const Point before = velocity;
  Mover::walk(speed, acceleration);
  if (!hold_ || !load()) return;
  velocity = before;
  hold_->steering = speed;
}

void Body::climb(double speed) {
  scene::finite(speed, "speed");
  std::optional<Load> held = load();
  const auto in_the_way = [&](const Contact& contact) {
    return contact.normal.y * speed < -0.5 * std::abs(speed);
  };
  if (held && std::ranges::none_of(contacts(), in_the_way))
    held->set_along(held->along() + std::clamp(speed, -1e6, 1e6));
}

// A game that sets `velocity.x` itself steers by that.
void Body::Hold::note_steering(double speed) {
  if (std::exchange(shown_speed, speed) != speed) steering = speed;
}

bool Body::swing() {
  if (leaving_left_ > 0 && --leaving_left_ == 0) left_rope_.reset();
  std::optional<Load> held = hold_ ? load() : std::nullopt;
  if (!held || !hold_) {
    hold_.reset();
    return false;
  }
  hold_->note_steering(velocity.x);
  // A jump that was asked for on the way to the rope does not take it off again.
  hold_->stale_jump = hold_->stale_jump && wants_to_jump();
  if (wants_to_jump() && !hold_->stale_jump) {
    let_go();
    return false;
  }

  const double steering = std::exchange(hold_->steering, 0);
  const bool stands = std::ranges::any_of(contacts(), [](const Contact& c) { return c.normal.y < -0.7; });
  const double push = stands ? std::clamp(steering - held->velocity().x, -stride, stride)
                             : std::clamp(steering, -1.0, 1.0) * pump;
  held->push({push, 0});
  return true;
}

void Body::follow_rope(Point position) {
  const Figure now = look();
  std::optional<Load> held = load();
  if (!held || !hold_) return;
  hold_->note_steering(velocity.x);
  const Point hand = hold_->hand = toward(hold_->hand, hand_of(now.area), hand_speed);
  tow(position - hand - now.place);
  const Point place = step(around_, shape_, now.place, !now.smooth);
  velocity = held->velocity();
  hold_->shown_speed = velocity.x;

  for (const Contact& contact : contacts())
    held->block(held->position() + place + hand - position, contact.normal);
  const double size = std::max(now.area.right - now.area.left, now.area.bottom - now.area.top);
  if (distance(place + hand, position) > size + torn_off) let_go();
  put(place);
}

}  // namespace kagari
