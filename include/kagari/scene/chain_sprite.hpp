#pragma once

#include <utility>

#include "kagari/chains/chain.hpp"
#include "kagari/scene/thing.hpp"

namespace kagari {

/// A Chain as a thing that a Scene moves, draws and collides. Subclass it and write `update`.
class ChainSprite : public Thing, public Chain {
 public:
  explicit ChainSprite(Chain chain) : Chain(std::move(chain)) {}
  explicit ChainSprite(const ChainDef& def) : Chain(def) {}

  Paint paint;
  float z = 0;
  bool visible = true;
  bool collision_enable = true;

  /// As Chain::cut. The loose part is drawn as this is; add it to a scene to see it fall.
  ChainSprite cut(std::size_t index, const Fall& fall = {}) {
    ChainSprite loose = *this;
    static_cast<Chain&>(loose) = Chain::cut(index, fall);
    return loose;
  }

  void update() override;
  void draw(Canvas& canvas) override {
    if (visible) Chain::draw(canvas, paint, z);
  }
  void add_shapes(std::vector<collision::Shape>& shapes) const override {
    if (collision_enable) Chain::add_shapes(shapes);
  }
  [[nodiscard]] std::optional<Anchor::Reading> whereabouts() const override {
    return Anchor::Reading{.placement = {.position = root().position()}, .smooth = true};
  }
  void vanish() override { Chain::vanish(); }
  [[nodiscard]] bool vanished() const override { return Chain::vanished(); }
};

}  // namespace kagari
