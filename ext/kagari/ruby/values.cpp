#include "ruby/values.hpp"

#include <ruby/encoding.h>

#include <algorithm>

#include "ruby/modules.hpp"

namespace kagari::rb {
namespace {

VALUE expect_string(VALUE value) {
  if (!RB_TYPE_P(value, T_STRING)) raise_wrong_type(value, "String");
  return value;
}

bool is_unlabelled(VALUE string) {
  const int encoding = rb_enc_get_index(string);
  return encoding == rb_ascii8bit_encindex() || encoding == rb_usascii_encindex();
}

bool is_valid_utf8(VALUE string) {
  return rb_enc_str_coderange(rb_enc_associate(rb_str_dup(string), rb_utf8_encoding())) !=
         ENC_CODERANGE_BROKEN;
}

// What people call Shift_JIS or EUC-JP has Windows' additions, such as ① and 髙. Bytes with no encoding come
// from a Windows file, or from a system whose locale names none.
rb_encoding* source_encoding(VALUE string) {
  rb_encoding* own = rb_enc_get(string);
  const std::string_view name = rb_enc_name(own);
  if (is_unlabelled(string)) return is_valid_utf8(string) ? rb_utf8_encoding() : rb_enc_find("Windows-31J");
  if (name == "Shift_JIS") return rb_enc_find("Windows-31J");
  return name == "EUC-JP" ? rb_enc_find("eucJP-ms") : own;
}

// Nil when the bytes are not text. A Shift_JIS script gets UTF-8 from the system under its own label.
VALUE transcode(VALUE string) {
  rb_encoding* source = source_encoding(string);
  if (source != rb_utf8_encoding()) {
    const VALUE converted =
        rb_str_conv_enc_opts(string, source, rb_utf8_encoding(), ECONV_UNDEF_REPLACE, Qnil);
    if (converted != string) return converted;
  }
  return rb_enc_asciicompat(source) && is_valid_utf8(string) ? string : Qnil;
}

[[noreturn]] void raise_invalid_text(VALUE string) {
  constexpr long most_bytes = 40;
  const VALUE start = protect([&] {
    return rb_str_dump(rb_str_new(RSTRING_PTR(string), std::min(RSTRING_LEN(string), most_bytes)));
  });
  const std::string encoding =
      is_unlabelled(string) ? "UTF-8 or Windows-31J" : rb_enc_name(rb_enc_get(string));
  const char* advice = rb_enc_get_index(string) == rb_utf8_encindex()
                           ? "If it comes from a Shift_JIS file, save that as UTF-8, or start the game with "
                             "`kagari run -E cp932`"
                           : "Check the encoding of the file that it comes from: `kagari run -E cp932` reads "
                             "Shift_JIS, and `-E utf-8` UTF-8";
  raise(dxruby_error(), "the text " + to_bytes(start) + (RSTRING_LEN(string) > most_bytes ? "..." : "") +
                            " is not valid " + encoding + ". " + advice);
}

// Ruby's own errors for a value that it cannot convert mostly name only its class.
template <typename Convert>
VALUE naming_value(VALUE value, const Convert& convert) {
  try {
    return protect(convert);
  } catch (const Jump&) {
    const VALUE error = rb_errinfo();
    const VALUE type = RB_TYPE_P(error, T_OBJECT) ? rb_obj_class(error) : Qnil;
    if (NIL_P(value) || (type != rb_eTypeError && type != rb_eRangeError)) throw;

    rb_set_errinfo(Qnil);
    const std::string message = to_utf8(call(error, rb_intern("message")));
    const std::string shown = inspect(value);
    raise(type, message.find(shown) == std::string::npos ? message + ": " + shown : message);
  }
}

}  // namespace

int detail::convert_int(VALUE value) {
  if (RB_FLOAT_TYPE_P(value)) {
    const double number = rb_float_value(value);
    if (number > INT_MIN && number < INT_MAX) return static_cast<int>(number);
  }
  int result = 0;
  naming_value(value, [&] { result = NUM2INT(value); });
  return result;
}

double detail::convert_double(VALUE value) {
  double result = 0;
  naming_value(value, [&] { result = NUM2DBL(value); });
  return result;
}

std::string to_utf8(VALUE string) {
  expect_string(string);
  const VALUE text = protect([&] {
    const bool is_utf8 = rb_enc_get_index(string) == rb_utf8_encindex();
    const bool is_ready = rb_enc_str_asciionly_p(string) != 0 ||
                          (is_utf8 && rb_enc_str_coderange(string) != ENC_CODERANGE_BROKEN);
    return is_ready ? string : transcode(string);
  });
  if (NIL_P(text)) raise_invalid_text(string);
  return to_bytes(text);
}

// A Shift_JIS script joins its own names to folders that the system gave it in UTF-8, so each part of a path
// is converted by itself.
std::string to_path(VALUE path) {
  const VALUE string = naming_value(path, [&] { return rb_get_path(path); });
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
  const auto refuse = [&] {
    raise(rb_eTypeError, "a colour is [r, g, b] or [a, r, g, b], not " + inspect(color));
  };
  if (!RB_TYPE_P(color, T_ARRAY)) refuse();
  const long first = RARRAY_LEN(color) >= 4 ? 1 : 0;
  const auto component = [&](long i) {
    const VALUE number = rb_ary_entry(color, i);
    if (NIL_P(number)) refuse();
    return to_int(number);
  };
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
  require_usual_stack();  // Showing a hostile value can come back here.
  const std::string given = NIL_P(value) ? "nil" : rb_obj_classname(value);
  const std::string shown = NIL_P(value) ? "" : ": " + inspect(value);
  raise(rb_eTypeError, "wrong argument type " + given + " (expected " + std::string(expected) + ")" + shown);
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
