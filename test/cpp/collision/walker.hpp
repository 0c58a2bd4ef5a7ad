#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "collision/levels.hpp"
#include "kagari/collision/mover.hpp"

namespace kagari::collision {

/// A Mover in a level. Its origin is the middle of its feet.
struct Walker : Mover {
  Walker(Terrain level, Point at, Convex shape = box_of(10, 14), const MoverDef& def = {})
      : Mover(def), terrain(std::make_shared<Terrain>(std::move(level))), shape(std::move(shape)), at(at) {}

  static Convex box_of(double width, double height) {
    return Convex::box({-width / 2, -height}, {width / 2, 0});
  }
  static Convex ball_of(double radius) { return Convex::circle({0, -radius}, radius); }

  struct Platform {
    Point corner;
    Point size;
    bool one_way = false;
    double angle = 0;
  };

  void update(int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) at = step(look(), shape, at);
  }
  /// With its speed across set anew in each frame, as a game sets it.
  void run(double speed, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      velocity.x = speed;
      update();
    }
  }
  Surroundings& look() {
    around.clear();
    around.add(terrain, {.owner = 1});
    for (const Platform& platform : platforms) {
      const Shape box =
          collision::box({}, platform.size - Point{1, 1},
                         {.position = platform.corner, .pivot = platform.size / 2, .angle = platform.angle});
      around.add({&box, 1}, {.owner = reinterpret_cast<Key>(&platform), .one_way = platform.one_way});
    }
    return around;
  }
  /// How far it is inside something.
  double depth() {
    const auto out = overlap(look().solids_in(shape.bounds().moved(at).grown(999)), shape, at);
    return out ? out->depth : 0;
  }

  std::shared_ptr<Terrain> terrain;
  std::vector<Platform> platforms;
  Surroundings around;
  Convex shape;
  Point at;
};

}  // namespace kagari::collision
