#include "ruby/calls.hpp"

#include <exception>
#include <new>

#include "kagari/core/error.hpp"
#include "ruby/modules.hpp"

namespace kagari::rb {
namespace {

detail::Failure failure_of(VALUE error_class, const char* message) noexcept {
  try {
    return {.exception = protect([&] { return rb_exc_new_str(error_class, rb_utf8_str_new_cstr(message)); })};
  } catch (const Jump& jump) {
    return {.state = jump.state};
  }
}

}  // namespace

void raise(VALUE error_class, std::string message) { throw Raise{error_class, std::move(message)}; }

void Args::raise_count(int least, int most) const {
  const std::string range = std::to_string(least) + (most == least ? "" : ".." + std::to_string(most));
  raise(rb_eArgError,
        "wrong number of arguments (given " + std::to_string(count_) + ", expected " + range + ")");
}

detail::Failure detail::describe_current_exception() noexcept {
  try {
    throw;
  } catch (const Jump& jump) {
    return {.state = jump.state};
  } catch (const Raise& error) {
    return failure_of(error.error_class, error.message.c_str());
  } catch (const InvalidArgument& error) {
    return failure_of(rb_eArgError, error.what());
  } catch (const std::bad_alloc&) {
    return failure_of(rb_eNoMemError, "failed to allocate memory");
  } catch (const std::exception& error) {
    return failure_of(dxruby_error(), error.what());
  }
}

void detail::resume(Failure failure) {
  if (failure.state != 0) rb_jump_tag(failure.state);
  rb_exc_raise(failure.exception);
}

void detail::add_method(VALUE owner, const char* name, void (*function)(), int arity) {
  // The parentheses skip Ruby's macro, which needs the arity as a constant.
  (rb_define_method)(owner, name, reinterpret_cast<VALUE (*)(ANYARGS)>(function), arity);
}

}  // namespace kagari::rb
