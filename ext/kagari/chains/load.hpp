#pragma once

#include "kagari/chains/load.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// The cargo of every load that Ruby makes. Whoever keeps the load marks it.
struct Carried final : Cargo::Source {
  /// `thing` is nil, a Sprite, or a Body with the cargo that moves it.
  explicit Carried(VALUE thing, Cargo body = {}) : thing(thing), body(std::move(body)) {}

  VALUE thing;
  Cargo body;
  VALUE chain = Qnil;  ///< That it hangs on.
  VALUE load = Qnil;   ///< Its Chain::Load, once there is one.

  [[nodiscard]] Point position() const override;
  void move_to(Point place) override;
  void hung(const Load& on) override;
  [[nodiscard]] bool vanished() const override;
  [[nodiscard]] bool same(const Source& other) const override;
  [[nodiscard]] double radius() const override;
  [[nodiscard]] double mass() const override;
};

[[nodiscard]] Carried& carried_by(const Load& load);
void mark_load(const Load& load);

}  // namespace kagari::rb
