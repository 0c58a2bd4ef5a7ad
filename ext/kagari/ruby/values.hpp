#pragma once

#include <climits>
#include <initializer_list>
#include <string>
#include <string_view>

#include "kagari/core/color.hpp"
#include "ruby/calls.hpp"

/// Conversions between Ruby's values and ours. Each throws where Ruby would raise.
namespace kagari::rb {

namespace detail {
int convert_int(VALUE value);
double convert_double(VALUE value);
}  // namespace detail

/// Truncates a Float. RangeError beyond 32 bits.
inline int to_int(VALUE value) {
  if (FIXNUM_P(value) && FIX2LONG(value) >= INT_MIN && FIX2LONG(value) <= INT_MAX)
    return static_cast<int>(FIX2LONG(value));
  return detail::convert_int(value);
}
inline double to_double(VALUE value) {
  if (FIXNUM_P(value)) return static_cast<double>(FIX2LONG(value));
  return RB_FLOAT_TYPE_P(value) ? rb_float_value(value) : detail::convert_double(value);
}
inline float to_float(VALUE value) { return static_cast<float>(to_double(value)); }

/// These take nil as the default.
inline int to_int(VALUE value, int fallback) { return NIL_P(value) ? fallback : to_int(value); }
inline float to_float(VALUE value, float fallback) { return NIL_P(value) ? fallback : to_float(value); }

/// A String in any encoding, as UTF-8. Shift_JIS is Windows-31J, and so is a binary String unless it is valid
/// UTF-8. DXRubyError for one that is not valid in its encoding.
std::string to_utf8(VALUE string);
/// A String or Pathname as UTF-8. ArgumentError for a null byte.
std::string to_path(VALUE path);
/// The bytes of a String as they are.
std::string to_bytes(VALUE string);
/// The text of a Symbol or String.
std::string to_name(VALUE name);
/// [a, r, g, b] or [r, g, b]; components wrap.
Color to_color(VALUE color);

inline VALUE from_bool(bool value) { return value ? Qtrue : Qfalse; }
inline VALUE from_int(int value) { return INT2NUM(value); }
VALUE from_double(double value);
VALUE from_utf8(std::string_view text);
/// [a, r, g, b].
VALUE from_color(Color color);
VALUE make_array(std::initializer_list<VALUE> elements = {});
void push(VALUE array, VALUE element);
/// A Symbol that never moves or gets collected, to keep in a static.
VALUE symbol(const char* name);

/// TypeError, naming the value, its class and what was expected.
[[noreturn]] void raise_wrong_type(VALUE value, std::string_view expected);
/// Returns `value` if it is an Array.
VALUE expect_array(VALUE value);
void expect_unfrozen(VALUE object);
/// The start of `value.inspect`, for messages.
std::string inspect(VALUE value);

/// A trailing Hash of options, or nil for none.
class Options {
 public:
  explicit Options(VALUE hash);
  /// nil when absent. The key is a Symbol.
  VALUE operator[](VALUE key) const;

 private:
  VALUE hash_;
};

}  // namespace kagari::rb
