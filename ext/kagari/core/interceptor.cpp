// Puts a rule, written in Ruby, in front of one of Ruby's own methods. A wrapper written in Ruby would not
// do: its frame would take `$_`, be the base of `require_relative`, and head every backtrace.
//
// Nothing here has a destructor, so Ruby may raise through it.
#include <array>
#include <utility>

#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

// The members of Interceptor::Call.
enum Member { receiver, arguments, options, block, instead, after };

struct Interception {
  VALUE call_class = Qnil;
  VALUE rules = Qnil;
  ID rule = 0;
  VALUE original = Qnil;  ///< An UnboundMethod, or nil for `super`.
};

// Each has a function of its own, which keeps its meaning under any alias.
constexpr std::size_t most_interceptions = 192;
std::array<Interception, most_interceptions> interceptions;
std::size_t interception_count = 0;

VALUE member(VALUE call, Member index) { return rb_struct_aref(call, INT2FIX(index)); }

VALUE proceed(const Interception& interception, VALUE call) {
  VALUE list = member(call, arguments);
  const bool keywords = RHASH_SIZE(member(call, options)) > 0;
  if (keywords) list = rb_ary_push(rb_ary_dup(list), member(call, options));
  const int count = RARRAY_LENINT(list);
  const int passing = keywords ? RB_PASS_KEYWORDS : RB_NO_KEYWORDS;

  VALUE result = Qnil;
  if (NIL_P(interception.original)) {
    result = rb_call_super_kw(count, RARRAY_CONST_PTR(list), passing);
  } else {
    const VALUE method = rb_funcall(interception.original, rb_intern("bind"), 1, member(call, receiver));
    result =
        rb_method_call_with_block_kw(count, RARRAY_CONST_PTR(list), method, member(call, block), passing);
  }
  RB_GC_GUARD(list);
  return result;
}

VALUE run(const Interception& interception, int count, const VALUE* values, VALUE self) {
  const bool keywords = rb_keyword_given_p() != 0;
  const VALUE call = rb_struct_new(interception.call_class, self,
                                   rb_ary_new_from_values(keywords ? count - 1 : count, values),
                                   keywords ? rb_hash_dup(values[count - 1]) : rb_hash_new(),
                                   rb_block_given_p() != 0 ? rb_block_proc() : Qnil, Qnil, Qnil);
  rb_funcall(interception.rules, interception.rule, 1, call);
  if (!NIL_P(member(call, instead))) return rb_funcall(member(call, instead), rb_intern("call"), 0);

  const VALUE result = proceed(interception, call);
  return NIL_P(member(call, after)) ? result : rb_funcall(member(call, after), rb_intern("call"), 1, result);
}

using Function = VALUE (*)(int, const VALUE*, VALUE);

template <std::size_t... Index>
constexpr std::array<Function, sizeof...(Index)> make_functions(std::index_sequence<Index...> /*indices*/) {
  return {[](int count, const VALUE* values, VALUE self) {
    return run(interceptions[Index], count, values, self);
  }...};
}

// define(owner, name, original, rules, rule)
VALUE define(VALUE self, VALUE owner, VALUE name, VALUE original, VALUE rules, VALUE rule) {
  static constexpr auto functions = make_functions(std::make_index_sequence<most_interceptions>());
  if (interception_count == most_interceptions) raise(rb_eRuntimeError, "too many methods are intercepted");

  const std::size_t index = interception_count++;
  const std::string text = to_name(name);
  protect([&] {
    interceptions[index] = {rb_const_get(self, rb_intern("Call")), rules, rb_sym2id(rule), original};
    for (const VALUE kept : {interceptions[index].call_class, rules, original})
      rb_gc_register_mark_object(kept);
    detail::add_method(owner, text.c_str(), reinterpret_cast<void (*)()>(functions[index]), -1);
  });
  return Qnil;
}

void define_interceptor() { define_singleton_method<define>(internal_module("Interceptor"), "define"); }

const Registration registration(define_interceptor);

}  // namespace
}  // namespace kagari::rb
