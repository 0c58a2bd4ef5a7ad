#pragma once

#include <array>
#include <cmath>
#include <cstdlib>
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

  /// Whether it is inside something even when it is made smaller by so much all round.
  bool is_deeper_than(double margin) {
    const Area core = shape.bounds().grown(-margin);
    const Convex smaller = shape.is_box() ? Convex::box({core.left, core.top}, {core.right, core.bottom})
                                          : Convex::circle(core.middle(), shape.radius() - margin);
    return inside(look().solids_in(core.moved(at)), smaller, at).has_value();
  }

  std::shared_ptr<Terrain> terrain;
  std::vector<Platform> platforms;
  Surroundings around;
  Convex shape;
  Point at;
};

/// KAGARI_ROUNDS multiplies it, for a longer search.
inline int rounds(int usual) {
  const char* times = std::getenv("KAGARI_ROUNDS");
  return usual * (times != nullptr ? std::atoi(times) : 1);
}

/// Whole numbers and halves half of the time, since those are what meet corners exactly.
inline double either(Dice& dice, double low, double high) {
  const double number = dice(low, high);
  return dice.below(2) == 0 ? number : std::round(number * 2) / 2;
}

inline Convex any_shape(Dice& dice) {
  if (dice.below(4) == 0) return Walker::ball_of(either(dice, 2, 9));
  return dice.below(4) == 0 ? Walker::box_of(16, 16)
                            : Walker::box_of(either(dice, 2, 20), either(dice, 2, 30));
}

inline Point any_corner(Dice& dice) {
  return dice.below(2) == 0 ? Point{} : Point{dice(-1e5, 1e5), dice(-1e5, 1e5)};
}

/// Ground that rises and falls by every slope that can be walked, in any order.
inline std::vector<std::string> hills(Dice& dice, int columns) {
  std::vector<std::string> rows(40, std::string(columns, '.'));
  int top = 20;
  for (int column = 0; column < columns;) {
    const std::array<std::string, 5> parts{"#", "/", "\\", "aA", "Bb"};
    std::string part = column < 3 || column > columns - 5 ? "#" : parts.at(dice.below(5));
    if (top < 6 || top > 36) part = top < 6 ? "\\" : "/";
    if (part == "/" || part == "aA") --top;
    for (const char tile : part) {
      for (int row = top; row < 40; ++row) rows[row][column] = row == top ? tile : '#';
      ++column;
    }
    if (part == "\\" || part == "Bb") ++top;
  }
  return rows;
}

}  // namespace kagari::collision
