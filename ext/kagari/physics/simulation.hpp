#pragma once

#include <exception>
#include <functional>
#include <unordered_map>

#include "physics/members.hpp"

namespace kagari::rb::chipmunk {

/// Why a simulation calls back, in the order of CP::Handlers::PHASES.
enum class Phase : std::uint8_t { begin, pre_solve, post_solve, separate };

/// Whatever these throw comes out of the call that they were given to, once Chipmunk has finished.
struct Listener {
  /// False lets the shapes pass through each other.
  std::function<bool(Phase, cpArbiter*)> collision;
  std::function<void(std::uintptr_t body, bool position)> integrate;
};

/// A cpSpace that keeps its members alive. Between calls no body points into it, so a body may have shapes
/// and joints in several, and outlive them all. The price is that bodies cannot sleep.
class Simulation {
 public:
  Simulation();
  ~Simulation();
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  [[nodiscard]] cpSpace& raw() { return *space_; }

  /// Callbacks and queries know a member by its tag.
  void add(const std::shared_ptr<Body>& body, std::uintptr_t tag);
  void add(const std::shared_ptr<Shape>& shape, std::uintptr_t tag, bool is_static);
  void add(const std::shared_ptr<Joint>& joint);
  void remove(Body& body);
  void remove(Shape& shape, const Listener& listener);
  void remove(Joint& joint);
  void reindex(Shape& shape);

  /// If the physics fails, this throws and the simulation is left with no members.
  void step(double dt, const Listener& listener);
  [[nodiscard]] bool empty() const { return bodies_.empty() && shapes_.empty() && joints_.empty(); }
  /// The tags of the shapes whose bounds meet `box`.
  [[nodiscard]] std::vector<double> shapes_near(cpBB box);

 private:
  template <typename T>
  using Members = std::unordered_map<const T*, std::shared_ptr<T>>;

  template <Phase When>
  static cpBool on_collision(cpArbiter* arbiter, cpSpace* space, void* data);
  static void on_velocity(cpBody* raw, cpVect gravity, double damping, double dt);
  static void on_position(cpBody* raw, double dt);

  void open();
  void close();
  void expect_idle() const;
  void admit(const Member& member) const;
  void run(const Listener& listener, const std::function<void()>& action);
  void tell(const std::function<void()>& callback);
  void unlink_contacts();
  bool stop_wild_bodies();

  cpSpace* space_ = nullptr;
  Members<Body> bodies_;
  Members<Shape> shapes_;
  Members<Joint> joints_;
  const Listener* listener_ = nullptr;
  std::exception_ptr failure_;
};

}  // namespace kagari::rb::chipmunk
