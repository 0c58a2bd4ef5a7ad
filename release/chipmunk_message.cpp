// Chipmunk calls cpMessage before it aborts. The gem links it statically, where only the linker's --wrap can
// turn that into an exception.
#include <stdexcept>
#include <string>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl50-cpp)
extern "C" void __wrap_cpMessage(const char* /*condition*/, const char* /*file*/, int /*line*/, int is_error,
                                 int /*is_hard*/, const char* message, ...) {
  if (is_error != 0) throw std::runtime_error(std::string("Chipmunk cannot go on: ") + message);
}
