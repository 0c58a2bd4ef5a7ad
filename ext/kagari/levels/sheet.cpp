// Reads a file for Kagari::Sheet.
#include "kagari/levels/sheet.hpp"

#include "image/image.hpp"
#include "levels/parts.hpp"
#include "ruby/private_method.hpp"

namespace kagari::rb {
namespace {

VALUE name_of(const std::string& name) { return rb_ary_entry(from_texts({&name, 1}), 0); }

// [[[name, image, frames, pivot]], [[name, order, loop]], files]
VALUE contents_of(VALUE /*self*/, VALUE path) {
  const Sheet sheet = Sheet::load(to_path(path));
  const VALUE frames = make_array();
  for (const Sheet::Frame& frame : sheet.frames) {
    push(frames, make_array({name_of(frame.name), wrap_image(frame.image), from_double(frame.frames),
                             frame.pivot ? from_point(*frame.pivot) : Qnil}));
  }
  const VALUE tags = make_array();
  for (const Sheet::Tag& tag : sheet.tags) {
    const VALUE order = make_array();
    for (const std::size_t index : tag.order) push(order, SIZET2NUM(index));
    push(tags, make_array({name_of(tag.name), order, from_bool(tag.loop)}));
  }
  return make_array({frames, tags, from_texts(sheet.files)});
}

void define_sheet() { define_private_method<contents_of>(kagari_class("Sheet"), "contents_of"); }

const Registration registration(define_sheet);

}  // namespace
}  // namespace kagari::rb
