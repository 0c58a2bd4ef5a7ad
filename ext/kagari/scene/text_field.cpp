// TextField. Its Ruby class turns these byte offsets into indexes of a String.
#include "kagari/scene/text_field.hpp"

#include "platform/window.hpp"
#include "scene/widget.hpp"

namespace kagari::rb {
namespace {

TextField& field_of(VALUE self) { return *widget_of<TextField>(self); }

TextField& changing(VALUE self) {
  expect_unfrozen(self);
  return field_of(self);
}

VALUE create_field(VALUE self) {
  const auto field = std::make_shared<TextField>();
  field->on_change = [self](const std::string& /*text*/) { call(self, rb_intern("tell_change")); };
  field->on_submit = [self](const std::string& /*text*/) { call(self, rb_intern("tell_submit")); };
  field->on_cancel = [self] { call(self, rb_intern("tell_cancel")); };
  install_widget(self, field);
  return self;
}

VALUE text(VALUE self) { return from_utf8(field_of(self).text()); }
VALUE composition(VALUE self) { return from_utf8(field_of(self).composition()); }
VALUE height(VALUE self) { return from_int(static_cast<int>(field_of(self).extent().y)); }
VALUE is_focused(VALUE self) { return from_bool(field_of(self).focused()); }

template <void (TextEditor::*Edit)(std::string_view)>
VALUE edit(VALUE self, VALUE string) {
  const std::string given = to_utf8(string);
  (changing(self).editor.*Edit)(given);
  return call(self, rb_intern("report_memory"));
}

VALUE focus(VALUE self) {
  changing(self).focus(window());
  return self;
}

VALUE blur(VALUE self) {
  changing(self).blur();
  return self;
}

VALUE selected_bytes(VALUE self) {
  const TextEditor& editor = field_of(self).editor;
  return make_array(
      {from_int(static_cast<int>(editor.anchor())), from_int(static_cast<int>(editor.caret()))});
}

VALUE select_bytes(VALUE self, VALUE anchor, VALUE caret) {
  const auto from = static_cast<std::size_t>(to_int(anchor));
  const auto to = static_cast<std::size_t>(to_int(caret));
  changing(self).editor.select(from, to);
  return self;
}

VALUE apply_max_length(VALUE self, VALUE length) {
  const auto limit = NIL_P(length) ? std::nullopt : std::optional(static_cast<std::size_t>(to_int(length)));
  changing(self).editor.set_max_length(limit);
  return length;
}

VALUE apply_placeholder(VALUE self, VALUE string) {
  std::string given = to_utf8(string);
  changing(self).placeholder = std::move(given);
  return string;
}

void define_text_field() {
  const VALUE field = widget_class("TextField");
  define_private_method<create_field>(field, "create_widget");
  define_method<text>(field, "text");
  define_method<edit<&TextEditor::set_text>>(field, "text=");
  define_method<edit<&TextEditor::insert>>(field, "insert");
  define_method<composition>(field, "composition");
  define_method<height>(field, "height");
  define_method<focus>(field, "focus");
  define_method<blur>(field, "blur");
  define_method<is_focused>(field, "focused?");
  define_private_method<selected_bytes>(field, "selected_bytes");
  define_private_method<select_bytes>(field, "select_bytes");
  define_private_method<apply_max_length>(field, "apply_max_length");
  define_private_method<apply_placeholder>(field, "apply_placeholder");
  define_setting<TextField, &TextField::width>(field, "width");
  define_setting<TextField, &TextField::size>(field, "size");
  define_setting<TextField, &TextField::font>(field, "font");
  define_setting<TextField, &TextField::color>(field, "color");
  define_setting<TextField, &TextField::highlight>(field, "highlight");
  define_setting<TextField, &TextField::background>(field, "background");
}

const Registration registration(define_text_field);

}  // namespace
}  // namespace kagari::rb
