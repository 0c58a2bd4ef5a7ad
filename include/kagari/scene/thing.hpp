#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "kagari/collision/shape.hpp"
#include "kagari/core/anchor.hpp"

namespace kagari {

class Canvas;
class Scene;
class Window;

/// What a Scene updates and draws until it vanishes. Override what you need.
///
/// Whatever follows or waits on a thing notices when it is destroyed, and goes with it when it is moved.
/// A copy is a new thing, in no scene.
class Thing {
 public:
  Thing() = default;
  Thing(const Thing& other) : vanished_(other.vanished_) {}
  Thing(Thing&& other) noexcept;
  Thing& operator=(const Thing& other);
  virtual ~Thing();

  /// Called when a scene adds it.
  virtual void setup() {}
  /// Called just before each `update`.
  virtual void read_input(Window& /*window*/) {}
  virtual void update() {}
  virtual void draw(Canvas& /*canvas*/) {}
  /// Appends what it collides with, in world pixels.
  virtual void add_shapes(std::vector<collision::Shape>& /*shapes*/) const {}
  /// Whether a scene draws it in screen pixels, over the world, unless told otherwise.
  [[nodiscard]] virtual bool on_hud() const { return false; }
  /// Where it is drawn, so that slow motion can show it between two updates.
  [[nodiscard]] virtual std::optional<Anchor::Reading> whereabouts() const { return std::nullopt; }

  virtual void vanish() { vanished_ = true; }
  [[nodiscard]] virtual bool vanished() const { return vanished_; }

  [[nodiscard]] bool in_scene() const { return scene_ != nullptr; }
  /// The scene that it is in. Throws Error if there is none.
  [[nodiscard]] Scene& scene() const;
  /// Points to this thing wherever it is moved, and to nothing once it is destroyed.
  [[nodiscard]] std::shared_ptr<Thing* const> address() const;

 private:
  friend class Cast;

  mutable std::shared_ptr<Thing*> address_;
  Scene* scene_ = nullptr;
  bool vanished_ = false;
};

/// Whom a timer, a tween or a rule works for. It ends when its owner has gone. The default never goes.
class Owner {
 public:
  Owner() = default;
  /// Goes when the thing vanishes or is destroyed.
  Owner(const Thing& thing);
  explicit Owner(std::function<bool()> gone) : gone_(std::move(gone)) {}

  [[nodiscard]] bool gone() const { return gone_ && gone_(); }

 private:
  std::function<bool()> gone_;
};

}  // namespace kagari
