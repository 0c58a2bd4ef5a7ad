#include "kagari/core/math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

// Only operations that IEEE 754 defines exactly are taken from <cmath>.
namespace kagari::math {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

template <std::size_t Terms>
double polynomial(const std::array<double, Terms>& coefficients, double x) {
  double sum = 0;
#pragma GCC unroll 16
  for (std::size_t i = 1; i <= Terms; ++i) sum = sum * x + coefficients[Terms - i];
  return sum;
}

// 1 / first!, 1 / (first + step)!, ...
template <std::size_t Terms>
constexpr std::array<double, Terms> inverse_factorials(int first, int step) {
  std::array<double, Terms> series{};
  for (std::size_t i = 0; i < Terms; ++i) {
    double factorial = 1;
    for (int k = 2; k <= first + step * static_cast<int>(i); ++k) factorial *= k;
    series[i] = 1 / factorial;
  }
  return series;
}

constexpr auto sine_series = inverse_factorials<8>(1, 2);
constexpr auto cosine_series = inverse_factorials<9>(0, 2);
constexpr auto exp_series = inverse_factorials<14>(0, 1);
constexpr auto inverse_odds = [] {
  std::array<double, 13> series{};
  for (std::size_t i = 0; i < series.size(); ++i) series[i] = 1.0 / static_cast<double>(2 * i + 1);
  return series;
}();

// Halves go to the even neighbour, which keeps mirrored input mirrored. For magnitudes below 2^51.
double nearest_whole(double x) {
  constexpr double shift = 0x1.8p52;
  return (x + shift) - shift;
}

// For a slope in [0, 1].
double arc_tangent(double slope) {
  constexpr double tan_15 = 2 - std::numbers::sqrt3;
  const bool steep = slope > tan_15;
  const double t = steep ? (slope * std::numbers::sqrt3 - 1) / (slope + std::numbers::sqrt3) : slope;
  return (steep ? 30 : 0) + to_degrees(t * polynomial(inverse_odds, -t * t));
}

}  // namespace

SinCos sin_cos(double degrees) {
  if (!(std::abs(degrees) < 1e9)) {
    if (!std::isfinite(degrees)) return {nan, nan};
    degrees = std::fmod(degrees, 360);
  }
  const double quarters = nearest_whole(degrees * (1.0 / 90));
  const double x = to_radians(degrees - quarters * 90);
  const double sine = x * polynomial(sine_series, -x * x);
  const double cosine = polynomial(cosine_series, -x * x);
  const std::array<double, 4> by_quarter{sine, cosine, 0 - sine, -cosine};
  const auto quarter = static_cast<unsigned>(static_cast<int>(quarters));
  return {by_quarter[quarter % 4], by_quarter[(quarter + 1) % 4]};
}

double atan2(double y, double x) {
  const double run = std::abs(x);
  const double rise = std::abs(y);
  if (rise == 0 && run == 0) return 0;
  double angle = 45;
  if (rise != run) angle = rise < run ? arc_tangent(rise / run) : 90 - arc_tangent(run / rise);
  if (x < 0) angle = 180 - angle;
  return y < 0 ? -angle : angle;
}

double acos(double cosine) {
  const double x = std::clamp(cosine, -1.0, 1.0);
  return atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double wrap_degrees(double degrees) {
  return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360);
}

double exp(double x) {
  if (std::isnan(x)) return x;
  if (std::abs(x) > 750) return x > 0 ? infinity : 0;
  const double doublings = nearest_whole(x * std::numbers::log2e);
  return std::ldexp(polynomial(exp_series, x - doublings * std::numbers::ln2), static_cast<int>(doublings));
}

double log(double x) {
  if (x == 0) return -infinity;
  if (!(x > 0)) return nan;
  if (x == infinity) return x;
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  const double t = (mantissa - 1) / (mantissa + 1);
  return exponent * std::numbers::ln2 + 2 * t * polynomial(inverse_odds, t * t);
}

double pow(double base, double exponent) {
  if (exponent == 0) return 1;
  return exponent == 1 ? base : exp(exponent * log(base));
}

}  // namespace kagari::math
