// Camera, and drawing through other views.
#include "scene/camera.hpp"

#include <cmath>

#include "kagari/core/error.hpp"
#include "kagari/scene/view_scope.hpp"
#include "platform/window.hpp"
#include "render/canvas.hpp"
#include "scene/anchor.hpp"
#include "scene/held.hpp"

namespace kagari::rb {
namespace {

struct RubyCamera {
  static constexpr const char* ruby_name = "Kagari::Camera";

  std::shared_ptr<Camera> camera = std::make_shared<Camera>();

  void mark() const {
    if (camera->target()) mark_anchor(*camera->target());
  }
};

std::shared_ptr<Camera> changing(VALUE self) {
  expect_unfrozen(self);
  return camera_from(self);
}

VALUE from_point(Point point) {
  static const VALUE vec = kagari_class("Vec");
  return call(vec, rb_intern("new"), from_double(point.x), from_double(point.y));
}

VALUE initialize_copy(VALUE self, VALUE original) {
  *changing(self) = *camera_from(original);
  return self;
}

template <double Point::*Axis>
VALUE coordinate(VALUE self) {
  return from_double(camera_from(self)->position().*Axis);
}

VALUE set_x(VALUE self, VALUE x) {
  changing(self)->set_x(number_from(x, "x"));
  return x;
}

VALUE set_y(VALUE self, VALUE y) {
  changing(self)->set_y(number_from(y, "y"));
  return y;
}

template <double Camera::*Field>
VALUE apply(VALUE self, VALUE value) {
  (*changing(self)).*Field = to_double(value);
  return value;
}

VALUE apply_bounds(VALUE self, VALUE box) {
  const auto edge = [&](long i) { return to_double(rb_ary_entry(expect_array(box), i)); };
  changing(self)->bounds =
      RTEST(box) ? std::optional(CameraBounds{edge(0), edge(1), edge(2), edge(3)}) : std::nullopt;
  return box;
}

VALUE start_following(VALUE self, VALUE target, VALUE lag, VALUE offset, VALUE dead_zone) {
  const FollowDef def{number_from(lag, "lag"), point_at(offset, "offset"), point_at(dead_zone, "dead_zone")};
  const std::shared_ptr<Camera> camera = changing(self);
  RTEST(target) ? camera->follow(drawn_anchor_from(target, "target"), def) : camera->stop_following();
  return self;
}

VALUE start_shaking(VALUE self, VALUE strength, VALUE frames) {
  changing(self)->shake(number_from(strength, "strength"), number_from(frames, "frames"));
  return self;
}

Point place_from(Args args) {
  args.expect(1, 2);
  const VALUE place = RTEST(args[1]) ? make_array({args[0], args[1]}) : args[0];
  return anchor_from(place, Qnil, "a point").locate("a point").position;
}

VALUE to_world(VALUE self, Args args) { return from_point(camera_from(self)->to_world(place_from(args))); }
VALUE to_screen(VALUE self, Args args) { return from_point(camera_from(self)->to_screen(place_from(args))); }
VALUE mouse(VALUE self) { return from_point(camera_from(self)->to_world(window().pointer())); }

VALUE update(VALUE self) {
  changing(self)->update();
  return self;
}

VALUE yield() {
  return protect([] { return rb_yield_values(0); });
}

VALUE look_through(VALUE self, VALUE parallax) {
  View view = camera_from(self)->view(parallax_from(parallax));
  view.clip = screen().view.clip;
  const ViewScope scope(screen(), view);
  return yield();
}

VALUE overlay(VALUE /*self*/) {
  const Overlay overlay(screen());
  return yield();
}

void define_camera() {
  const VALUE camera = kagari_class("Camera");
  Native<RubyCamera>::bind(camera);
  define_method<initialize_copy>(camera, "initialize_copy");
  define_method<coordinate<&Point::x>>(camera, "x");
  define_method<coordinate<&Point::y>>(camera, "y");
  define_method<set_x>(camera, "x=");
  define_method<set_y>(camera, "y=");
  define_method<to_world>(camera, "to_world");
  define_method<to_screen>(camera, "to_screen");
  define_method<mouse>(camera, "mouse");
  define_method<update>(camera, "update");
  define_private_method<apply<&Camera::zoom>>(camera, "apply_zoom");
  define_private_method<apply<&Camera::angle>>(camera, "apply_angle");
  define_private_method<apply_bounds>(camera, "apply_bounds");
  define_private_method<start_following>(camera, "start_following");
  define_private_method<start_shaking>(camera, "start_shaking");
  define_private_method<look_through>(camera, "look_through");
  define_singleton_method<overlay>(internal_module("Screen"), "overlay");
}

const Registration registration(define_camera);

}  // namespace

std::shared_ptr<Camera> camera_from(VALUE value) {
  const std::shared_ptr<Camera>& camera = Native<RubyCamera>::get(value).camera;
  camera->screen = Point(window().def().width, window().def().height);
  return camera;
}

Point parallax_from(VALUE value) {
  if (RB_TYPE_P(value, T_ARRAY)) return point_at(value, "parallax");
  const double share = number_from(value, "parallax");
  if (!std::isfinite(share)) throw InvalidArgument("parallax must be finite, not " + to_text(share));
  return {share, share};
}

}  // namespace kagari::rb
