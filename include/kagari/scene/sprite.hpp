#pragma once

#include <memory>
#include <vector>

#include "kagari/chains/load.hpp"
#include "kagari/scene/hitbox.hpp"
#include "kagari/scene/sprite_transform.hpp"
#include "kagari/scene/thing.hpp"

namespace kagari {

/// An image in the world that collides. Subclass it and write `update`.
class Sprite : public Thing, public SpriteTransform {
 public:
  explicit Sprite(double x = 0, double y = 0, Image image = {});

  Image image;
  float z = 0;
  double alpha = 255;          ///< What lies outside 0 to 255 counts as the nearer end.
  Color tint = colors::white;  ///< Multiplies the image, alpha included.
  Blend blend;
  std::shared_ptr<const Shading> shading;
  bool visible = true;
  std::vector<Hitbox> collision;  ///< With none, the whole image collides.
  bool collision_enable = true;
  bool collision_sync = true;  ///< Whether the shapes turn and scale with the image.

  /// Sets x and y.
  void move_to(Point place) {
    x = place.x;
    y = place.y;
  }
  /// Where its pivot is in the world.
  [[nodiscard]] Point position() const;
  /// For what rides it. Once the sprite is destroyed, it stays where it was last read.
  [[nodiscard]] Anchor anchor() const;
  [[nodiscard]] bool touches(const Thing& other) const;

  void draw(Canvas& canvas) override;
  void add_shapes(std::vector<collision::Shape>& shapes) const override;
  [[nodiscard]] std::optional<Anchor::Reading> whereabouts() const override { return anchor().read(); }
};

/// For a rope or a gait to move. The sprite need not outlive it.
[[nodiscard]] Cargo cargo_of(Sprite& sprite);

}  // namespace kagari
