#include "chains/checks.hpp"

#include <cmath>
#include <string>

#include "chains/bones.hpp"
#include "kagari/core/error.hpp"

namespace kagari::chains {
namespace {

constexpr double max_scale = 1000;

std::string show(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  return to_text(value);
}

}  // namespace

void refuse(std::string_view name, double value, double min, double max) {
  const std::string range =
      max == unbounded ? show(min) + " or more" : "from " + show(min) + " to " + show(max);
  throw InvalidArgument(std::string(name) + " must be " + range + ", not " + show(value));
}

void refuse(std::string_view name, Point point, double max) {
  const bool across = !(std::abs(point.x) <= max);
  refuse((across ? "x of " : "y of ") + std::string(name), across ? point.x : point.y, -max, max);
}

void check_angles(std::span<const double> angles, std::size_t links) {
  if (angles.size() != links) {
    throw InvalidArgument("expected " + std::to_string(links) + " angles, one for each link, not " +
                          std::to_string(angles.size()));
  }
  for (std::size_t i = 0; i < links; ++i) {
    if (!(std::abs(angles[i]) <= max_number)) check("angle " + std::to_string(i), angles[i]);
  }
}

void check_link_count(std::ptrdiff_t count) {
  check("links", static_cast<double>(count), 1, Chain::max_links);
}

void check(const Link& link, std::size_t index) {
  try {
    check("length", link.length, 0, max_length);
    check("angle", link.angle);
    check("stiffness", link.stiffness, 0, 1);
    if (!link.limit) return;
    const std::string name = index == 0 ? "root_limit" : "limit";
    check(name, link.limit->min);
    check(name, link.limit->max);
    if (link.limit->min > link.limit->max) {
      throw InvalidArgument(name + " " + show(link.limit->min) + ".." + show(link.limit->max) +
                            " is reversed: the lower angle comes first");
    }
  } catch (const InvalidArgument& error) {
    throw InvalidArgument(error.what() + (" (link " + std::to_string(index) + ")"));
  }
}

void check(const LinkLook& look) {
  check("pivot", look.pivot.value_or(Point{}), max_length);
  check("scale", look.scale, 0, max_scale);
  check("width", look.width.value_or(0), 0, max_length);
  check("z", look.z, -unbounded, unbounded);
}

void check(const Reach& reach) {
  check("direction", reach.direction.value_or(0));
  check("softness", reach.softness, 0, max_number);
  check("weight", reach.weight, 0, 1);
  check("max_step", reach.max_step, 0, unbounded);
  check("max_turn", reach.max_turn, 0, unbounded);
}

void check(const Wave& wave) {
  check("amplitude", wave.amplitude, -360, 360);
  check("wavelength", wave.wavelength.value_or(1), 0.001, max_number);
  check("the size of period", std::abs(wave.period), 0.001, max_number);
  check("phase", wave.phase);
  check("ramp", wave.ramp, 0, 1);
}

void check(const Spring& spring) {
  check("stiffness", spring.stiffness, 0, 1);
  check("damping", spring.damping, 0, 1);
  check("gravity", spring.gravity, max_force);
}

void check(const Rope& rope) {
  check("gravity", rope.gravity, max_force);
  check("friction", rope.friction, 0, 1);
  check("floor", rope.floor.value_or(0));
  check("grip", rope.grip, 0, 1);
}

void check(const LoadDef& load) {
  check("along", load.along.value_or(0));
  check("velocity", load.velocity, max_force);
  check("friction", load.friction.value_or(0), 0, 1);
  check("offset", load.offset, max_length);
}

void check(const Fall& fall) {
  check("gravity", fall.gravity.value_or(Point{}), max_force);
  check("velocity", fall.velocity, max_force);
  check("spin", fall.spin, -180, 180);
  check("floor", fall.floor.value_or(0));
  check("life", fall.life.value_or(1), 1, max_number);
}

}  // namespace kagari::chains
