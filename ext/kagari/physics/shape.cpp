#include "physics/members.hpp"
// This one needs chipmunk.h first.
#include <chipmunk/chipmunk_unsafe.h>

namespace kagari::rb::chipmunk {
namespace {

constexpr std::size_t most_corners = 1000;  // Chipmunk copies them to the stack.

// The shape where its body is now.
cpShape* placed(VALUE self) {
  cpShape* shape = unwrap<Shape>(self)->raw.get();
  cpShapeCacheBB(shape);
  return shape;
}

VALUE create(VALUE /*self*/, VALUE kind, VALUE body) {
  const std::string name = to_name(kind);
  auto shape = std::make_shared<Shape>();
  shape->body = unwrap<Body>(body);
  cpBody* raw = &shape->body->raw;
  shape->raw.reset(name == "circle"    ? cpCircleShapeNew(raw, 1, cpvzero)
                   : name == "segment" ? cpSegmentShapeNew(raw, cpvzero, {1, 0}, 0)
                                       : cpBoxShapeNew(raw, 1, 1, 0));
  return wrap(std::move(shape));
}

VALUE attach(VALUE self, VALUE body) {
  Shape& shape = *unwrap<Shape>(self);
  if (shape.home != nullptr) raise(rb_eArgError, "remove a shape from its space before changing its body");
  shape.body = unwrap<Body>(body);
  shape.raw->body = &shape.body->raw;
  return Qnil;
}

// A circle has its centre, a segment its ends and then its neighbours' far ends, and a polygon its corners.
VALUE reshape(VALUE self, VALUE coordinates, VALUE given_radius) {
  const std::vector<double> numbers = to_numbers(coordinates, "a coordinate");
  const double radius = to_number(given_radius, "a radius", 0);
  std::vector<cpVect> points;
  for (std::size_t i = 1; i < numbers.size(); i += 2) points.push_back({numbers[i - 1], numbers[i]});
  if (points.empty() || points.size() > most_corners)
    raise(rb_eArgError, "a polygon has from 1 to 1000 corners, not " + std::to_string(points.size()));

  cpShape* shape = unwrap<Shape>(self)->raw.get();
  if (shape->klass->type == CP_CIRCLE_SHAPE) {
    cpCircleShapeSetOffset(shape, points[0]);
    cpCircleShapeSetRadius(shape, radius);
  } else if (shape->klass->type == CP_SEGMENT_SHAPE) {
    cpSegmentShapeSetEndpoints(shape, points[0], points.at(1));
    cpSegmentShapeSetRadius(shape, radius);
    if (points.size() == 4) cpSegmentShapeSetNeighbors(shape, points[2], points[3]);
  } else {
    cpPolyShapeSetVerts(shape, static_cast<int>(points.size()), points.data(), cpTransformIdentity);
  }
  cpShapeCacheBB(shape);
  return Qnil;
}

VALUE set_surface(VALUE self, VALUE elasticity, VALUE friction, VALUE x, VALUE y) {
  const double e = to_number(elasticity, "elasticity");
  const double u = to_number(friction, "friction");
  cpShape& shape = *unwrap<Shape>(self)->raw;
  shape.surfaceV = to_point(x, y);
  shape.e = e;
  shape.u = u;
  return Qnil;
}

VALUE set_filter(VALUE self, VALUE type, VALUE group, VALUE layers, VALUE sensor) {
  const auto bits = static_cast<cpBitmask>(to_tag(layers));
  cpShape& shape = *unwrap<Shape>(self)->raw;
  shape.filter = cpShapeFilterNew(to_tag(group), bits, bits);
  shape.type = to_tag(type);
  shape.sensor = RTEST(sensor) ? cpTrue : cpFalse;
  return Qnil;
}

VALUE bounds(VALUE self) {
  const cpBB box = placed(self)->bb;
  return from_numbers({box.l, box.b, box.r, box.t});
}

VALUE nearest(VALUE self, VALUE x, VALUE y) {
  const cpVect point = to_point(x, y);
  cpPointQueryInfo found{};
  cpShapePointQuery(placed(self), point, &found);
  return from_numbers({found.point.x, found.point.y, found.distance});
}

VALUE cast(VALUE self, VALUE x1, VALUE y1, VALUE x2, VALUE y2) {
  const cpVect from = to_point(x1, y1);
  const cpVect to = to_point(x2, y2);
  cpSegmentQueryInfo found{};
  if (cpShapeSegmentQuery(placed(self), from, to, 0, &found) == cpFalse) return Qnil;
  return from_numbers({found.alpha, found.normal.x, found.normal.y});
}

VALUE touches(VALUE self, VALUE other) {
  return from_bool(cpShapesCollide(placed(self), placed(other)).count > 0);
}

}  // namespace

void define_shape() {
  const VALUE shape = handle_class<Shape>("Shape");
  define_singleton_method<create>(shape, "create");
  define_method<attach>(shape, "attach");
  define_method<reshape>(shape, "reshape");
  define_method<set_surface>(shape, "set_surface");
  define_method<set_filter>(shape, "set_filter");
  define_method<bounds>(shape, "bounds");
  define_method<nearest>(shape, "nearest");
  define_method<cast>(shape, "cast");
  define_method<touches>(shape, "touches?");
}

}  // namespace kagari::rb::chipmunk
