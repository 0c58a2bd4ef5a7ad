#include "physics/members.hpp"

namespace kagari::rb::chipmunk {
namespace {

// Reads a joint's settings in the order of its constructor in lib/chipmunk/constraint.rb.
class Settings {
 public:
  explicit Settings(VALUE array) : numbers_(to_numbers(array, "a joint's setting")) {}

  double operator[](std::size_t i) const { return numbers_.at(i); }
  [[nodiscard]] cpVect point(std::size_t i) const { return {numbers_.at(i), numbers_.at(i + 1)}; }

 private:
  std::vector<double> numbers_;
};

cpConstraint* make(const std::string& kind, cpBody* a, cpBody* b) {
  if (kind == "pin") return cpPinJointNew(a, b, cpvzero, {1, 0});
  if (kind == "slide") return cpSlideJointNew(a, b, cpvzero, cpvzero, 0, 0);
  if (kind == "pivot") return cpPivotJointNew2(a, b, cpvzero, cpvzero);
  if (kind == "groove") return cpGrooveJointNew(a, b, cpvzero, {1, 0}, cpvzero);
  if (kind == "spring") return cpDampedSpringNew(a, b, cpvzero, cpvzero, 0, 0, 0);
  if (kind == "rotary_spring") return cpDampedRotarySpringNew(a, b, 0, 0, 0);
  if (kind == "rotary_limit") return cpRotaryLimitJointNew(a, b, 0, 0);
  if (kind == "ratchet") return cpRatchetJointNew(a, b, 0, 1);
  if (kind == "gear") return cpGearJointNew(a, b, 0, 1);
  return cpSimpleMotorNew(a, b, 0);
}

void apply(cpConstraint* joint, const Settings& settings) {
  if (cpConstraintIsPinJoint(joint) != cpFalse) {
    cpPinJointSetAnchorA(joint, settings.point(0));
    cpPinJointSetAnchorB(joint, settings.point(2));
    cpPinJointSetDist(joint, settings[4]);
  } else if (cpConstraintIsSlideJoint(joint) != cpFalse) {
    cpSlideJointSetAnchorA(joint, settings.point(0));
    cpSlideJointSetAnchorB(joint, settings.point(2));
    cpSlideJointSetMin(joint, settings[4]);
    cpSlideJointSetMax(joint, settings[5]);
  } else if (cpConstraintIsPivotJoint(joint) != cpFalse) {
    cpPivotJointSetAnchorA(joint, settings.point(0));
    cpPivotJointSetAnchorB(joint, settings.point(2));
  } else if (cpConstraintIsGrooveJoint(joint) != cpFalse) {
    cpGrooveJointSetGrooveA(joint, settings.point(0));
    cpGrooveJointSetGrooveB(joint, settings.point(2));
    cpGrooveJointSetAnchorB(joint, settings.point(4));
  } else if (cpConstraintIsDampedSpring(joint) != cpFalse) {
    cpDampedSpringSetAnchorA(joint, settings.point(0));
    cpDampedSpringSetAnchorB(joint, settings.point(2));
    cpDampedSpringSetRestLength(joint, settings[4]);
    cpDampedSpringSetStiffness(joint, settings[5]);
    cpDampedSpringSetDamping(joint, settings[6]);
  } else if (cpConstraintIsDampedRotarySpring(joint) != cpFalse) {
    cpDampedRotarySpringSetRestAngle(joint, settings[0]);
    cpDampedRotarySpringSetStiffness(joint, settings[1]);
    cpDampedRotarySpringSetDamping(joint, settings[2]);
  } else if (cpConstraintIsRotaryLimitJoint(joint) != cpFalse) {
    cpRotaryLimitJointSetMin(joint, settings[0]);
    cpRotaryLimitJointSetMax(joint, settings[1]);
  } else if (cpConstraintIsRatchetJoint(joint) != cpFalse) {
    cpRatchetJointSetPhase(joint, settings[0]);
    cpRatchetJointSetRatchet(joint, settings[1]);
  } else if (cpConstraintIsGearJoint(joint) != cpFalse) {
    cpGearJointSetPhase(joint, settings[0]);
    cpGearJointSetRatio(joint, settings[1]);
  } else {
    cpSimpleMotorSetRate(joint, settings[0]);
  }
}

VALUE create(VALUE /*self*/, VALUE kind, VALUE a, VALUE b) {
  auto joint = std::make_shared<Joint>();
  joint->a = unwrap<Body>(a);
  joint->b = unwrap<Body>(b);
  if (joint->a == joint->b) raise(rb_eArgError, "a joint needs two different bodies");
  joint->raw.reset(make(to_name(kind), &joint->a->raw, &joint->b->raw));
  return wrap(std::move(joint));
}

VALUE configure(VALUE self, VALUE settings) {
  apply(unwrap<Joint>(self)->raw.get(), Settings(settings));
  return Qnil;
}

VALUE set_strength(VALUE self, VALUE max_force, VALUE error_bias, VALUE max_bias) {
  cpConstraint* joint = unwrap<Joint>(self)->raw.get();
  cpConstraintSetMaxForce(joint, to_number(max_force, "max_force", 0, INFINITY));
  cpConstraintSetErrorBias(joint, to_number(error_bias, "error_bias", 0));
  cpConstraintSetMaxBias(joint, to_number(max_bias, "max_bias", 0, INFINITY));
  return Qnil;
}

VALUE impulse(VALUE self) { return from_double(cpConstraintGetImpulse(unwrap<Joint>(self)->raw.get())); }

}  // namespace

void define_joint() {
  const VALUE joint = handle_class<Joint>("Joint");
  define_singleton_method<create>(joint, "create");
  define_method<configure>(joint, "configure");
  define_method<set_strength>(joint, "set_strength");
  define_method<impulse>(joint, "impulse");
}

}  // namespace kagari::rb::chipmunk
