#include "kagari/platform/file_dialog.hpp"
#include "platform/window.hpp"
#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

std::vector<FileFilter> filters_from(VALUE pairs) {
  std::vector<FileFilter> filters;
  for (long i = 0; i < RARRAY_LEN(expect_array(pairs)); ++i) {
    const VALUE pair = expect_array(rb_ary_entry(pairs, i));
    filters.push_back({to_utf8(rb_ary_entry(pair, 0)), to_utf8(rb_ary_entry(pair, 1))});
  }
  return filters;
}

// With no display there is nobody to ask, which is the same as cancelling.
VALUE ask(const FileDialog& dialog) {
  if (window().headless()) return Qnil;
  const std::optional<std::string> path = ask_for_path(dialog, [] {
    window().stay_responsive();
    sleep_for(0.02);
  });
  return path ? from_utf8(*path) : Qnil;
}

template <FileDialog::Kind Kind>
VALUE ask_for_file(VALUE /*self*/, VALUE filters, VALUE title) {
  return ask({.kind = Kind, .title = to_utf8(title), .filters = filters_from(filters)});
}

VALUE ask_for_folder(VALUE /*self*/, Args args) {
  args.expect(0, 2);
  return ask({.kind = FileDialog::Kind::folder,
              .title = NIL_P(args[0]) ? "" : to_utf8(args[0]),
              .start_folder = NIL_P(args[1]) ? "" : to_path(args[1])});
}

VALUE stay_responsive(VALUE /*self*/) {
  window().stay_responsive();
  return Qnil;
}

VALUE text_in_utf8(VALUE /*self*/, VALUE text) { return from_utf8(to_utf8(text)); }

void define_file_dialogs() {
  define_singleton_method<text_in_utf8>(internal_module("Desktop"), "to_utf8");
  define_singleton_method<stay_responsive>(internal_module("Desktop"), "stay_responsive");
  const VALUE module = dxruby_module("Window");
  define_singleton_method<ask_for_file<FileDialog::Kind::open>>(module, "open_filename");
  define_singleton_method<ask_for_file<FileDialog::Kind::save>>(module, "save_filename");
  define_singleton_method<ask_for_folder>(module, "folder_dialog");
}

const Registration registration(define_file_dialogs);

}  // namespace
}  // namespace kagari::rb
