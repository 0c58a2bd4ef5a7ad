#include "kagari/scene/body.hpp"

#include <cmath>
#include <utility>

#include "kagari/scene/scene.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

using Box = collision::Area;

/// So that a sprite that is scaled to nothing still cannot slip down a joint.
constexpr double least_size = 0.125;
constexpr int frames_to_drop_through = 20;

Box area_of(const Hitbox& hitbox) {
  const auto& [first, second, third] = hitbox.points;
  if (hitbox.kind == Hitbox::Kind::circle) return Box::between(first, first).grown(std::abs(hitbox.radius));
  Box pixels = Box::between(first, hitbox.kind == Hitbox::Kind::point ? first : second);
  if (hitbox.kind == Hitbox::Kind::triangle) pixels = pixels.joined(Box::between(third, third));
  return {pixels.left, pixels.top, pixels.right + 1, pixels.bottom + 1};
}

Sprite& pointee(const std::shared_ptr<Sprite>& sprite) {
  if (!sprite) throw InvalidArgument("a Body takes a sprite, not a null pointer");
  return *sprite;
}

}  // namespace

Body::Figure::Figure(const SpriteTransform& transform, Vec2 image_size, std::span<const Hitbox> collision)
    : place(transform.x, transform.y), area{0, 0, image_size.x, image_size.y}, smooth(transform.smooth) {
  if (collision.empty() && image_size == Vec2{})
    throw Error("a Body's sprite needs an image or a collision shape");
  if (!collision.empty()) area = area_of(collision.front());
  for (const Hitbox& hitbox : collision) area = area.joined(area_of(hitbox));
  round = collision.size() == 1 && collision.front().kind == Hitbox::Kind::circle;

  const Point pivot = transform.pivot(image_size);
  const auto scaled = [&](double x, double y) {
    const Point arm{(x - pivot.x) * transform.scale_x, (y - pivot.y) * transform.scale_y};
    return transform.offset_sync ? arm : pivot + arm;
  };
  area = Box::between(scaled(area.left, area.top), scaled(area.right, area.bottom));
  if (std::min(area.right - area.left, area.bottom - area.top) < least_size)
    area = area.joined(Box::between(area.middle(), area.middle()).grown(least_size / 2));
}

Body::Body(const BodyDef& def)
    : Mover({def.gravity, def.max_fall, def.max_slope, def.step, def.bounce, def.grace}),
      obstacles(def.obstacles),
      one_way(def.one_way) {
  velocity = {scene::finite(def.velocity.x, "velocity"), scene::finite(def.velocity.y, "velocity")};
  set_mass(def.mass);
}

Body::Body(Sprite& sprite, const BodyDef& def) : Body(def) { sprite_ = sprite.address(); }
Body::Body(const std::shared_ptr<Sprite>& sprite, const BodyDef& def) : Body(pointee(sprite), def) {
  shared_sprite_ = sprite;
}

Sprite& Body::sprite() const {
  if (!sprite_ || *sprite_ == nullptr) throw Error("this body's sprite has been destroyed");
  return static_cast<Sprite&>(**sprite_);
}

void Body::set_mass(double mass) { mass_ = scene::within(0.001, 1e6, mass, "mass"); }

void Body::setup() {
  if (shared_sprite_) scene().add(shared_sprite_);
}

bool Body::vanished() const {
  return Thing::vanished() || (sprite_ && (*sprite_ == nullptr || (*sprite_)->vanished()));
}

Scene* Body::home() const {
  return in_scene() ? &scene() : sprite().in_scene() ? &sprite().scene() : nullptr;
}

Body::Figure Body::figure() const {
  const Sprite& own = sprite();
  SpriteTransform transform = own;
  if (!own.collision_sync) transform.scale_x = transform.scale_y = 1;
  Figure figure(transform, own.image.size(), own.collision);
  figure.collides = own.collision_enable;
  return figure;
}

void Body::put(Point place) { sprite().move_to(place); }

void Body::gather(Gathering& gathering) {
  Scene* const scene = home();
  gathering.left_out = Gathering::key_of(sprite());
  gathering.add(obstacles, scene);
  gathering.one_way = true;
  gathering.add(one_way, scene);
}

Body::Figure Body::look() {
  Gathering gathering(around_, def().gravity > 0);
  gathering.held = hold_ ? holding() : left_rope_;
  gather(gathering);
  const Figure now = figure();
  if (!now.collides) around_.clear();
  if (passing_left_ > 0) around_.remove(passing_);
  if (now.area != area_ || now.round != round_) reshape(now);
  return now;
}

// With no room to grow, as when it stands up in a tunnel, it keeps the shape that it has.
void Body::reshape(const Figure& now) {
  const Box& area = now.area;
  const Point size{area.right - area.left, area.bottom - area.top};
  Convex shape = now.round ? Convex::ellipse(area.middle(), size / 2)
                           : Convex::box({area.left, area.top}, {area.right, area.bottom});
  const Box both = area.joined(area_);
  const double growth = (both.right - both.left) - (area_.right - area_.left) + (both.bottom - both.top) -
                        (area_.bottom - area_.top) + 1;
  const std::span<const collision::Solid> solids = around_.solids_in(both.moved(now.place).grown(growth));
  if (area_ != Box{} && collision::inside(solids, shape, now.place) &&
      !collision::inside(solids, shape_, now.place)) {
    const std::optional<collision::Overlap> out = collision::overlap(solids, shape, now.place, growth);
    const auto wall = out ? collision::sweep(solids, shape_, now.place, now.place + out->normal * out->depth)
                          : std::nullopt;
    if (!out || wall) return;
  }
  shape_ = std::move(shape);
  area_ = area;
  round_ = now.round;
}

void Body::drop() {
  Mover::drop();
  if (!on_floor() || !floor()->one_way || floor()->shape < 0) return;
  passing_ = floor()->owner;
  passing_left_ = frames_to_drop_through;
}

std::optional<Contact> Body::cast(Point move) {
  const Point place = look().place;
  return around_.cast(shape_, place, place + move);
}

void Body::update() {
  if (vanished() || swing()) return;
  const Figure now = look();
  if (passing_left_ > 0) --passing_left_;
  const double falling = velocity.y;
  const Point place = step(around_, shape_, now.place, !now.smooth);
  // A jump off a rope takes nothing from a swing that rises faster.
  if (leaving_left_ > 0 && jumped() && def().gravity > 0 && !on_ceiling())
    velocity.y = std::min(velocity.y, falling);
  if (place != now.place) put(place);
  if (around_.entries().empty()) return;
  catch_up_later();
  press_floor();
}

void Body::press_floor() {
  if (!on_floor() || floor()->shape < 0) return;
  const Contact under = *floor();
  const auto gives_way = [&](const collision::Surroundings::Entry& entry) {
    return entry.traits.owner == under.owner && entry.traits.soft;
  };
  if (std::none_of(around_.entries().begin(), around_.entries().end(), gives_way)) return;
  Gathering gathering(around_);
  gathering.wanted = under.owner;
  gather(gathering);
  if (gathering.found)
    gathering.found->press({under.position.x + area_.middle().x, under.point.y}, mass_, landing());
}

void Body::catch_up_later() {
  Scene* const scene = home();
  if (scene == nullptr) return;
  scene->after_things([address = address()] {
    if (*address != nullptr) static_cast<Body*>(*address)->catch_up();
  });
}

void Body::catch_up() {
  if (vanished() || hold_) return;
  const Figure now = look();
  const Point place = ride(around_, shape_, now.place, !now.smooth);
  if (place != now.place) put(place);
}

}  // namespace kagari
