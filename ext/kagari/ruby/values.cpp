#include "ruby/values.hpp"

#include <ruby/encoding.h>

#include <algorithm>

namespace kagari::rb {
namespace {

VALUE expect_string(VALUE value) {
  if (!RB_TYPE_P(value, T_STRING)) raise_wrong_type(value, "String");
  return value;
}

// Bytes with no encoding come from a Windows file, or from a system whose locale names none.
VALUE with_known_encoding(VALUE string) {
  const int encoding = rb_enc_get_index(string);
  if (encoding != rb_ascii8bit_encindex() && encoding != rb_usascii_encindex()) return string;
  const VALUE copy = rb_enc_associate(rb_str_dup(string), rb_utf8_encoding());
  return rb_enc_str_coderange(copy) == ENC_CODERANGE_BROKEN
             ? rb_enc_associate(copy, rb_enc_find("Windows-31J"))
             : copy;
}

}  // namespace

int detail::convert_int(VALUE value) {
  if (RB_FLOAT_TYPE_P(value)) {
    const double number = rb_float_value(value);
    if (number > INT_MIN && number < INT_MAX) return static_cast<int>(number);
  }
  int result = 0;
  protect([&] { result = NUM2INT(value); });
  return result;
}

double detail::convert_double(VALUE value) {
  double result = 0;
  protect([&] { result = NUM2DBL(value); });
  return result;
}

std::string to_utf8(VALUE string) {
  expect_string(string);
  return to_bytes(protect([&] {
    const bool is_utf8 = rb_enc_get_index(string) == rb_utf8_encindex();
    if (rb_enc_str_asciionly_p(string) != 0 ||
        (is_utf8 && rb_enc_str_coderange(string) != ENC_CODERANGE_BROKEN))
      return string;
    return rb_str_encode(with_known_encoding(string), rb_enc_from_encoding(rb_utf8_encoding()),
                         ECONV_INVALID_REPLACE | ECONV_UNDEF_REPLACE, Qnil);
  }));
}

// A Shift_JIS script joins its own names to folders that the system gave it in UTF-8, so each part of a path
// is converted by itself.
std::string to_path(VALUE path) {
  const VALUE string = protect([&] { return rb_get_path(path); });
  const std::string bytes = to_bytes(string);
  if (rb_enc_str_asciionly_p(string) != 0) return bytes;

  const int own = rb_enc_get_index(string);
  const int other = own == rb_utf8_encindex() ? rb_ascii8bit_encindex() : own;
  std::string converted;
  for (std::size_t start = 0, end = 0; start < bytes.size(); start = end) {
    end = std::min(bytes.find('/', start + 1), bytes.size());
    const VALUE part = from_utf8(std::string_view(bytes).substr(start, end - start));
    if (rb_enc_str_coderange(part) == ENC_CODERANGE_BROKEN)
      protect([&] { rb_enc_associate_index(part, other); });
    converted += to_utf8(part);
  }
  return converted;
}

std::string to_bytes(VALUE string) {
  expect_string(string);
  std::string bytes(RSTRING_PTR(string), RSTRING_LEN(string));
  RB_GC_GUARD(string);
  return bytes;
}

std::string to_name(VALUE name) {
  if (SYMBOL_P(name)) return to_utf8(rb_sym2str(name));
  if (!RB_TYPE_P(name, T_STRING)) raise_wrong_type(name, "Symbol or String");
  return to_utf8(name);
}

Color to_color(VALUE color) {
  const long first = RARRAY_LEN(expect_array(color)) >= 4 ? 1 : 0;
  const auto component = [&](long i) { return to_int(rb_ary_entry(color, i)); };
  if (RARRAY_LEN(color) < 3)
    raise(rb_eTypeError, "a colour is [r, g, b] or [a, r, g, b], not " + inspect(color));
  return Color::from_argb(first == 1 ? component(0) : 255, component(first), component(first + 1),
                          component(first + 2));
}

VALUE from_double(double value) {
  return protect([&] { return DBL2NUM(value); });
}

VALUE from_utf8(std::string_view text) {
  return protect([&] { return rb_utf8_str_new(text.data(), static_cast<long>(text.size())); });
}

VALUE from_color(Color color) {
  return make_array(
      {from_int(color.alpha()), from_int(color.red()), from_int(color.green()), from_int(color.blue())});
}

VALUE make_array(std::initializer_list<VALUE> elements) {
  return protect(
      [&] { return rb_ary_new_from_values(static_cast<long>(elements.size()), elements.begin()); });
}

void push(VALUE array, VALUE element) {
  protect([&] { rb_ary_push(array, element); });
}

VALUE symbol(const char* name) {
  return protect([&] {
    const VALUE result = ID2SYM(rb_intern(name));
    rb_gc_register_mark_object(result);
    return result;
  });
}

void raise_wrong_type(VALUE value, std::string_view expected) {
  const std::string given = NIL_P(value) ? "nil" : rb_obj_classname(value);
  raise(rb_eTypeError, "wrong argument type " + given + " (expected " + std::string(expected) + ")");
}

VALUE expect_array(VALUE value) {
  if (!RB_TYPE_P(value, T_ARRAY)) raise_wrong_type(value, "Array");
  return value;
}

void expect_unfrozen(VALUE object) {
  if (OBJ_FROZEN(object)) protect([&] { rb_error_frozen_object(object); });
}

Options::Options(VALUE hash) : hash_(hash) {
  if (!NIL_P(hash) && !RB_TYPE_P(hash, T_HASH)) raise_wrong_type(hash, "Hash");
}

// Looking up a Symbol runs no Ruby code, so it cannot raise.
VALUE Options::operator[](VALUE key) const { return NIL_P(hash_) ? Qnil : rb_hash_lookup(hash_, key); }

}  // namespace kagari::rb
