#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <utility>

#include "kagari/core/placement.hpp"

namespace kagari {

/// What an emitter, a chain, a label or the camera rides: a fixed place, or a thing that it follows.
///
/// It tells where the thing is drawn. A Sprite that is not smooth is drawn on whole pixels, so its riders
/// move in the same steps and never shiver against it.
///
/// Following runs the program's own code, which may throw, or change whatever holds this Anchor.
class Anchor {
 public:
  struct Reading {
    Placement placement;  ///< As drawn. Anchor::read gives it no pivot or scale.
    Point fraction = {};  ///< What drawing on whole pixels cut off the position.
    bool smooth = false;  ///< Whether the thing is drawn between pixels.
    Vec2 pivot = {};      ///< From the corner of its picture to the position, before any turn.

    /// A point that moves as the thing's pixels do. What lies whole pixels from it stays in step with them.
    [[nodiscard]] Point pixel_grid() const;
    /// For aiming at the thing, and for measuring its speed.
    [[nodiscard]] Point exact() const { return placement.position + fraction; }
  };

  /// Something to follow.
  class Source {
   public:
    virtual ~Source() = default;
    /// Once it has vanished, where it was last.
    [[nodiscard]] virtual Reading read() const = 0;
    [[nodiscard]] virtual bool vanished() const = 0;
  };

  Anchor() = default;
  Anchor(double x, double y) : place_{.position = {x, y}} {}
  template <class Number>
  Anchor(Vector<Number> point) : place_{.position = point} {}
  Anchor(const Placement& place) : place_(place) {}
  explicit Anchor(std::shared_ptr<const Source> source) : source_(std::move(source)) {}
  /// Follows a Sprite, or anything else that has an `anchor()`.
  template <class Thing>
  requires requires(const Thing& thing) {
    { thing.anchor() } -> std::convertible_to<Anchor>;
  }
  Anchor(const Thing& thing) : Anchor(thing.anchor()) {}

  /// Follows what `where` returns, until `vanished` says so. What they capture must outlive the Anchor.
  [[nodiscard]] static Anchor following(std::function<Placement()> where,
                                        std::function<bool()> vanished = {});

  /// The same, moved further along the thing's own axes: the offset turns and flips with it.
  [[nodiscard]] Anchor offset(Point by) const;
  [[nodiscard]] Point offset() const { return offset_; }

  /// Throws InvalidArgument, which blames the parameter `name`, unless the place is finite.
  [[nodiscard]] Reading read(const char* name = "at") const;
  [[nodiscard]] Placement locate(const char* name = "at") const { return read(name).placement; }
  [[nodiscard]] bool vanished() const;
  /// Whether it follows nothing, and so never needs to be read again.
  [[nodiscard]] bool fixed() const { return source_ == nullptr; }
  [[nodiscard]] const Source* source() const { return source_.get(); }

 private:
  std::shared_ptr<const Source> source_;
  Placement place_;
  Point offset_;
};

}  // namespace kagari
