#pragma once

#include <optional>

#include "levels/ground.hpp"
#include "particles/simulation/sweep.hpp"

/// Where one moving particle first meets a tile map.
namespace kagari::particles {

/// Of plain blocks, only the sides that face no other stop a particle. One that starts inside is free to
/// leave.
[[nodiscard]] std::optional<Contact> contact_with(const TileMap& map, const Sweep& sweep);
[[nodiscard]] bool touches(const TileMap& map, Vec2 point, float radius);

}  // namespace kagari::particles
