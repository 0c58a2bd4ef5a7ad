#pragma once

#include <string_view>

#include "kagari/core/anchor.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// What `at:` and `offset:` name: an [x, y], a Sprite's pivot, a chain's joint, or anything with x and y.
/// TypeError for anything else. `name`, a literal, is the parameter that messages blame.
///
/// Reading the result may run Ruby code. Whoever keeps it, or has the engine keep it, calls `mark_anchor`.
kagari::Anchor anchor_from(VALUE at, VALUE offset = Qnil, const char* name = "at");
/// Where `at` is now, with its fractions: for aiming and measuring, not for riding.
Point point_at(VALUE at, const char* name = "at");
/// The Ruby object that is followed, or nil.
VALUE followed_object(const kagari::Anchor& anchor);
inline void mark_anchor(const kagari::Anchor& anchor) { rb_gc_mark(followed_object(anchor)); }

struct Location {
  double x = 0;
  double y = 0;
  double angle = 0;
  bool mirrored = false;
};

class Anchor {
 public:
  Anchor() = default;
  explicit Anchor(VALUE at, VALUE offset = Qnil, const char* name = "at")
      : anchor_(anchor_from(at, offset, name)), name_(name) {}

  [[nodiscard]] Location locate() const {
    const kagari::Anchor::Reading reading = anchor_.read(name_);
    return {reading.exact().x, reading.exact().y, reading.placement.angle, reading.placement.mirrored};
  }
  [[nodiscard]] bool vanished() const { return anchor_.vanished(); }
  [[nodiscard]] bool fixed() const { return anchor_.fixed(); }
  [[nodiscard]] VALUE object() const { return followed_object(anchor_); }
  void mark() const { mark_anchor(anchor_); }

 private:
  kagari::Anchor anchor_;
  const char* name_ = "at";
};

/// A number. The TypeError for anything else names the parameter.
double number_from(VALUE value, std::string_view name);

}  // namespace kagari::rb
