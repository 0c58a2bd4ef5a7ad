// 100 ropes of 30 links that are dragged to and fro over a map, in Kagari and in Chipmunk2D.
#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <memory>
#include <vector>

#include "kagari/chains/chain.hpp"
#include "kagari/collision/terrain.hpp"
#include "kagari/core/random.hpp"
#include "timing.hpp"

namespace {

using kagari::Point;
using Joints = std::vector<Point>;

constexpr int ropes = 100;
constexpr int links = 30;
constexpr double link_length = 10;
constexpr double radius = 2;
constexpr int settling_frames = 180;
constexpr int timed_frames = 361;
constexpr kagari::Vec2 tile{16, 16};

/// The roots never rest, so that neither side can sleep.
Point root_of(int rope, int frame) { return {200 + 60 * rope + 40 * kagari::math::sin(2 * frame), 150}; }

std::shared_ptr<kagari::TileMap> hills() {
  auto map = std::make_shared<kagari::TileMap>(
      kagari::TileGrid{.columns = 420,
                       .rows = 25,
                       .tile_size = tile,
                       .tiles = {{.solid = true},
                                 {.shapes = {kagari::slope(tile, true)}, .solid = true},
                                 {.shapes = {kagari::slope(tile, false)}, .solid = true}}});
  kagari::Random random(1);
  for (int column = 0, top = 18; column < map->columns(); ++column) {
    const int rise = random.unit() < 0.5 ? 0 : static_cast<int>(random.bits() % 5) - 2;
    const int next = std::clamp(top - rise, 13, 22);
    for (int row = next; row < map->rows(); ++row) map->set_tile(column, row, 1);
    if (next == top - 1) map->set_tile(column, next, 2);
    if (next == top + 1) map->set_tile(column, top, 3);
    top = next;
  }
  return map;
}

class KagariRopes {
 public:
  explicit KagariRopes(const std::shared_ptr<kagari::TileMap>& map) {
    for (int rope = 0; rope < ropes; ++rope) {
      kagari::Chain& chain = chains_.emplace_back(
          kagari::ChainDef{.at = root_of(rope, 0), .links = links, .length = link_length});
      chain.set_look({.links = {{.width = 2 * radius}}});
      chain.rope({.obstacles = std::vector<kagari::Obstacle>{map}});
    }
  }

  void step(int frame) {
    for (int rope = 0; rope < ropes; ++rope) {
      chains_[rope].attach(root_of(rope, frame));
      chains_[rope].update();
    }
  }

  [[nodiscard]] Joints joints(int rope) const { return chains_[rope].positions(); }

 private:
  std::vector<kagari::Chain> chains_;
};

/// With its default of 10 iterations. The map is one shape for each column, and links meet nothing else.
class ChipmunkRopes {
 public:
  explicit ChipmunkRopes(const kagari::TileMap& map) : space_(cpSpaceNew()) {
    // Its time is in seconds, which its defaults are made for.
    cpSpaceSetGravity(space_, {0, kagari::Rope{}.gravity.y * rate * rate});
    cpSpaceSetDamping(space_, kagari::math::pow(1 - kagari::Rope{}.friction, rate));
    for (int column = 0; column < map.columns(); ++column) add_column(map, column);
    for (int rope = 0; rope < ropes; ++rope) add_rope(root_of(rope, 0));
  }
  ChipmunkRopes(const ChipmunkRopes&) = delete;
  ChipmunkRopes& operator=(const ChipmunkRopes&) = delete;
  ~ChipmunkRopes() {
    cpSpaceFree(space_);
    std::ranges::for_each(pivots_, cpConstraintFree);
    std::ranges::for_each(shapes_, cpShapeFree);
    std::ranges::for_each(bodies_, cpBodyFree);
  }

  void step(int frame) {
    for (int rope = 0; rope < ropes; ++rope)
      cpBodySetVelocity(body(rope, 0), {(root_of(rope, frame).x - root_of(rope, frame - 1).x) * rate, 0});
    cpSpaceStep(space_, 1 / rate);
  }

