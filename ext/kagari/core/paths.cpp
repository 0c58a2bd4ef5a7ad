// Lets Ruby's own `require` and file methods find a path as the asset loaders do.
#include "kagari/core/paths.hpp"

#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

VALUE utf8(VALUE /*self*/, VALUE path) { return from_utf8(to_path(path)); }
VALUE resolve(VALUE /*self*/, VALUE path) { return from_utf8(resolve_path(to_path(path))); }
VALUE resolve_folder(VALUE /*self*/, VALUE path) { return from_utf8(resolve_folder_of(to_path(path))); }

void define_paths() {
  const VALUE paths = internal_module("Paths");
  define_singleton_method<utf8>(paths, "utf8");
  define_singleton_method<resolve>(paths, "resolve");
  define_singleton_method<resolve_folder>(paths, "resolve_folder_of");
}

const Registration registration(define_paths);

}  // namespace
}  // namespace kagari::rb
