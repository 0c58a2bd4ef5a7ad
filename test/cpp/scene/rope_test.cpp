// Sprites and bodies on ropes, in C++.
#include <gtest/gtest.h>

#include "kagari/scene/body.hpp"
#include "kagari/scene/chain_sprite.hpp"

namespace kagari::test {
namespace {

Chain vine() {
  Chain rope({.at = {100, 0}, .links = 20, .length = 10, .angle = 90});
  rope.rope({});
  return rope;
}

TEST(Rope, CarriesASpriteUntilThatIsDestroyed) {
  Chain rope = vine();
  auto crate = std::make_unique<Sprite>(0, 0, Image(20, 20));
  Load load = rope.hang(*crate, {.along = 120});
  EXPECT_LT(distance(crate->position(), {100, 120}), 1e-3);
  load.push({4, 0});
  for (int frame = 0; frame < 10; ++frame) rope.update();
  EXPECT_GT(crate->position().x, 115);
  crate.reset();
  rope.update();
  EXPECT_FALSE(load.held());
}

TEST(Rope, ABodyGrabsSwingsAndLetsGoAtSpeed) {
  Chain rope = vine();
  Sprite hero(95, 140, Image(10, 10));
  Body body(hero, {.velocity = {6, 0}});
  ASSERT_TRUE(body.grab(rope));
  EXPECT_FALSE(Body(body).holding());
  for (int frame = 0; frame < 8; ++frame) {
    body.update();
    rope.update();
  }
  body.let_go();
  EXPECT_TRUE(rope.loads().empty());
  EXPECT_GT(body.velocity.x, 4);
  EXPECT_LT(body.velocity.y, -1);
}

}  // namespace
}  // namespace kagari::test
