// The extension's entry point, its conversions, and what keeps a debug build of Chipmunk quiet and alive.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

#include "physics/members.hpp"

#ifdef __ELF__
// Debian builds Chipmunk with its assertions on, and each calls this before `abort`. This definition comes
// first in the dynamic linker's search, and so turns them into exceptions.
// NOLINTNEXTLINE(readability-identifier-naming, cert-dcl50-cpp): Chipmunk's own signature.
extern "C" [[gnu::weak, gnu::visibility("default")]] void cpMessage(const char* /*condition*/,
                                                                    const char* /*file*/, int /*line*/,
                                                                    int is_error, int /*is_hard*/,
                                                                    const char* message, ...) {
  if (is_error != 0) throw std::runtime_error(std::string("Chipmunk cannot go on: ") + message);
}
#endif

namespace kagari::rb {

// The files of ruby/ that this extension shares call these two.
std::string inspect(VALUE value) { return rb_obj_classname(value); }

VALUE dxruby_error() {
  static const VALUE error = rb_define_class_under(rb_define_module("CP"), "Error", rb_eRuntimeError);
  return error;
}

namespace chipmunk {
namespace {

// A debug build greets standard output from the first space that it makes.
void skip_greeting() {
  const std::string null_device = to_bytes(protect([] { return rb_const_get(rb_cFile, rb_intern("NULL")); }));
  std::fflush(stdout);
  const int output = dup(STDOUT_FILENO);
  const int null = open(null_device.c_str(), O_WRONLY);
  dup2(null, STDOUT_FILENO);
  cpSpaceFree(cpSpaceNew());
  std::fflush(stdout);
  dup2(output, STDOUT_FILENO);
  close(null);
  close(output);
}

}  // namespace

VALUE native_class(const char* name) {
  return rb_define_class_under(rb_define_module_under(rb_define_module("CP"), "Native"), name, rb_cObject);
}

double to_number(VALUE value, std::string_view what, double least, double most) {
  const double number = to_double(value);
  if (number >= least && number <= most) return number;
  const auto text = [](double each) { return to_bytes(call(from_double(each), rb_intern("to_s"))); };
  raise(rb_eArgError,
        std::string(what) + " must be from " + text(least) + " to " + text(most) + ", not " + text(number));
}

std::vector<double> to_numbers(VALUE array, std::string_view what) {
  std::vector<double> numbers;
  for (long i = 0; i < RARRAY_LEN(expect_array(array)); ++i)
    numbers.push_back(to_number(rb_ary_entry(array, i), what));
  return numbers;
}

cpVect to_point(VALUE x, VALUE y) { return {to_number(x, "x"), to_number(y, "y")}; }

std::uintptr_t to_tag(VALUE value) {
  return static_cast<std::uintptr_t>(static_cast<std::uint64_t>(to_number(value, "a tag", 0, 0x1p53)));
}

VALUE from_numbers(const std::vector<double>& numbers) {
  const VALUE array = make_array();
  for (const double number : numbers) push(array, from_double(number));
  return array;
}

}  // namespace chipmunk
}  // namespace kagari::rb

// NOLINTNEXTLINE(readability-identifier-naming): Ruby looks for this name.
extern "C" [[gnu::visibility("default")]] void Init_kagari_chipmunk() {
  namespace chipmunk = kagari::rb::chipmunk;
  kagari::rb::detail::guard([] {
    chipmunk::skip_greeting();
    chipmunk::define_body();
    chipmunk::define_shape();
    chipmunk::define_joint();
    chipmunk::define_space();
    return kagari::rb::dxruby_error();
  });
}
