#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kagari {

/// How a value travels from its start to its end. Effects, chains and tweens share these.
struct Easing {
  enum class Shape : std::uint8_t {
    linear,
    quad,
    cubic,
    quart,
    quint,
    sine,
    expo,
    circ,
    back,
    elastic,
    bounce
  };
  enum class Side : std::uint8_t { in, out, in_out };

  Shape shape = Shape::linear;
  Side side = Side::in;

  /// Progress at time `t`, which is clamped to [0, 1]. Exactly 0 and 1 at the ends.
  [[nodiscard]] double operator()(double t) const;
  [[nodiscard]] std::string name() const;

  /// "linear", or a side and a shape such as "in_out_cubic"; a side alone is quadratic. Throws
  /// InvalidArgument.
  [[nodiscard]] static Easing named(std::string_view name);
  [[nodiscard]] static std::vector<Easing> all();

  friend bool operator==(Easing, Easing) = default;
};

}  // namespace kagari
