#pragma once

#include <vector>

#include "kagari/particles/obstacle.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// Objects in one list.
inline constexpr long max_obstacles = 100'000;

/// The shapes, as they are now, of an Obstacle, Sprite or Chain, or of nested Arrays of them; nil is none.
/// Unless `owners` is nil, the object of each shape is pushed onto it.
std::vector<Obstacle> obstacles_from(VALUE things, VALUE owners = Qnil);

/// An Array of [x, y].
VALUE array_of_points(std::span<const Vec2> points);

}  // namespace kagari::rb
