#pragma once

#include "kagari/scene/body.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// The engine's side of a Kagari::Body.
class RubyBody final : public Body {
 public:
  static constexpr const char* ruby_name = "Kagari::Body";

  RubyBody() : Body(BodyDef{}) {}

  VALUE self = Qnil;
  VALUE own_sprite = Qnil;
  VALUE obstacle_list = Qnil;
  VALUE one_way_list = Qnil;
  VALUE stage = Qnil;        ///< The last that it was updated in.
  VALUE reached_for = Qnil;  ///< The rope that it last tried to grab.

  void mark() const;
  [[nodiscard]] bool vanished() const override;
  [[nodiscard]] Cargo cargo() override;

 private:
  [[nodiscard]] Figure figure() const override;
  void put(Point place) override;
  void gather(Gathering& gathering) override;
  void catch_up_later() override;
};

/// TypeError unless it is a Body, and DXRubyError unless that was initialised.
RubyBody& body_of(VALUE body);
/// The same, for changing it: FrozenError if it is frozen.
RubyBody& editable_body(VALUE body);

}  // namespace kagari::rb
