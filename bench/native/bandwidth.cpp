// How fast all threads can copy through a block of memory. Usage: bench_bandwidth BYTES
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "kagari/core/parallel.hpp"
#include "timing.hpp"

int main(int argc, char** argv) {
  constexpr std::size_t piece = 1 << 16;
  const std::size_t pieces = argc > 1 ? std::stoul(argv[1]) / piece / 2 : 1;
  const std::vector<char> from(pieces * piece, 1);
  std::vector<char> to(from.size());

  std::vector<double> times(21);
  for (double& time : times) {
    time = bench::milliseconds([&] {
      kagari::parallel_for(pieces,
                           [&](std::size_t i) { std::copy_n(&from[i * piece], piece, &to[i * piece]); });
    });
  }
  std::cout << "{\"ms\": " << bench::median(times) << "}\n";
  return to == from ? 0 : 1;
}
