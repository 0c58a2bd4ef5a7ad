#pragma once

#include <cstdint>

namespace kagari::rb {

/// A seed for whatever the program gave none. These differ from run to run, unless `kagari run --seed` or
/// Internal::Seed.reset fixes them. Ruby's own stream of random numbers is left alone.
std::uint64_t next_seed();

}  // namespace kagari::rb
