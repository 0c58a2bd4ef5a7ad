#include "particles/drawing/pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include "kagari/core/math.hpp"
#include "kagari/image/noise.hpp"
#include "kagari/render/particle_batch.hpp"

namespace kagari::particles {
namespace {

constexpr int largest_exact_side = 64;
constexpr int largest_side = 256;

// Each picture is a function of a point in the square from -1 to 1.
struct Shade {
  double alpha;
  double light = 1;
};

double radius_of(double x, double y) { return std::sqrt(x * x + y * y); }
double inside(bool is_inside) { return is_inside ? 1 : 0; }

// 0 at `from`, rising smoothly to 1 at `to`.
double ramp(double value, double from, double to) {
  const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

// Folds a point into half of one of so many equal arms, which then lies along +x with y >= 0.
std::pair<double, double> folded(double x, double y, int arms) {
  const double turn = 360.0 / arms;
  const double angle = math::atan2(x, -y);
  const auto [sin, cos] = math::sin_cos(std::abs(angle - std::round(angle / turn) * turn));
  return {radius_of(x, y) * cos, radius_of(x, y) * sin};
}

Shade dot(double x, double y) { return {ramp(radius_of(x, y), 1.05, 0.35)}; }
Shade disc(double x, double y) { return {inside(radius_of(x, y) < 1)}; }
Shade square(double /*x*/, double /*y*/) { return {1}; }
Shade diamond(double x, double y) { return {inside(std::abs(x) + std::abs(y) < 1)}; }

Shade glow(double x, double y) {
  const double rest = std::max(1 - (x * x + y * y), 0.0);
  return {rest * rest / (1 + 4 * (x * x + y * y))};
}

Shade ring(double x, double y) {
  const double radius = radius_of(x, y);
  return {ramp(radius, 1, 0.94) * (0.7 * ramp(radius, 0.82, 0.93) + 0.3 * ramp(radius, 0.45, 0.95))};
}

Shade star(double x, double y) {
  const auto [along, across] = folded(x, y, 5);
  return {inside(across < (1 - along) * 0.47), 1 - 0.18 * radius_of(x, y)};
}

Shade sparkle(double x, double y) {
  const double along = std::max(std::abs(x), std::abs(y));
  const double across = std::min(std::abs(x), std::abs(y));
  const double ray = ramp(across, 0.02 + 0.2 * (1 - along) * (1 - along), 0) * ramp(along, 1, 0.3);
  return {std::min(ray + 0.9 * glow(x * 1.7, y * 1.7).alpha, 1.0)};
}

Shade smoke(double x, double y) {
  static const PerlinNoise noise;
  const double lumps = noise.octaves({x * 1.7 + 7.3, y * 1.7 + 3.6, 0.4}, 3, 0.5) - 0.5;
  const double radius = radius_of(x, y);
  return {ramp(radius - 1.1 * lumps, 0.95, 0.1) * ramp(radius, 1, 0.75), std::min(0.9 + 0.6 * lumps, 1.0)};
}

Shade flame(double x, double y) {
  const double half_width = 0.62 * std::sqrt(std::max(1 - x * x, 0.0)) * (1 - 0.55 * x);
  return {ramp(std::abs(y), half_width + 1e-6, 0) * ramp(x, 1, 0) * ramp(x, -1, -0.4)};
}

Shade shard(double x, double y) {
  const bool within =
      y > -0.75 + 0.3 * (x + 0.5) && y < 0.85 - 0.75 * x && y < 1.0 + 0.55 * x && x > -0.7 - 0.3 * y;
  return {inside(within && x + 0.4 * y < 0.9), y > 0.35 * x - 0.05 ? 0.68 : 1};
}

Shade leaf(double x, double y) {
  const double half_width = 0.5 * (1 - x * x) * (1 - 0.3 * x);
  return {inside(std::abs(y) < half_width), std::abs(y) < 0.045 ? 0.65 : 0.92 + (y < 0 ? 0.08 : -0.08)};
}

Shade petal(double x, double y) {
  const double half_width = 0.6 * std::sqrt(std::max(1 - x * x, 0.0)) * (1 + 0.45 * x);
  return {inside(std::abs(y) < half_width && x < 0.72 + 1.1 * std::abs(y)), 0.93 + 0.07 * x};
}

Shade heart(double x, double y) {
  const double across = std::abs(x);
  const bool in_lobe = radius_of(across - 0.45, y + 0.36) < 0.52;
  return {inside(in_lobe || (y > -0.36 && across < (0.92 - y) * 0.9 && across < 0.82)),
          1 - 0.12 * (y + 1) / 2};
}

Shade bubble(double x, double y) {
  const double radius = radius_of(x, y);
  const double film = inside(radius < 1) * (0.08 + 0.7 * ramp(radius, 0.62, 1));
  return {std::min(film + ramp(radius_of(x + 0.36, y + 0.4), 0.26, 0.08), 1.0)};
}

Shade snowflake(double x, double y) {
  const auto [along, across] = folded(x, y, 6);
  const bool on_twig = std::abs(along - 0.5 - 0.7 * across) < 0.09 && across < 0.3;
  return {inside(along < 0.98 && (across < 0.075 || on_twig || along < 0.2))};
}

// The wake of an edge, for a ribbon: keen along the top, and in streaks that are longest there.
Shade blade(double x, double y) {
  static const PerlinNoise noise;
  const double depth = (y + 1) / 2;
  const double streak = ramp(noise.octaves({x * 0.35 + 2.3, depth * 17 + 0.6, 0.4}, 2, 0.5), 0.3, 0.7);
  const double wake =
      (1 - depth) * (1 - depth) * (0.45 + 0.55 * streak) * ramp(x + 0.7 * streak, -1 + 1.7 * depth, 1.1);
  const double edge = ramp(depth, 0.24, 0.08) * ramp(x, -1, 0);
  return {std::min(wake + edge, 1.0) * ramp(depth, 0.01, 0.08) * ramp(x, -1, -0.8)};
}

// Lightning, for a ribbon: it ends as it starts, so that it can repeat.
Shade bolt(double x, double y) {
  const auto zigzag = [&](int teeth, double phase) {
    const double cycles = x / 2 * teeth + phase;
    return 4 * std::abs(cycles - std::floor(cycles) - 0.5) - 1;
  };
  const auto line = [&](double middle, double core) {
    const double away = std::abs(y - middle);
    return ramp(away, 2 * core, 0.5 * core) + 0.35 * ramp(away, 9 * core, 0);
  };
  const double trunk = line(0.24 * zigzag(2, 0.1) + 0.15 * zigzag(5, 0.4) + 0.07 * zigzag(13, 0), 0.05);
  const double twig = line(0.36 * zigzag(1, 0.3) + 0.2 * zigzag(7, 0.8) + 0.06 * zigzag(17, 0), 0.025);
  return {std::min(trunk + 0.55 * twig, 1.0) * ramp(std::abs(y), 1, 0.8)};
}

// A magic circle: a band of signs between two rings, round a star of six points.
Shade runes(double x, double y) {
  const auto line = [](double away, double width) {
    return ramp(std::abs(away), width + 0.008, width - 0.004);
  };
  const double radius = radius_of(x, y);
  double ink = std::max({line(radius - 0.97, 0.012), line(radius - 0.925, 0.005), line(radius - 0.74, 0.009),
                         line(radius - 0.37, 0.007), line(radius - 0.3, 0.004)});
  if (radius < 0.74) {
    for (const double sign : {1, -1}) ink = std::max(ink, line(folded(x, y * sign, 3).first - 0.37, 0.007));
  }
  constexpr int signs = 24;
  const double around = (math::atan2(y, x) + 180) / 360 * signs;
  const double u = (around - std::floor(around) - 0.5) * 0.218;
  const double v = radius - 0.832;
  if (std::abs(u) < 0.05 && std::abs(v) < 0.06) {
    const std::array strokes{u,
                             u - 0.036,
                             u + 0.036,
                             (u + v * 0.7) * 0.82,
                             (u - v * 0.7) * 0.82,
                             v - 0.046,
                             v,
                             radius_of(u, v) - 0.036};
    const int sign = static_cast<int>(around) % signs;
    for (const int pick : {sign % 3, 3 + (sign * 2 + sign / 5) % 5, 3 + sign * 3 % 5})
      ink = std::max(ink, line(strokes.at(pick), 0.006));
  }
  return {std::min(ink + 0.14 * ramp(radius, 0.3, 0.95) * ramp(radius, 1, 0.95), 1.0)};
}

// The thickness of a glass ring, for a layer that bends.
Shade wave(double x, double y) { return {ramp(std::abs(radius_of(x, y) - 0.8), 0.2, 0)}; }

struct Picture {
  const char* name;
  Shade (*shade)(double x, double y);
};

constexpr std::array pictures{Picture{"dot", dot},         Picture{"glow", glow},
                              Picture{"disc", disc},       Picture{"square", square},
                              Picture{"diamond", diamond}, Picture{"ring", ring},
                              Picture{"star", star},       Picture{"sparkle", sparkle},
                              Picture{"smoke", smoke},     Picture{"flame", flame},
                              Picture{"shard", shard},     Picture{"leaf", leaf},
                              Picture{"petal", petal},     Picture{"heart", heart},
                              Picture{"bubble", bubble},   Picture{"snowflake", snowflake},
                              Picture{"blade", blade},     Picture{"bolt", bolt},
                              Picture{"runes", runes},     Picture{"wave", wave}};

Image render(const Picture& picture, int side) {
  // Large pictures are only ever soft or enlarged, and their edges need fewer samples.
  const int samples = std::clamp(128 / side, 1, 4);
  const auto coordinate = [&](int pixel, int sample) {
    return (pixel + (sample + 0.5) / samples) * 2 / side - 1;
  };
  Image image(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      Shade sum{0, 0};
      for (int i = 0; i < samples * samples; ++i) {
        const Shade shade = picture.shade(coordinate(x, i % samples), coordinate(y, i / samples));
        sum = {sum.alpha + shade.alpha, sum.light + shade.light};
      }
      const auto byte = [&](double total) {
        return static_cast<int>(std::lround(255 * std::clamp(total / (samples * samples), 0.0, 1.0)));
      };
      image.set_pixel(x, y,
                      Color::from_argb(byte(sum.alpha), byte(sum.light), byte(sum.light), byte(sum.light)));
    }
  }
  return image;
}

}  // namespace

const std::vector<std::string>& picture_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list;
    list.reserve(pictures.size());
    for (const Picture& picture : pictures) list.emplace_back(picture.name);
    return list;
  }();
  return names;
}

BuiltInPicture built_in_picture(const std::string& name, float width) {
  int side = static_cast<int>(std::ceil(std::clamp<float>(width, 1, largest_side)));
  if (side > largest_exact_side) side = side > largest_side / 2 ? largest_side : largest_side / 2;

  static std::mutex mutex;
  static std::map<std::pair<std::string, int>, BuiltInPicture> made;
  const std::lock_guard lock(mutex);
  BuiltInPicture& found = made[{name, side}];
  if (!found.bordered) {
    found.plain =
        render(pictures.at(std::ranges::find(picture_names(), name) - picture_names().begin()), side);
    found.bordered = with_clear_border(found.plain);
  }
  return found;
}

}  // namespace kagari::particles
