#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>

#include "kagari/chains/chain.hpp"

/// Each of these throws InvalidArgument, naming the field, its value and what was expected.
namespace kagari::chains {

constexpr double max_length = 1e6;
constexpr double max_number = 1e9;
constexpr double max_force = 1e4;
constexpr double max_mass = 1e6;

[[noreturn]] void refuse(std::string_view name, double value, double min, double max);

inline void check(std::string_view name, double value, double min = -max_number, double max = max_number) {
  if (!(value >= min && value <= max)) refuse(name, value, min, max);
}

[[noreturn]] void refuse(std::string_view name, Point point, double max);

inline void check(std::string_view name, Point point, double max = max_number) {
  if (!(std::abs(point.x) <= max && std::abs(point.y) <= max)) refuse(name, point, max);
}

void check_angles(std::span<const double> angles, std::size_t links);
void check_link_count(std::ptrdiff_t count);
void check(const Link& link, std::size_t index);
void check(const LinkLook& look);
void check(const Reach& reach);
void check(const Wave& wave);
void check(const Spring& spring);
void check(const Rope& rope);
void check(const LoadDef& load);
void check(const Fall& fall);

}  // namespace kagari::chains
