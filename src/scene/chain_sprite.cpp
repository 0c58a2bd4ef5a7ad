#include "kagari/scene/chain_sprite.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/scene/scene.hpp"
#include "kagari/scene/sprite.hpp"

namespace kagari {
namespace {

class SpriteCargo final : public Cargo::Source {
 public:
  explicit SpriteCargo(const Sprite& sprite) : address_(sprite.address()) {}

  [[nodiscard]] Point position() const override {
    return vanished() ? Point{} : sprite().anchor().read().exact();
  }
  void move_to(Point place) override {
    if (!vanished()) sprite().move_to(Point{sprite().x, sprite().y} + place - position());
  }
  [[nodiscard]] bool vanished() const override { return *address_ == nullptr || sprite().vanished(); }
  [[nodiscard]] bool same(const Source& other) const override {
    const auto* cargo = dynamic_cast<const SpriteCargo*>(&other);
    return cargo != nullptr && cargo->address_ == address_;
  }
  [[nodiscard]] double radius() const override {
    if (vanished()) return 0;
    const Point size = sprite().image.size();
    return std::min(std::abs(size.x * sprite().scale_x), std::abs(size.y * sprite().scale_y)) / 2;
  }

 private:
  [[nodiscard]] Sprite& sprite() const { return static_cast<Sprite&>(**address_); }

  std::shared_ptr<Thing* const> address_;
};

}  // namespace

Cargo cargo_of(Sprite& sprite) { return Cargo(std::make_shared<SpriteCargo>(sprite)); }

void ChainSprite::update() {
  if (in_scene() && running(ChainMotion::rope) && !scene().maps().empty())
    set_default_obstacles({scene().maps().begin(), scene().maps().end()});
  Chain::update();
}

}  // namespace kagari
