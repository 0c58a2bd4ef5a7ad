// Ruby's objects to and from the form in which effects read their parameters.
#include <cmath>
#include <utility>

#include "image/image.hpp"
#include "particles/effect.hpp"
#include "render/canvas.hpp"

namespace kagari::rb {
namespace {

using Value = ParameterValue;

bool is_a(VALUE value, VALUE type) { return RTEST(rb_obj_is_kind_of(value, type)); }

class Reader {
 public:
  Value read(VALUE value, int depth) {
    if (depth > Value::max_depth || ++parts_ > Value::max_parts) {
      throw InvalidArgument(parameter_ + " is too large or too deeply nested: the limits are " +
                            std::to_string(Value::max_parts) + " values, " +
                            std::to_string(Value::max_depth) + " deep");
    }
    if (NIL_P(value)) return {};
    if (value == Qtrue || value == Qfalse) return Value::of_flag(value == Qtrue);
    if (is_a(value, rb_cNumeric)) return Value::of_number(to_double(value));
    if (SYMBOL_P(value) || RB_TYPE_P(value, T_STRING)) return Value::of_text(to_name(value));
    if (RB_TYPE_P(value, T_ARRAY)) return read_list(value, depth);
    if (RB_TYPE_P(value, T_HASH)) return read_table(value, depth);
    if (is_a(value, rb_cRange)) {
      Value first = read(call(value, rb_intern("begin")), depth + 1);
      return Value::of_range(std::move(first), read(call(value, rb_intern("end")), depth + 1));
    }
    if (is_effect(value)) return Value::of_effect(effect_from(value));
    if (is_image(value) || is_render_target(value)) return Value::of_image(source_from(value));
    if (responds(value, "to_path")) return Value::of_text(to_path(value));
    if (responds(value, "x") && responds(value, "y") && responds(value, "to_a"))
      return read(call(value, rb_intern("to_a")), depth + 1);
    raise(rb_eTypeError, parameter_ + " cannot be " + inspect(value));
  }

 private:
  static bool responds(VALUE value, const char* method) {
    return RTEST(protect([&] { return from_bool(rb_respond_to(value, rb_intern(method)) != 0); }));
  }

  Value read_list(VALUE array, int depth) {
    Value list = Value::of_list({});
    for (long i = 0; i < RARRAY_LEN(array); ++i) list.items.push_back(read(RARRAY_AREF(array, i), depth + 1));
    return list;
  }

  Value read_table(VALUE hash, int depth) {
    VALUE pairs = expect_array(call(hash, rb_intern("to_a")));
    Value table = Value::empty_table();
    for (long i = 0; i < RARRAY_LEN(pairs); ++i) {
      const VALUE pair = expect_array(RARRAY_AREF(pairs, i));
      Value key = read(rb_ary_entry(pair, 0), depth + 1);
      if (depth == 0) parameter_ = key.text.substr(0, 60);
      table.add(std::move(key), read(rb_ary_entry(pair, 1), depth + 1));
    }
    RB_GC_GUARD(pairs);
    return table;
  }

  std::string parameter_ = "a keyword";
  std::size_t parts_ = 0;
};

VALUE ruby_number_of(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) < 1e9;
  return whole ? from_int(static_cast<int>(number)) : from_double(number);
}

VALUE ruby_collection_of(const Value& value) {
  const bool is_table = value.is(Value::Kind::table);
  const VALUE collection = is_table ? protect([] { return rb_hash_new(); }) : make_array();
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    const VALUE item = ruby_value_of(value.items[i]);
    if (is_table) {
      call(collection, rb_intern("store"), ruby_value_of(value.keys[i]), item);
    } else {
      push(collection, item);
    }
  }
  return collection;
}

}  // namespace

Value parameters_from(VALUE hash) {
  if (!RB_TYPE_P(hash, T_HASH)) raise_wrong_type(hash, "Hash");
  return Reader().read(hash, 0);
}

VALUE ruby_value_of(const Value& value) {
  switch (value.kind) {
    case Value::Kind::nothing:
      break;
    case Value::Kind::flag:
      return from_bool(value.number != 0);
    case Value::Kind::number:
      return ruby_number_of(value.number);
    case Value::Kind::text:
      return call(from_utf8(value.text), rb_intern("to_sym"));
    case Value::Kind::color:
      return from_color({static_cast<std::uint32_t>(value.number)});
    case Value::Kind::range:
      return call(rb_cRange, rb_intern("new"), ruby_value_of(value.items[0]), ruby_value_of(value.items[1]));
    case Value::Kind::list:
    case Value::Kind::table:
      return ruby_collection_of(value);
    case Value::Kind::image:
      return wrap_image(value.image.copy());
    case Value::Kind::effect:
      return value.effect ? wrap_effect(*value.effect) : Qnil;
  }
  return Qnil;
}

}  // namespace kagari::rb
