#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "kagari/core/anchor.hpp"

namespace kagari {

class Chain;
class Load;

namespace chains {
struct LoadState;
}

/// Something that a rope or a gait moves about: a Sprite, or anything else that implements Source.
class Cargo {
 public:
  static constexpr double usual_mass = 10;

  /// Its functions run the program's own code, which may throw, or change whatever carries it.
  class Source {
   public:
    virtual ~Source() = default;
    [[nodiscard]] virtual Point position() const = 0;
    virtual void move_to(Point position) = 0;
    [[nodiscard]] virtual bool vanished() const = 0;
    /// Whether both stand for one thing, which hangs on a rope only once.
    [[nodiscard]] virtual bool same(const Source& other) const { return this == &other; }
    /// Of the circle with which it meets obstacles.
    [[nodiscard]] virtual double radius() const { return 0; }
    [[nodiscard]] virtual double mass() const { return usual_mass; }
    /// Called when it has been hung on a rope.
    virtual void hung(const Load& /*load*/) {}
  };

  Cargo() = default;
  explicit Cargo(std::shared_ptr<Source> source) : source_(std::move(source)) {}
  /// Carries a Sprite by its pivot, or anything else for which there is a `cargo_of`.
  template <class Thing>
  requires requires(Thing& thing) { cargo_of(thing); }
  Cargo(Thing& thing) : Cargo(cargo_of(thing)) {}

  explicit operator bool() const { return source_ != nullptr; }
  Source* operator->() const { return source_.get(); }
  [[nodiscard]] Source* source() const { return source_.get(); }

 private:
  std::shared_ptr<Source> source_;
};

/// A weight to hang on a rope.
struct LoadDef {
  std::optional<double> along = {};     ///< Pixels from the root. The tip if unset.
  std::optional<double> mass = {};      ///< A link's is 1. If unset, a Body's own, or else 10.
  Point velocity = {};                  ///< Pixels per frame, which it brings with it.
  std::optional<double> friction = {};  ///< Share of its speed lost each frame. The rope's if unset.
  Point offset = {};                    ///< From the rope to the cargo.
  std::optional<double> radius = {};    ///< With which it meets the rope's obstacles. The cargo's if unset.
};

/// A weight on a rope. Copies are handles to one load, which hangs there with or without them, and goes with
/// its link after a cut. A bad argument throws InvalidArgument.
class Load {
 public:
  /// On the rope. Once it is no longer held, this and `velocity` stay as they were last.
  [[nodiscard]] Point position() const;
  [[nodiscard]] Point velocity() const;
  /// Adds to its velocity.
  void push(Point velocity);

  [[nodiscard]] double along() const;
  /// Slides it, no further than the ends of the rope.
  void set_along(double along);
  [[nodiscard]] double mass() const;
  void set_mass(double mass);

  /// Says that a surface has stopped what it stands for at `at`. The next update carries it no further in.
  void block(Point at, Point normal);

  /// False once it has let go, its cargo or the rope has vanished, or the chain is no longer a rope.
  [[nodiscard]] bool held() const;
  /// Returns the velocity that it leaves with.
  Point let_go();

  /// What it hangs on, while it is held.
  [[nodiscard]] std::optional<Chain> rope() const;
  [[nodiscard]] const Cargo& cargo() const;
  /// Follows it, and vanishes once it is no longer held.
  [[nodiscard]] Anchor anchor() const;

  friend bool operator==(const Load&, const Load&) = default;

 private:
  friend class Chain;
  explicit Load(std::shared_ptr<chains::LoadState> state) : state_(std::move(state)) {}

  std::shared_ptr<chains::LoadState> state_;
};

}  // namespace kagari
