#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "kagari/core/color.hpp"
#include "kagari/scene/ease.hpp"
#include "kagari/scene/task.hpp"

namespace kagari {

/// The value `share` of the way from one to another. An easing may take it past either end.
template <class Value>
[[nodiscard]] Value mix(Value from, Value to, double share) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return static_cast<Value>(from + (static_cast<double>(to) - from) * share);
  } else {
    return {mix(from.x, to.x, share), mix(from.y, to.y, share)};
  }
}
/// Each channel is rounded, and kept within 0 to 255.
[[nodiscard]] Color mix(Color from, Color to, double share);

/// Names what a tween changes: its address, or for an attribute that has none, an object and a name.
struct AttributeKey {
  std::uintptr_t object = 0;
  std::uintptr_t name = 0;

  friend auto operator<=>(const AttributeKey&, const AttributeKey&) = default;
};

/// The journey of one attribute. `to` and `between` make one.
struct TweenTrack {
  AttributeKey key;
  std::function<void(double share)> move;
  std::function<void()> finish;  ///< Sets the goal itself, with no rounding.
};

/// From its present value. The attribute is a number, a Vec2, a Point or a Color.
template <class Value>
[[nodiscard]] TweenTrack to(Value& attribute, std::type_identity_t<Value> goal) {
  return {.key = {reinterpret_cast<std::uintptr_t>(&attribute)},
          .move = [&attribute, from = attribute, goal](double share) { attribute = mix(from, goal, share); },
          .finish = [&attribute, goal] { attribute = goal; }};
}

/// The same, but the attribute takes the first value at once.
template <class Value>
[[nodiscard]] TweenTrack between(Value& attribute, std::type_identity_t<Value> start,
                                 std::type_identity_t<Value> goal) {
  attribute = start;
  return to(attribute, goal);
}

struct TweenDef {
  double frames = 30;  ///< At least 0.
  Ease easing = Easing{Easing::Shape::quad, Easing::Side::in_out};
  std::function<void()> on_end{};
};

/// Moves attributes to new values over some frames. They must last until the owner has gone.
class Tween : public Task {
 public:
  Tween(Owner owner, std::vector<TweenTrack> tracks, TweenDef def = {});

  /// Of all its tracks.
  [[nodiscard]] std::vector<AttributeKey> keys() const;
  /// Leaves an attribute to another tween. With none left it stops, and `on_end` is not called.
  void give_up(AttributeKey key);

 private:
  void advance() override;

  std::vector<TweenTrack> tracks_;
  std::vector<bool> given_up_;
  TweenDef def_;
  double elapsed_ = 0;
};

}  // namespace kagari
