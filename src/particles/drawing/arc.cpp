#include "particles/drawing/arc.hpp"

namespace kagari::particles {
namespace {

constexpr float tolerance = 0.2F;  // pixels
constexpr float most_pieces = 24;

Vec2 turned(Vec2 v, Vec2 turn) { return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x}; }
Vec2 reflected(Vec2 turn) { return {turn.x, -turn.y}; }

// The turn from a chord to the circle's tangent, at the end where `next` joins it.
std::optional<Vec2> deviation(Vec2 chord, float size, Vec2 next) {
  const float next_size = length(next);
  // A much shorter neighbour is more likely a tremor than a part of the same curve.
  if (next_size * 10 < size || !(dot(chord, next) > 0.02F * size * next_size)) return std::nullopt;
  const Vec2 tangent = chord * (next_size / size) + next * (size / next_size);
  const Vec2 turn = Vec2{dot(chord, tangent), cross(chord, tangent)} / (size * length(tangent));
  return turn.x > 0.45F ? std::optional(turn) : std::nullopt;
}

}  // namespace

Arc::Arc(std::optional<Vec2> before, Vec2 from, Vec2 to, std::optional<Vec2> after, Vec2 turn)
    : from_(from), chord_(to - from) {
  const float size = length(chord_);
  if (!(size > 2)) return;
  std::optional<Vec2> first = before ? deviation(chord_, size, from - *before) : std::nullopt;
  std::optional<Vec2> last = after ? deviation(chord_, size, *after - to) : std::nullopt;
  if (!first && !last) {
    const Vec2 half = turn + Vec2{length(turn), 0};
    if (!(half.x > 0.45F * length(half))) return;
    last = half / length(half);
  }
  if (!first) first = reflected(*last);
  if (!last) last = reflected(*first);
  // A cubic is nearest to a circle with tangents of this length.
  const auto tangent = [&](Vec2 bend) { return turned(chord_, bend) * (2 / (1 + bend.x)); };
  leaving_ = tangent(*first) - chord_;
  arriving_ = chord_ - tangent(*last);
}

int Arc::pieces() const {
  if (chord_ == Vec2{}) return 0;
  const float sag = std::sqrt(std::max(dot(leaving_, leaving_), dot(arriving_, arriving_))) / 4;
  return sag > tolerance ? static_cast<int>(std::min(std::ceil(std::sqrt(sag / tolerance)), most_pieces)) : 1;
}

}  // namespace kagari::particles
