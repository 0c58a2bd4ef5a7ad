#pragma once

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "ruby/native.hpp"

/// What lib/chipmunk needs of Chipmunk 7. It writes Chipmunk's structs itself where the library's setters
/// would abort the process, or refuse what version 6 allowed.
namespace kagari::rb::chipmunk {

/// Sums and products of numbers up to this size stay finite.
inline constexpr double largest = 1e30;

class Simulation;

/// A space and Ruby share each member, so the collector may free them in any order.
struct Member {
  Simulation* home = nullptr;
  std::uintptr_t tag = 0;
};

struct Body : Member {
  Body();
  void update_velocity(cpVect gravity, double damping, double dt);
  void update_position(double dt);
  /// Follows a change of position or angle.
  void update_transform();
  /// Stops a body whose speed is out of range, and says whether it had to.
  bool stop_if_wild();

  cpBody raw{};
  double speed_limit = INFINITY;
  double spin_limit = INFINITY;
  /// Whether Ruby integrates it.
  bool custom_velocity = false;
  bool custom_position = false;
};

struct Shape : Member {
  std::shared_ptr<Body> body;
  std::unique_ptr<cpShape, decltype(&cpShapeFree)> raw{nullptr, cpShapeFree};
  bool is_static = false;
};

struct Joint : Member {
  std::shared_ptr<Body> a;
  std::shared_ptr<Body> b;
  std::unique_ptr<cpConstraint, decltype(&cpConstraintFree)> raw{nullptr, cpConstraintFree};
};

template <typename T>
struct Handle {
  static constexpr const char* ruby_name = "a Chipmunk object";
  std::shared_ptr<T> shared;
};

template <typename T>
VALUE wrap(std::shared_ptr<T> shared) {
  const VALUE object = Native<Handle<T>>::create();
  Native<Handle<T>>::get(object).shared = std::move(shared);
  return object;
}

template <typename T>
const std::shared_ptr<T>& unwrap(VALUE object) {
  return Native<Handle<T>>::get(object).shared;
}

/// A class under CP::Native.
VALUE native_class(const char* name);

/// Its instances come from `wrap` alone, so none is ever empty.
template <typename T>
VALUE handle_class(const char* name) {
  const VALUE ruby_class = native_class(name);
  Native<Handle<T>>::bind(ruby_class);
  rb_undef_alloc_func(ruby_class);
  return ruby_class;
}

/// ArgumentError, naming `what`, unless the value is a number from `least` to `most`.
double to_number(VALUE value, std::string_view what, double least = -largest, double most = largest);
std::vector<double> to_numbers(VALUE array, std::string_view what);
cpVect to_point(VALUE x, VALUE y);
/// A whole number that stands for a Ruby object.
std::uintptr_t to_tag(VALUE value);
VALUE from_numbers(const std::vector<double>& numbers);

void define_body();
void define_shape();
void define_joint();
void define_space();

}  // namespace kagari::rb::chipmunk
