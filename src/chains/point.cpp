#include "kagari/chains/point.hpp"

#include <algorithm>

#include "chains/checks.hpp"
#include "chains/plane.hpp"

namespace kagari {

Point polar(double degrees, double distance) { return chains::direction(degrees) * distance; }

double angle_to(Point from, Point to) { return chains::heading(to - from); }

double turn_toward(double angle, double target, double most) {
  chains::check("the most to turn", most, 0, chains::unbounded);
  return angle + std::clamp(chains::wrap(target - angle), -most, most);
}

}  // namespace kagari
