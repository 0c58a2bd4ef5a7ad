#include "kagari/chains/placement.hpp"

#include "chains/plane.hpp"

namespace kagari {

Point to_world(const Placement& placement, Point local) {
  if (placement.mirrored) local.y = -local.y;
  return placement.position + chains::rotate(local, chains::direction(placement.angle));
}

Point to_local(const Placement& placement, Point world) {
  const Point local = chains::rotate(world - placement.position, chains::direction(-placement.angle));
  return {local.x, placement.mirrored ? -local.y : local.y};
}

}  // namespace kagari
