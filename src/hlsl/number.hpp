#pragma once

#include "hlsl/builder.hpp"

namespace kagari::hlsl {

/// A value with its Builder, so that formulas read as formulas. Of two operands, one may be a plain float.
class Number {
 public:
  Number(Builder& builder, Id id) : builder_(&builder), id_(id) {}
  Number(float literal) : literal_(literal) {}  // NOLINT(google-explicit-constructor)

  [[nodiscard]] Id id(Builder& builder) const {
    return builder_ != nullptr ? id_ : builder.constant(literal_);
  }
  [[nodiscard]] std::optional<float> known() const {
    return builder_ != nullptr ? builder_->known(id_) : literal_;
  }

  friend Number apply(Op op, Number a, Number b = 0.0F, Number c = 0.0F) {
    Builder& builder = *(a.builder_ != nullptr ? a : b).builder_;
    return {builder, builder.emit({.op = op, .in = {a.id(builder), b.id(builder), c.id(builder)}})};
  }

 private:
  Builder* builder_ = nullptr;
  Id id_ = 0;
  float literal_ = 0;
};

inline Number operator+(Number a, Number b) { return apply(Op::add, a, b); }
inline Number operator-(Number a, Number b) { return apply(Op::subtract, a, b); }
inline Number operator*(Number a, Number b) { return apply(Op::multiply, a, b); }
inline Number operator/(Number a, Number b) { return apply(Op::divide, a, b); }
inline Number operator-(Number a) { return 0 - a; }
inline Number operator<(Number a, Number b) { return apply(Op::less, a, b); }
inline Number operator<=(Number a, Number b) { return apply(Op::less_equal, a, b); }
inline Number equal(Number a, Number b) { return apply(Op::equal, a, b); }
inline Number is_true(Number a) { return equal(equal(a, 0), 0); }
inline Number select(Number condition, Number a, Number b) { return apply(Op::select, condition, a, b); }
inline Number min(Number a, Number b) { return apply(Op::minimum, a, b); }
inline Number max(Number a, Number b) { return apply(Op::maximum, a, b); }
inline Number abs(Number a) { return apply(Op::absolute, a); }
inline Number floor(Number a) { return apply(Op::floor, a); }
inline Number saturate(Number a) { return apply(Op::saturate, a); }
inline Number with_sign(Number size, Number of) { return select(of < 0, -size, size); }
inline Number trunc(Number a) { return with_sign(floor(abs(a)), a); }

/// Direct3D 9 takes the size of what it is given, so these never make a NaN of a number.
inline Number sqrt(Number a) { return apply(Op::square_root, abs(a)); }
inline Number log2(Number a) { return apply(Op::log2, abs(a)); }
inline Number exp2(Number a) { return apply(Op::exp2, a); }

/// Has the sign of `a`.
inline Number fmod(Number a, Number b) { return a - b * trunc(a / b); }

}  // namespace kagari::hlsl
