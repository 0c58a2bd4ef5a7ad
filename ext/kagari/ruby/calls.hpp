#pragma once

// Keeps C++ exceptions and Ruby's raises out of each other's frames. A Ruby call that may raise or run Ruby
// code goes through `protect`; a method that Ruby calls goes through `define_method`.
//
// Converting an argument can run any Ruby code, which may dispose of or re-initialise the receiver. So
// convert first, then look at native state, and hold no pointer into it across a call to Ruby.

#include <array>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

#include <ruby.h>

#include "ruby/stack.hpp"

namespace kagari::rb {

/// A raise, throw or break on its way through C++ frames.
struct Jump {
  int state;
};

/// A Ruby exception to raise once the C++ frames have unwound.
struct Raise {
  VALUE error_class;
  std::string message;
};

[[noreturn]] void raise(VALUE error_class, std::string message);

/// Runs `body`, which returns a VALUE or nothing, and turns a raise into a Jump. The body must not throw, or
/// hold anything with a destructor.
template <typename Body>
VALUE protect(const Body& body) {
  const auto run = [](VALUE pointer) -> VALUE {
    const Body& callable = *reinterpret_cast<const Body*>(pointer);  // NOLINT(performance-no-int-to-ptr)
    if constexpr (std::is_void_v<decltype(callable())>) {
      callable();
      return Qnil;
    } else {
      return callable();
    }
  };
  int state = 0;
  const VALUE result = rb_protect(run, reinterpret_cast<VALUE>(&body), &state);
  if (state != 0) throw Jump{state};
  return result;
}

/// Calls a method, public or not.
template <typename... Values>
VALUE call(VALUE receiver, ID method, Values... arguments) {
  const std::array<VALUE, sizeof...(Values)> list{arguments...};
  return protect([&] { return rb_funcallv(receiver, method, static_cast<int>(list.size()), list.data()); });
}

/// The arguments of a method of arity -1. Reading past the end gives nil.
class Args {
 public:
  Args(int count, const VALUE* values) : count_(count), values_(values) {}

  /// Raises ArgumentError unless there are from `least` to `most`.
  void expect(int least, int most) const {
    if (count_ < least || count_ > most) raise_count(least, most);
  }
  [[nodiscard]] int size() const { return count_; }
  VALUE operator[](int i) const { return i < count_ ? values_[i] : Qnil; }

 private:
  [[noreturn]] void raise_count(int least, int most) const;

  int count_;
  const VALUE* values_;
};

namespace detail {

struct Failure {
  int state = 0;
  VALUE exception = Qnil;
};

Failure describe_current_exception() noexcept;
[[noreturn]] void resume(Failure failure);
void add_method(VALUE owner, const char* name, void (*function)(), int arity);

template <typename Body>
VALUE guard(const Body& body) {
  Failure failure;
  try {
    require_usual_stack();
    return body();
  } catch (...) {
    failure = describe_current_exception();
  }
  resume(failure);
}

template <auto Function>
struct Entry;

template <typename... Values, VALUE (*Function)(VALUE, Values...)>
struct Entry<Function> {
  static constexpr int arity = sizeof...(Values);
  static VALUE call(VALUE self, Values... values) {
    return guard([&] { return Function(self, values...); });
  }
};

template <auto Function>
struct VariadicEntry {
  static constexpr int arity = -1;
  static VALUE call(int count, const VALUE* values, VALUE self) {
    return guard([&] { return Function(self, Args(count, values)); });
  }
};

}  // namespace detail

/// Binds `VALUE f(VALUE self, VALUE...)` with a fixed arity, or `VALUE f(VALUE self, Args)` with arity -1.
/// Error becomes DXRubyError, InvalidArgument becomes ArgumentError, and std::bad_alloc NoMemoryError.
template <auto Function>
void define_method(VALUE owner, const char* name) {
  using Entry = std::conditional_t<std::is_invocable_v<decltype(Function), VALUE, Args>,
                                   detail::VariadicEntry<Function>, detail::Entry<Function>>;
  detail::add_method(owner, name, reinterpret_cast<void (*)()>(&Entry::call), Entry::arity);
}

template <auto Function>
void define_singleton_method(VALUE owner, const char* name) {
  define_method<Function>(rb_singleton_class(owner), name);
}

}  // namespace kagari::rb
