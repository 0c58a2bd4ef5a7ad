#include "physics/simulation.hpp"

#include <stdexcept>

namespace kagari::rb::chipmunk {
namespace {

// Chipmunk picks the index of a shape by its body's type, which it keeps in the idle time.
void mark_static(cpBody& body, bool is_static) { body.sleeping.idleTime = is_static ? INFINITY : 0; }

Body& body_of(cpBody* raw) { return *static_cast<Body*>(raw->userData); }

}  // namespace

Simulation::Simulation() { open(); }

Simulation::~Simulation() { close(); }

void Simulation::open() {
  space_ = cpSpaceNew();
  cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space_);
  handler->userData = this;
  handler->beginFunc = on_collision<Phase::begin>;
  handler->preSolveFunc = on_collision<Phase::pre_solve>;
  handler->postSolveFunc = [](auto... given) { on_collision<Phase::post_solve>(given...); };
  handler->separateFunc = [](auto... given) { on_collision<Phase::separate>(given...); };
}

void Simulation::close() {
  unlink_contacts();
  cpSpaceFree(space_);
  for (const auto& [key, body] : bodies_) body->home = nullptr;
  for (const auto& [key, shape] : shapes_) shape->home = nullptr;
  for (const auto& [key, joint] : joints_) joint->home = nullptr;
  bodies_.clear();
  shapes_.clear();
  joints_.clear();
}

void Simulation::expect_idle() const {
  if (listener_ != nullptr) throw std::runtime_error("the space is in the middle of a step");
}

void Simulation::admit(const Member& member) const {
  expect_idle();
  if (member.home != nullptr) raise(rb_eArgError, "it is already in a space");
}

void Simulation::add(const std::shared_ptr<Body>& body, std::uintptr_t tag) {
  admit(*body);
  bodies_.emplace(body.get(), body);
  body->home = this;
  body->tag = tag;
  body->raw.userData = body.get();
  body->raw.velocity_func = on_velocity;
  body->raw.position_func = on_position;
  body->raw.space = nullptr;
  mark_static(body->raw, false);
  cpSpaceAddBody(space_, &body->raw);
}

void Simulation::add(const std::shared_ptr<Shape>& shape, std::uintptr_t tag, bool is_static) {
  admit(*shape);
  shapes_.emplace(shape.get(), shape);
  shape->home = this;
  shape->tag = tag;
  shape->is_static = is_static;
  shape->raw->userData = shape.get();
  shape->raw->space = nullptr;
  cpBody& body = shape->body->raw;
  body.space = space_;
  mark_static(body, is_static);
  cpSpaceAddShape(space_, shape->raw.get());
  mark_static(body, false);
  body.shapeList = nullptr;
}

void Simulation::add(const std::shared_ptr<Joint>& joint) {
  admit(*joint);
  joints_.emplace(joint.get(), joint);
  joint->home = this;
  joint->raw->space = nullptr;
  cpSpaceAddConstraint(space_, joint->raw.get());
  joint->a->raw.constraintList = joint->b->raw.constraintList = nullptr;
}

void Simulation::remove(Body& body) {
  expect_idle();
  if (body.home != this) return;
  body.raw.space = space_;
  mark_static(body.raw, false);
  cpSpaceRemoveBody(space_, &body.raw);
  body.home = nullptr;
  bodies_.erase(&body);
}

void Simulation::remove(Shape& shape, const Listener& listener) {
  if (shape.home != this) return;
  run(listener, [&] {
    mark_static(shape.body->raw, shape.is_static);
    cpSpaceRemoveShape(space_, shape.raw.get());
    mark_static(shape.body->raw, false);
    shape.home = nullptr;
    shapes_.erase(&shape);
  });
}

void Simulation::remove(Joint& joint) {
  expect_idle();
  if (joint.home != this) return;
  joint.a->raw.constraintList = joint.b->raw.constraintList = joint.raw.get();
  cpSpaceRemoveConstraint(space_, joint.raw.get());
  joint.home = nullptr;
  joints_.erase(&joint);
}

void Simulation::reindex(Shape& shape) {
  expect_idle();
  if (shape.home == this) cpSpaceReindexShape(space_, shape.raw.get());
}

void Simulation::step(double dt, const Listener& listener) {
  run(listener, [&] {
    cpSpaceStep(space_, dt);
    unlink_contacts();
    if (stop_wild_bodies())
      throw std::runtime_error("Chipmunk cannot go on: A body's speed is out of range.");
  });
}

std::vector<double> Simulation::shapes_near(cpBB box) {
  std::vector<double> tags;
  const auto note = [](void* found, void* shape, cpCollisionID id, void* /*unused*/) {
    const auto* own = static_cast<const Shape*>(static_cast<cpShape*>(shape)->userData);
    static_cast<std::vector<double>*>(found)->push_back(static_cast<double>(own->tag));
    return id;
  };
  cpSpatialIndexQuery(space_->dynamicShapes, &tags, box, note, nullptr);
  cpSpatialIndexQuery(space_->staticShapes, &tags, box, note, nullptr);
  return tags;
}

// An exception from Chipmunk itself leaves the cpSpace half updated, and fit only to be freed.
void Simulation::run(const Listener& listener, const std::function<void()>& action) {
  expect_idle();
  listener_ = &listener;
  try {
    action();
  } catch (const std::exception&) {
    if (!failure_) failure_ = std::current_exception();
    stop_wild_bodies();
    close();
    open();
  }
  listener_ = nullptr;
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

// After one failure no more Ruby runs, since that would overwrite the pending raise.
void Simulation::tell(const std::function<void()>& callback) {
  if (failure_) return;
  try {
    callback();
  } catch (...) {
    failure_ = std::current_exception();
  }
}

void Simulation::unlink_contacts() {
  for (int i = 0; i < space_->arbiters->num; ++i) {
    auto* arbiter = static_cast<cpArbiter*>(space_->arbiters->arr[i]);
    arbiter->thread_a = arbiter->thread_b = {};
    arbiter->body_a->arbiterList = arbiter->body_b->arbiterList = nullptr;
  }
}

bool Simulation::stop_wild_bodies() {
  bool any = false;
  for (const auto& [key, body] : bodies_) any |= body->stop_if_wild();
  for (const auto& [key, shape] : shapes_) any |= shape->body->stop_if_wild();
  for (const auto& [key, joint] : joints_) {
    any |= joint->a->stop_if_wild();
    any |= joint->b->stop_if_wild();
  }
  return any;
}

template <Phase When>
cpBool Simulation::on_collision(cpArbiter* arbiter, cpSpace* /*space*/, void* data) {
  // In version 6 two segments never meet.
  if (arbiter->a->klass->type == CP_SEGMENT_SHAPE && arbiter->b->klass->type == CP_SEGMENT_SHAPE)
    return cpFalse;
  auto& self = *static_cast<Simulation*>(data);
  bool solid = true;
  self.tell([&] { solid = self.listener_->collision(When, arbiter); });
  return solid ? cpTrue : cpFalse;
}

void Simulation::on_velocity(cpBody* raw, cpVect gravity, double damping, double dt) {
  Body& body = body_of(raw);
  if (body.custom_velocity) {
    body.home->tell([&] { body.home->listener_->integrate(body.tag, false); });
  } else {
    body.update_velocity(gravity, damping, dt);
  }
}

void Simulation::on_position(cpBody* raw, double dt) {
  Body& body = body_of(raw);
  if (body.custom_position) {
    body.home->tell([&] { body.home->listener_->integrate(body.tag, true); });
  } else {
    body.update_position(dt);
  }
}

}  // namespace kagari::rb::chipmunk