  [[nodiscard]] Joints joints(int rope) const {
    Joints points;
    for (int link = 0; link <= links; ++link) {
      const cpVect end = cpBodyLocalToWorld(body(rope, link), {link == 0 ? 0 : link_length / 2, 0});
      points.emplace_back(end.x, end.y);
    }
    return points;
  }

 private:
  static constexpr double rate = 60;

  [[nodiscard]] cpBody* body(int rope, int link) const { return bodies_[rope * (links + 1) + link]; }

  void add(cpShape* shape, double friction, cpShapeFilter filter) {
    cpShapeSetFriction(shape, friction);
    cpShapeSetFilter(shape, filter);
    shapes_.push_back(cpSpaceAddShape(space_, shape));
  }

  void add_column(const kagari::TileMap& map, int column) {
    const double left = column * double{tile.x};
    const auto top = [&](double x) {
      return map.terrain()->ground({x, 0}).value_or(kagari::collision::Impact{}).point.y;
    };
    const std::array<cpVect, 4> corners{{{left, top(left + 1e-3)},
                                         {left + tile.x, top(left + tile.x - 1e-3)},
                                         {left + tile.x, map.height()},
                                         {left, map.height()}}};
    add(cpPolyShapeNew(cpSpaceGetStaticBody(space_), 4, corners.data(), cpTransformIdentity, 0), 1,
        {CP_NO_GROUP, 1, 2});
  }

  void add_rope(Point root) {
    bodies_.push_back(cpSpaceAddBody(space_, cpBodyNewKinematic()));
    cpBodySetPosition(bodies_.back(), {root.x, root.y});
    const cpVect start{-link_length / 2, 0};
    const cpVect end{link_length / 2, 0};
    for (int link = 0; link < links; ++link) {
      const cpVect joint{root.x + link * link_length, root.y};
      cpBody* next = cpSpaceAddBody(space_, cpBodyNew(1, cpMomentForSegment(1, start, end, radius)));
      cpBodySetPosition(next, cpvadd(joint, end));
      add(cpSegmentShapeNew(next, start, end, radius), kagari::Rope{}.grip, {CP_NO_GROUP, 2, 1});
      pivots_.push_back(cpSpaceAddConstraint(space_, cpPivotJointNew(bodies_.back(), next, joint)));
      bodies_.push_back(next);
    }
  }

  cpSpace* space_;
  std::vector<cpBody*> bodies_;
  std::vector<cpShape*> shapes_;
  std::vector<cpConstraint*> pivots_;
};

/// Prints the median time of a step, and the mean shares of stretch, of joints on the map and of joints in
/// it.
template <class Ropes>
void measure(const char* name, Ropes& scene, const kagari::collision::Terrain& terrain) {
  for (int frame = 1; frame <= settling_frames; ++frame) scene.step(frame);
  std::vector<double> times;
  double stretch = 0;
  double touching = 0;
  double buried = 0;
  double counted = 0;
  for (int frame = 1; frame <= timed_frames; ++frame) {
    times.push_back(bench::milliseconds([&] { scene.step(settling_frames + frame); }));
    for (int rope = 0; rope < ropes && frame % 30 == 0; ++rope) {
      const Joints joints = scene.joints(rope);
      for (int link = 0; link < links; ++link, ++counted) {
        stretch += distance(joints[link], joints[link + 1]) / link_length - 1;
        touching += terrain.overlap(joints[link + 1], radius + 0.5) ? 1 : 0;
        buried += terrain.solid_at(joints[link + 1]) ? 1 : 0;
      }
    }
  }
  std::cout << '"' << name << R"(": {"ms": )" << bench::median(times) << R"(, "stretch": )"
            << stretch / counted << R"(, "touching": )" << touching / counted << R"(, "buried": )"
            << buried / counted << '}';
}

}  // namespace

int main() {
  const auto map = hills();
  KagariRopes ours(map);
  ChipmunkRopes theirs(*map);
  std::cout << '{';
  measure("kagari", ours, *map->terrain());
  std::cout << ", ";
  measure("chipmunk", theirs, *map->terrain());
  std::cout << "}\n";
}
