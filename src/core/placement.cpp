#include "kagari/core/placement.hpp"

namespace kagari {
namespace {

Point stretch_of(const Placement& placement) {
  return {placement.scale.x, placement.mirrored ? -placement.scale.y : placement.scale.y};
}

}  // namespace

Point to_world(const Placement& placement, Point local) {
  const Point pivot = placement.pivot;
  const Point stretch = stretch_of(placement);
  const Point arm = local - pivot;
  return placement.position + pivot + rotated(Point{arm.x * stretch.x, arm.y * stretch.y}, placement.angle);
}

Point to_local(const Placement& placement, Point world) {
  const Point pivot = placement.pivot;
  const Point stretch = stretch_of(placement);
  const Point arm = rotated(world - placement.position - pivot, -placement.angle);
  return pivot + Point{arm.x / stretch.x, arm.y / stretch.y};
}

Affine matrix(const Placement& placement) {
  return Affine::about(placement.pivot, Vec2(placement.position) + placement.pivot,
                       static_cast<float>(placement.angle), stretch_of(placement));
}

}  // namespace kagari
