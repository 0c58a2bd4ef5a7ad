#pragma once

#include <cstdint>
#include <string_view>

#include "ruby/native.hpp"

namespace kagari::rb {

/// A place on screen, and how the thing there is turned.
struct Location {
  double x = 0;
  double y = 0;
  double angle = 0;       ///< Degrees clockwise from +x to its own x axis.
  bool mirrored = false;  ///< Whether its own y axis is reversed.
};

/// What `at:` and `offset:` name: an [x, y], a Sprite's pivot, a chain's joint, or anything with x and y.
/// The offset turns and flips with a Sprite or a joint. Whoever stores an Anchor calls `mark`.
///
/// All but `fixed`, `object` and `mark` may run Ruby code, so call them on a copy if that code could replace
/// the original.
class Anchor {
 public:
  Anchor() = default;
  /// TypeError for anything else. `name` is the parameter that messages blame.
  explicit Anchor(VALUE at, VALUE offset = Qnil, const char* name = "at");

  /// ArgumentError unless the place is finite.
  [[nodiscard]] Location locate() const;
  /// Whether the object has a `vanished?` that says so.
  [[nodiscard]] bool vanished() const;
  /// Whether it is a plain point, which never needs to be read again.
  [[nodiscard]] bool fixed() const { return kind_ == Kind::point; }
  /// What is followed, or nil for a plain point.
  [[nodiscard]] VALUE object() const { return object_; }
  void mark() const { rb_gc_mark(object_); }

 private:
  enum class Kind : std::uint8_t { point, sprite, joint, other };

  [[nodiscard]] Location read() const;

  Kind kind_ = Kind::point;
  VALUE object_ = Qnil;
  const char* name_ = "at";
  Location point_;
  Location offset_;
};

/// A number. The TypeError for anything else names the parameter.
double number_from(VALUE value, std::string_view name);

}  // namespace kagari::rb
