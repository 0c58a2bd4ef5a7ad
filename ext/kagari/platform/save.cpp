// Kagari::Save, and Internal::Saves, which says where the files are.
//
// JSON has no Symbol and only text for keys, so a Symbol is written as ":name" and an Integer key as "#1". A
// String that starts with either mark, or with a backslash, gets a backslash first.
#include "kagari/platform/save.hpp"

#include <charconv>

#include "platform/window.hpp"
#include "ruby/native.hpp"
#include "ruby/private_method.hpp"

namespace kagari::rb {
namespace {

using List = SaveValue::List;
using Table = SaveValue::Table;

struct RubySave {
  static constexpr const char* ruby_name = "Kagari::Save";

  std::shared_ptr<Save> save;
};

bool is_marked(std::string_view text) {
  return text.starts_with(':') || text.starts_with('#') || text.starts_with('\\');
}

/// Stops early at what no save could hold, such as an Array that holds itself.
class Flattener {
 public:
  /// A save's own keys are bare names.
  Table table_from(VALUE hash, int depth = 0) {
    if (!RB_TYPE_P(hash, T_HASH)) raise_wrong_type(hash, "Hash");
    const VALUE pairs = expect_array(call(hash, rb_intern("to_a")));
    Table table;
    for (long i = 0; i < RARRAY_LEN(pairs); ++i) {
      const VALUE pair = expect_array(rb_ary_entry(pairs, i));
      std::string key =
          depth == 0 ? counted(to_name(rb_ary_entry(pair, 0))) : key_from(rb_ary_entry(pair, 0));
      table.push_back({std::move(key), value_from(rb_ary_entry(pair, 1), depth + 1)});
    }
    return table;
  }

 private:
  SaveValue value_from(VALUE value, int depth) {
    if (++values_ > Save::max_values) refuse("hold over " + std::to_string(Save::max_values) + " values");
    if (NIL_P(value)) return {};
    if (value == Qtrue || value == Qfalse) return value == Qtrue;
    if (RB_INTEGER_TYPE_P(value)) return integer_from(value);
    if (RB_FLOAT_TYPE_P(value)) return to_double(value);
    if (SYMBOL_P(value) || RB_TYPE_P(value, T_STRING)) return text_from(value);
    if (!RB_TYPE_P(value, T_HASH) && !RB_TYPE_P(value, T_ARRAY))
      raise_wrong_type(value, "plain data: nil, true, false, Integer, Float, String, Symbol, Array or Hash");
    if (depth > Save::max_depth) refuse("be nested over " + std::to_string(Save::max_depth) + " deep");
    if (RB_TYPE_P(value, T_HASH)) return table_from(value, depth);
    List list;
    for (long i = 0; i < RARRAY_LEN(value); ++i)
      list.push_back(value_from(rb_ary_entry(value, i), depth + 1));
    return list;
  }

  static std::int64_t integer_from(VALUE value) {
    std::int64_t integer = 0;
    protect([&] { integer = NUM2LL(value); });
    return integer;
  }

  std::string key_from(VALUE key) {
    if (RB_INTEGER_TYPE_P(key)) return "#" + std::to_string(integer_from(key));
    if (!SYMBOL_P(key) && !RB_TYPE_P(key, T_STRING))
      raise_wrong_type(key, "Symbol, String or Integer as a key");
    return text_from(key);
  }

  std::string text_from(VALUE value) {
    const std::string text = counted(to_name(value));
    return (SYMBOL_P(value) ? ":" : is_marked(text) ? "\\" : "") + text;
  }

  std::string counted(std::string text) {
    if ((bytes_ += text.size()) > Save::max_bytes)
      refuse("have over " + std::to_string(Save::max_bytes) + " bytes");
    return text;
  }

