#include <algorithm>
#include <map>

#include "physics/simulation.hpp"

namespace kagari::rb::chipmunk {
namespace {

struct Space {
  Simulation simulation;
  /// A bit for each Phase that Ruby wants: for a pair of collision types, lowest first, and for all others.
  std::map<std::pair<cpCollisionType, cpCollisionType>, int> wanted;
  int wanted_of_others = 0;
  HeldMemory memory;

  [[nodiscard]] bool wants(Phase phase, const cpArbiter& arbiter) const {
    const auto found = wanted.find(std::minmax(arbiter.a->type, arbiter.b->type));
    return ((found == wanted.end() ? wanted_of_others : found->second) & (1 << static_cast<int>(phase))) != 0;
  }
};

Simulation& simulation_of(VALUE self) { return unwrap<Space>(self)->simulation; }

template <typename T>
T* find(VALUE object) {
  const Handle<T>* handle = Native<Handle<T>>::find(object);
  return handle == nullptr ? nullptr : handle->shared.get();
}

VALUE from_tag(std::uintptr_t tag) { return from_double(static_cast<double>(tag)); }

VALUE tag_of(const cpShape* shape) { return from_tag(static_cast<const Shape*>(shape->userData)->tag); }

// A copy, in the order that CP::Arbiter reads, so that Ruby may keep it.
VALUE describe(const cpArbiter* arbiter) {
  const cpVect impulse = cpArbiterTotalImpulse(arbiter);
  const double first = cpArbiterIsFirstContact(arbiter);
  std::vector<double> numbers{arbiter->e,   arbiter->u, first,    arbiter->n.x,
                              arbiter->n.y, impulse.x,  impulse.y};
  const cpContactPointSet contacts = cpArbiterGetContactPointSet(arbiter);
  for (int i = 0; i < contacts.count; ++i) {
    const cpVect point = cpvlerp(contacts.points[i].pointA, contacts.points[i].pointB, 0.5);
    numbers.insert(numbers.end(), {point.x, point.y, contacts.points[i].distance});
  }
  return from_numbers(numbers);
}

// The block answers a collision with [solid, ignored, e, u].
bool yield_collision(Phase phase, cpArbiter* arbiter) {
  const std::array given{from_int(static_cast<int>(phase)), tag_of(arbiter->a), tag_of(arbiter->b),
                         describe(arbiter)};
  const VALUE answer = expect_array(protect([&] { return rb_yield_values2(4, given.data()); }));
  if (phase == Phase::post_solve || phase == Phase::separate) return true;
  if (RTEST(rb_ary_entry(answer, 1))) cpArbiterIgnore(arbiter);
  arbiter->e = to_number(rb_ary_entry(answer, 2), "elasticity");
  arbiter->u = to_number(rb_ary_entry(answer, 3), "friction");
  return RTEST(rb_ary_entry(answer, 0));
}

void yield_body(std::uintptr_t tag, bool position) {
  static const std::array names{symbol("velocity"), symbol("position")};
  const std::array given{names[position ? 1 : 0], from_tag(tag)};
  protect([&] { return rb_yield_values2(2, given.data()); });
}

Listener block_of(const Space& space) {
  return {.collision =
              [&](Phase phase, cpArbiter* arbiter) {
                return !space.wants(phase, *arbiter) || yield_collision(phase, arbiter);
              },
          .integrate = yield_body};
}

VALUE create(VALUE /*self*/) {
  constexpr std::size_t first_buffers = 8 * CP_BUFFER_BYTES;
  auto space = std::make_shared<Space>();
  space->memory.set(first_buffers);
  return wrap(std::move(space));
}

VALUE configure(VALUE self, VALUE x, VALUE y, VALUE damping, VALUE iterations, VALUE slop, VALUE bias,
                VALUE persistence) {
  const cpVect gravity = to_point(x, y);
  const std::array numbers{to_number(damping, "damping", 0), to_number(iterations, "iterations", 0, 10'000),
                           to_number(slop, "collision_slop"), to_number(bias, "collision_bias", 0),
                           to_number(persistence, "collision_persistence", 0, 1000)};
  cpSpace& space = simulation_of(self).raw();
  space.gravity = gravity;
  space.damping = numbers[0];
  space.iterations = static_cast<int>(numbers[1]);
  space.collisionSlop = numbers[2];
  space.collisionBias = numbers[3];
  space.collisionPersistence = static_cast<cpTimestamp>(numbers[4]);
  return Qnil;
}

// With no phases the pair is like any other again. With no types, the phases are for those others.
VALUE want(VALUE self, VALUE phases, VALUE first, VALUE second) {
  Space& space = *unwrap<Space>(self);
  const int bits = to_int(phases, 0);
  if (NIL_P(first)) {
    space.wanted_of_others = bits;
    return Qnil;
  }
  const std::pair<cpCollisionType, cpCollisionType> types = std::minmax({to_tag(first), to_tag(second)});
  space.wanted.erase(types);
  if (!NIL_P(phases)) space.wanted.emplace(types, bits);
  return Qnil;
}

VALUE add(VALUE self, VALUE member, VALUE given_tag, VALUE is_static) {
  const std::uintptr_t tag = to_tag(given_tag);
  if (find<Body>(member) != nullptr) {
    simulation_of(self).add(unwrap<Body>(member), tag);
  } else if (find<Shape>(member) != nullptr) {
    simulation_of(self).add(unwrap<Shape>(member), tag, RTEST(is_static));
  } else {
    simulation_of(self).add(unwrap<Joint>(member));
  }
  return Qnil;
}

VALUE take_out(VALUE self, VALUE member) {
  if (Body* body = find<Body>(member)) {
    simulation_of(self).remove(*body);
  } else if (Shape* shape = find<Shape>(member)) {
    simulation_of(self).remove(*shape, block_of(*unwrap<Space>(self)));
  } else {
    simulation_of(self).remove(*unwrap<Joint>(member));
  }
  return Qnil;
}

VALUE reindex(VALUE self, VALUE shape) {
  simulation_of(self).reindex(*unwrap<Shape>(shape));
  return Qnil;
}

VALUE step(VALUE self, VALUE dt) {
  simulation_of(self).step(to_number(dt, "dt"), block_of(*unwrap<Space>(self)));
  return Qnil;
}

VALUE is_empty(VALUE self) { return from_bool(simulation_of(self).empty()); }

VALUE shapes_near(VALUE self, VALUE left, VALUE bottom, VALUE right, VALUE top) {
  const cpBB box = cpBBNew(to_double(left), to_double(bottom), to_double(right), to_double(top));
  return from_numbers(simulation_of(self).shapes_near(box));
}

}  // namespace

void define_space() {
  const VALUE space = handle_class<Space>("Space");
  define_singleton_method<create>(space, "create");
  define_method<configure>(space, "configure");
  define_method<want>(space, "want");
  define_method<add>(space, "add");
  define_method<take_out>(space, "remove");
  define_method<reindex>(space, "reindex");
  define_method<step>(space, "step");
  define_method<is_empty>(space, "empty?");
  define_method<shapes_near>(space, "shapes_near");
}

}  // namespace kagari::rb::chipmunk
