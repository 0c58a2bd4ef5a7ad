// Values as messages show them. Ruby's own `inspect` of a very deep or much shared Array can overflow the
// stack or never end, so only the start of a collection is looked at, and no instance variable.
#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

constexpr long most_characters = 80;
constexpr long most_entries = 6;
constexpr int most_levels = 3;

bool has_own_inspect(VALUE type) {
  const VALUE name = symbol("inspect");
  return RTEST(call(type, rb_intern("method_defined?"), name)) &&
         call(call(type, rb_intern("instance_method"), name), rb_intern("owner")) != rb_mKernel;
}

std::string shown_object(VALUE value) {
  if (!has_own_inspect(rb_obj_class(value))) return std::string("#<") + rb_obj_classname(value) + ">";
  return to_utf8(protect([&] { return rb_str_substr(rb_inspect(value), 0, most_characters); }));
}

std::string shown(VALUE value, int levels) {
  if (RTEST(rb_obj_is_kind_of(value, rb_cStruct)))
    return rb_obj_classname(value) + shown(expect_array(call(value, rb_intern("to_a"))), levels);
  const bool is_hash = RB_TYPE_P(value, T_HASH);
  if (!is_hash && !RB_TYPE_P(value, T_ARRAY)) return shown_object(value);
  VALUE entries = is_hash ? expect_array(call(value, rb_intern("first"), LONG2FIX(most_entries + 1))) : value;
  std::string text = is_hash ? "{" : "[";
  for (long i = 0; i < RARRAY_LEN(entries); ++i) {
    if (i > 0) text += ", ";
    if (i == most_entries || levels == 0) {
      text += "...";
      break;
    }
    const VALUE entry = rb_ary_entry(entries, i);
    if (is_hash) text += shown(rb_ary_entry(expect_array(entry), 0), levels - 1) + " => ";
    text += shown(is_hash ? rb_ary_entry(entry, 1) : entry, levels - 1);
  }
  RB_GC_GUARD(entries);
  return text + (is_hash ? "}" : "]");
}

VALUE show(VALUE /*self*/, VALUE value) { return from_utf8(inspect(value)); }

void define_show() { define_singleton_method<show>(internal_module(), "show"); }

const Registration registration(define_show);

}  // namespace

std::string inspect(VALUE value) { return shown(value, most_levels); }

}  // namespace kagari::rb
