// Lets Ruby's own `require` and file methods find a path as the engine does.
#include "kagari/core/paths.hpp"

#include "kagari/core/bundle.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {
namespace {

VALUE utf8(VALUE /*self*/, VALUE path) { return from_utf8(to_path(path)); }
VALUE resolve(VALUE /*self*/, VALUE path) { return from_utf8(resolve_path(to_path(path))); }
VALUE exists(VALUE /*self*/, VALUE path) { return from_bool(path_exists(to_bytes(path))); }

// Bytes that are text in no encoding can still name a file.
std::string name_of(VALUE path) {
  const std::string text = to_path(path);
  return text.find("\uFFFD") == std::string::npos ? text : to_bytes(path);
}

// Gives nil for a String that is not in the game's folder, and the String itself if it needs no change.
VALUE locate(VALUE /*self*/, VALUE path, VALUE any_will_do) {
  const std::string name = name_of(path);
  if (!in_game_folder(name)) return Qnil;
  const std::string bytes = to_bytes(path);
  if (path_exists(bytes)) return path;
  try {
    const std::string found = resolve_destination(name);
    return found == bytes ? path : from_utf8(found);
  } catch (const AmbiguousPath& error) {
    if (RTEST(any_will_do)) return error.sought == name ? from_utf8(error.first) : path;
    raise(protect([] { return rb_path2class("Errno::ENOENT"); }), error.what());
  }
}

std::vector<std::string> to_paths(VALUE list) {
  std::vector<std::string> paths;
  for (long i = 0; i < RARRAY_LEN(expect_array(list)); ++i) paths.push_back(name_of(rb_ary_entry(list, i)));
  return paths;
}

VALUE set_folders(VALUE /*self*/, VALUE folders, VALUE libraries) {
  set_game_folders({.folders = to_paths(folders), .libraries = to_paths(libraries)});
  return Qnil;
}

VALUE set_bundle(VALUE /*self*/, VALUE folder) {
  set_bundle_folder(name_of(folder));
  return Qnil;
}

void define_paths() {
  const VALUE paths = internal_module("Paths");
  define_singleton_method<set_folders>(paths, "set_game_folders");
  define_singleton_method<set_bundle>(paths, "bundle_folder=");
  rb_ext_ractor_safe(true);
  define_singleton_method<utf8>(paths, "utf8");
  define_singleton_method<resolve>(paths, "resolve");
  define_singleton_method<exists>(paths, "exist?");
  define_singleton_method<locate>(paths, "locate");
  rb_ext_ractor_safe(false);
}

const Registration registration(define_paths);

}  // namespace
}  // namespace kagari::rb
