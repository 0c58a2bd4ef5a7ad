#pragma once

#include <string>

#include "kagari/platform/buttons.hpp"
#include "ruby/modules.hpp"
#include "ruby/values.hpp"

/// DXRuby's K_, M_ and P_ numbers as buttons. Each raises DXRubyError for a number that is none.
namespace kagari::rb {

inline int code_from(VALUE value, const char* what, int count) {
  const int code = to_int(value);
  if (code >= 0 && code < count) return code;
  raise(dxruby_error(), std::string("invalid ") + what + " " + std::to_string(code) + ": expected 0 to " +
                            std::to_string(count - 1));
}

inline Key key_from(VALUE value) { return static_cast<Key>(code_from(value, "key", key_count)); }

inline MouseButton mouse_button_from(VALUE value) {
  return static_cast<MouseButton>(code_from(value, "mouse button", mouse_button_count));
}

inline PadButton pad_button_from(VALUE value) {
  return static_cast<PadButton>(code_from(value, "pad button", pad_button_count));
}

/// nil is the first pad.
inline int pad_from(VALUE value) { return NIL_P(value) ? 0 : code_from(value, "pad number", pad_count); }

}  // namespace kagari::rb
