#include "kagari/scene/sprite.hpp"

#include <utility>

#include "kagari/collision/bodies.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

class FollowedSprite final : public Anchor::Source {
 public:
  explicit FollowedSprite(const Sprite& sprite)
      : address_(sprite.address()), last_(sprite.reading(sprite.image.size())) {}

  [[nodiscard]] Anchor::Reading read() const override {
    if (const auto* sprite = dynamic_cast<const Sprite*>(*address_))
      last_ = sprite->reading(sprite->image.size());
    return last_;
  }
  [[nodiscard]] bool vanished() const override { return *address_ == nullptr || (*address_)->vanished(); }

 private:
  std::shared_ptr<Thing* const> address_;
  mutable Anchor::Reading last_;
};

}  // namespace

Anchor::Reading SpriteTransform::reading(Vec2 size) const {
  const Point corner = drawn_corner(size);
  return {.placement = {.position = corner,
                        .pivot = pivot(size),
                        .angle = static_cast<float>(angle),
                        .scale = Point{scale_x, scale_y}},
          .fraction = Point(exact_corner(size)) - corner,
          .smooth = smooth,
          .pivot = pivot(size)};
}

Sprite::Sprite(double x, double y, Image image) : SpriteTransform{.x = x, .y = y}, image(std::move(image)) {}

Point Sprite::position() const { return Point(exact_corner(image.size())) + Point(pivot(image.size())); }

Anchor Sprite::anchor() const { return Anchor(std::make_shared<FollowedSprite>(*this)); }

bool Sprite::touches(const Thing& other) const {
  std::vector<collision::Shape> own;
  std::vector<collision::Shape> theirs;
  add_shapes(own);
  other.add_shapes(theirs);
  return collision::first_touch(own, theirs).has_value();
}

void Sprite::draw(Canvas& canvas) {
  if (!visible || !image || vanished()) return;
  Paint paint{.tint = sprite_tint(tint, static_cast<int>(scene::clamped(alpha, 0, 255))),
              .blend = blend,
              .shading = shading};
  draw_image(canvas, image, paint, z);
}

void Sprite::add_shapes(std::vector<collision::Shape>& shapes) const {
  if (!collision_enable || vanished()) return;
  SpriteTransform colliding = *this;
  if (!collision_sync) {
    colliding.angle = 0;
    colliding.scale_x = colliding.scale_y = 1;
  }
  const Placement placement = colliding.collision_placement(image.size());
  if (collision.empty() && image) shapes.push_back(Hitbox::whole(image.size()).placed(placement));
  for (const Hitbox& hitbox : collision) shapes.push_back(hitbox.placed(placement));
}

}  // namespace kagari
