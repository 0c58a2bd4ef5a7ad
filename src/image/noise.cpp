#include "kagari/image/noise.hpp"

#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

constexpr std::array<std::uint8_t, 256> published_permutation{
    151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103, 30,
    69,  142, 8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,  197, 62,
    94,  252, 219, 203, 117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174, 20,  125, 136,
    171, 168, 68,  175, 74,  165, 71,  134, 139, 48,  27,  166, 77,  146, 158, 231, 83,  111, 229, 122,
    60,  211, 133, 230, 220, 105, 92,  41,  55,  46,  245, 40,  244, 102, 143, 54,  65,  25,  63,  161,
    1,   216, 80,  73,  209, 76,  132, 187, 208, 89,  18,  169, 200, 196, 135, 130, 116, 188, 159, 86,
    164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250, 124, 123, 5,   202, 38,  147, 118, 126,
    255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,  182, 189, 28,  42,  223, 183, 170, 213,
    119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101, 155, 167, 43,  172, 9,   129, 22,  39,  253,
    19,  98,  108, 110, 79,  113, 224, 232, 178, 185, 112, 104, 218, 246, 97,  228, 251, 34,  242, 193,
    238, 210, 144, 12,  191, 179, 162, 241, 81,  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,
    181, 199, 106, 157, 184, 84,  204, 176, 115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,
    222, 114, 67,  29,  24,  72,  243, 141, 128, 195, 78,  66,  215, 61,  156, 180};

// A coordinate between two planes of the lattice.
struct Axis {
  std::array<unsigned, 2> planes;
  double offset;

  Axis(double coordinate, int period) {
    const int cells = period < 1 ? 256 : period;
    const double whole = std::floor(coordinate);
    const auto remainder = static_cast<int>(std::fmod(whole, cells));
    const int cell = remainder < 0 ? remainder + cells : remainder;
    planes = {static_cast<unsigned>(cell), static_cast<unsigned>((cell + 1) % cells)};
    offset = coordinate - whole;
  }

  [[nodiscard]] double blend(double near, double far) const {
    return near + offset * offset * offset * (offset * (offset * 6 - 15) + 10) * (far - near);
  }
};

// The slope toward one of the twelve edges of a cube.
double gradient(unsigned hash, double x, double y, double z) {
  const unsigned edge = hash % 16;
  const double first = edge < 8 ? x : y;
  const double upper = edge == 12 || edge == 14 ? x : z;
  const double second = edge < 4 ? y : upper;
  return ((edge & 1U) == 0 ? first : -first) + ((edge & 2U) == 0 ? second : -second);
}

}  // namespace

PerlinNoise::PerlinNoise() : table_(published_permutation) {}

// The sequence of `rand` in Microsoft's C library.
PerlinNoise::PerlinNoise(std::uint32_t seed) : table_{} {
  for (std::uint8_t& entry : table_) {
    seed = seed * 214013U + 2531011U;
    entry = static_cast<std::uint8_t>(seed >> 16U);
  }
}

double PerlinNoise::at(const Point& point, const Period& period) const {
  if (!std::isfinite(point[0]) || !std::isfinite(point[1]) || !std::isfinite(point[2]))
    return std::numeric_limits<double>::quiet_NaN();
  const Axis x(point[0], period[0]);
  const Axis y(point[1], period[1]);
  const Axis z(point[2], period[2]);

  const auto corner = [&](int i, int j, int k) {
    unsigned hash = 0;
    for (const unsigned plane : {x.planes[i], y.planes[j], z.planes[k]}) hash = table_[(hash + plane) % 256];
    return gradient(hash, x.offset - i, y.offset - j, z.offset - k);
  };
  const auto edge = [&](int j, int k) { return x.blend(corner(0, j, k), corner(1, j, k)); };
  const auto face = [&](int k) { return y.blend(edge(0, k), edge(1, k)); };
  return (z.blend(face(0), face(1)) + 1) / 2;
}

double PerlinNoise::layered(const Point& point, std::span<const Layer> layers, const Period& period) const {
  double sum = 0;
  double weights = 0;
  for (const auto [frequency, weight] : layers) {
    sum += weight * at({point[0] * frequency, point[1] * frequency, point[2] * frequency}, period);
    weights += weight;
  }
  return sum / weights;
}

double PerlinNoise::octaves(const Point& point, int count, double persistence, const Period& period) const {
  if (count > max_layers)
    throw InvalidArgument("octaves must be at most " + std::to_string(max_layers) + ", not " +
                          std::to_string(count));
  std::vector<Layer> layers;
  for (Layer layer; std::ssize(layers) < count; layer = {layer.frequency * 2, layer.weight * persistence})
    layers.push_back(layer);
  return layered(point, layers, period);
}

}  // namespace kagari
