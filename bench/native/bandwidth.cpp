// How fast all threads can copy through a block of memory. Usage: bench_bandwidth BYTES
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "kagari/core/parallel.hpp"

int main(int argc, char** argv) {
  constexpr std::size_t piece = 1 << 16;
  const std::size_t pieces = argc > 1 ? std::stoul(argv[1]) / piece / 2 : 1;
  const std::vector<char> from(pieces * piece, 1);
  std::vector<char> to(from.size());

  std::vector<double> times(21);
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    kagari::parallel_for(pieces,
                         [&](std::size_t i) { std::copy_n(&from[i * piece], piece, &to[i * piece]); });
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  std::cout << "{\"ms\": " << times[times.size() / 2] << "}\n";
  return to == from ? 0 : 1;
}
