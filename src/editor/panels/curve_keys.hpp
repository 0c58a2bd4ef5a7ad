#pragma once

#include <functional>

#include "editor/panels/controls.hpp"

namespace kagari::editor {

/// What the curve editor and the gradient editor share: keys that are chosen, dragged, added and removed.
class CurveKeys {
 public:
  /// `box` is where times from 0 to 1 lie.
  CurveKeys(const Value& curve, const Box& box);

  CurvePoints points;
  bool changed = false;

  [[nodiscard]] std::size_t chosen() const;
  [[nodiscard]] float x_of(double at) const { return box_.at.x + static_cast<float>(at) * box_.size.x; }

  /// Call it after the hot spot. A press chooses the key within reach, or else adds one that `make` gives
  /// the value of. Returns whether the chosen key is being dragged.
  bool follow_mouse(const std::function<float(const CurvePoint&, Vec2)>& distance,
                    const std::function<Value(double)>& make);
  /// The row with the chosen key's time and easing.
  void show_timing();

 private:
  void choose(std::size_t index) const;
  void move_chosen(double at);

  Box box_;
  ImGuiID chosen_id_;
};

}  // namespace kagari::editor
