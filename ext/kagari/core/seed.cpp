#include "core/seed.hpp"

#include <random>

#include "kagari/core/random.hpp"
#include "ruby/modules.hpp"

namespace kagari::rb {
namespace {

Random& seeds() {
  static Random stream(std::random_device{}());
  return stream;
}

VALUE next(VALUE /*self*/) {
  const std::uint64_t seed = next_seed();
  return protect([&] { return ULL2NUM(seed); });
}

VALUE reset(VALUE /*self*/, VALUE seed) {
  std::uint64_t number = 0;
  protect([&] { number = NUM2ULL(seed); });
  seeds() = Random(number);
  return Qnil;
}

void define_seed() {
  define_singleton_method<next>(internal_module("Seed"), "next");
  define_singleton_method<reset>(internal_module("Seed"), "reset");
}

const Registration registration(define_seed);

}  // namespace

// Short enough to be a Fixnum, and a signed 64-bit number.
std::uint64_t next_seed() { return seeds().bits() >> 2U; }

}  // namespace kagari::rb
