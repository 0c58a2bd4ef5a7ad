#include <gtest/gtest.h>

#include "kagari/render/canvas.hpp"
#include "kagari/text/text.hpp"

namespace kagari {
namespace {

/// How much ink there is, and its middle.
struct Ink {
  float amount = 0;
  Vec2 centre;
};

Ink ink_through(const View& view, Vec2 place) {
  Canvas canvas(200, 200);
  canvas.view = view;
  draw_text(canvas, "Hg", Font({.size = 20}), place);
  canvas.render();
  Ink ink;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const auto amount = static_cast<float>(canvas.image().pixel(x, y).red());
      ink.amount += amount;
      ink.centre += Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * amount;
    }
  }
  ink.centre = ink.centre * (1 / ink.amount);
  return ink;
}

TEST(TextThroughAView, IsWholeAndInPlaceAtAnyAngleAndZoom) {
  const Ink plain = ink_through({}, {50, 50});
  const Vec2 place{1000, -700};
  for (const float zoom : {1.0F, 2.0F}) {
    for (const float angle : {0.0F, 30.0F, 90.0F, 180.0F, 250.0F}) {
      const View view{
          .origin = place - rotated(Vec2{100, 100}, -angle) * (1 / zoom), .zoom = zoom, .angle = angle};
      const Ink ink = ink_through(view, place);
      const Vec2 expected = view.to_canvas(place + plain.centre - Vec2{50, 50});

      EXPECT_NEAR(ink.amount / plain.amount, zoom * zoom, 0.05 * zoom * zoom) << angle;
      EXPECT_NEAR(ink.centre.x, expected.x, 0.75) << angle;
      EXPECT_NEAR(ink.centre.y, expected.y, 0.75) << angle;
    }
  }
}

TEST(TextThroughAView, StopsAtTheClip) {
  const Ink whole = ink_through({}, {50, 50});
  const Ink left = ink_through({.clip = Rect{0, 0, 58, 200}}, {50, 50});
  const Ink right = ink_through({.clip = Rect{58, 0, 142, 200}}, {50, 50});

  EXPECT_GT(left.amount, 0);
  EXPECT_GT(right.amount, 0);
  EXPECT_EQ(left.amount + right.amount, whole.amount);
}

}  // namespace
}  // namespace kagari