  [[noreturn]] static void refuse(const std::string& what) { raise(rb_eArgError, "a save cannot " + what); }

  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

VALUE symbol_of(std::string_view name) {
  const VALUE text = from_utf8(name);
  return protect([&] { return rb_str_intern(text); });
}

VALUE from_integer(std::int64_t integer) {
  return protect([&] { return LL2NUM(integer); });
}

VALUE from_text(std::string_view text) {
  if (text.starts_with(':')) return symbol_of(text.substr(1));
  if (text.starts_with('\\') && is_marked(text.substr(1))) text.remove_prefix(1);
  return rb_obj_freeze(from_utf8(text));
}

VALUE from_key(std::string_view key) {
  std::int64_t integer = 0;
  const char* end = key.data() + key.size();
  if (!key.starts_with('#') || key.size() == 1) return from_text(key);
  const auto [stop, error] = std::from_chars(key.data() + 1, end, integer);
  return error == std::errc{} && stop == end ? from_integer(integer) : from_text(key);
}

VALUE from_value(const SaveValue& value);

VALUE from_table(const Table& table, VALUE (*key_of)(std::string_view)) {
  const VALUE hash = protect([] { return rb_hash_new(); });
  for (const SaveValue::Entry& entry : table) {
    const VALUE key = key_of(entry.key);
    const VALUE value = from_value(entry.value);
    protect([&] { rb_hash_aset(hash, key, value); });
  }
  return rb_obj_freeze(hash);
}

/// Frozen, since a change to it would not be saved.
VALUE from_value(const SaveValue& value) {
  const SaveValue::Variant& held = value.variant();
  if (const auto* flag = std::get_if<bool>(&held)) return from_bool(*flag);
  if (const auto* integer = std::get_if<std::int64_t>(&held)) return from_integer(*integer);
  if (const auto* number = std::get_if<double>(&held)) return from_double(*number);
  if (const auto* text = std::get_if<std::string>(&held)) return from_text(*text);
  if (const auto* table = std::get_if<Table>(&held)) return from_table(*table, from_key);
  if (value.empty()) return Qnil;
  const VALUE array = make_array();
  for (const SaveValue& each : value.list()) push(array, from_value(each));
  return rb_obj_freeze(array);
}

std::shared_ptr<Save> save_of(VALUE self) {
  std::shared_ptr<Save> save = Native<RubySave>::get(self).save;
  if (!save) raise(dxruby_error(), "this Kagari::Save was never initialized");
  return save;
}

VALUE open_slot(VALUE self, VALUE slot, VALUE defaults) {
  const std::string name = to_name(slot);
  auto save = std::make_shared<Save>(window(), name, Flattener().table_from(defaults));
  expect_unfrozen(self);
  Native<RubySave>::get(self).save = std::move(save);
  return self;
}

VALUE copy(VALUE self, VALUE original) {
  expect_unfrozen(self);
  Native<RubySave>::get(self).save = save_of(original);
  return self;
}

VALUE get(VALUE self, VALUE key) {
  const std::string name = to_name(key);
  return from_value((*save_of(self))[name]);
}

VALUE update(VALUE self, VALUE values) {
  const Table table = Flattener().table_from(values);
  save_of(self)->update(table);
  return self;
}

VALUE clear(VALUE self) {
  save_of(self)->clear();
  return self;
}

VALUE to_h(VALUE self) { return from_table(save_of(self)->table(), symbol_of); }
VALUE exists(VALUE self) { return from_bool(save_of(self)->exists()); }

template <std::string (Save::*Ask)() const>
VALUE text_or_nil(VALUE self) {
  const std::string text = ((*save_of(self)).*Ask)();
  return text.empty() ? Qnil : from_utf8(text);
}

VALUE locate(VALUE module) {
  window().saves().set_folder([module](bool writing) {
    const VALUE folder = call(module, rb_intern("folder"), from_bool(writing));
    return NIL_P(folder) ? std::string() : to_bytes(folder);
  });
  return Qnil;
}

VALUE forget(VALUE /*self*/) {
  window().saves().forget();
  return Qnil;
}

void define_save() {
  const VALUE save = kagari_class("Save");
  Native<RubySave>::bind(save);
  define_private_method<open_slot>(save, "open_slot");
  define_private_method<copy>(save, "initialize_copy");
  define_method<get>(save, "[]");
  define_method<update>(save, "update");
  define_method<clear>(save, "clear");
  define_method<to_h>(save, "to_h");
  define_method<exists>(save, "exist?");
  define_method<text_or_nil<&Save::path>>(save, "path");
  define_method<text_or_nil<&Save::damage>>(save, "damage");
  define_singleton_method<locate>(internal_module("Saves"), "locate");
  define_singleton_method<forget>(internal_module("Saves"), "forget");
}

const Registration registration(define_save);

}  // namespace
}  // namespace kagari::rb
