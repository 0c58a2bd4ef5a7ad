// Internal::Widget: what Label, Gauge and Menu share.
#include "scene/widget.hpp"

#include "platform/window.hpp"
#include "render/canvas.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

struct RubyWidget {
  static constexpr const char* ruby_name = "Kagari::Internal::Widget";

  std::shared_ptr<Widget> widget;
  VALUE self = Qnil;
  HeldMemory memory;

  // Marking itself keeps it from being moved, under the callbacks that captured it.
  void mark() const {
    rb_gc_mark(self);
    if (widget) mark_anchor(widget->at);
  }
};

VALUE read_input(VALUE self) {
  widget_of<Widget>(self)->read_input(window());
  return self;
}

VALUE update(VALUE self) {
  widget_of<Widget>(read_input(self))->update();
  return self;
}

VALUE report_memory(VALUE self) {
  Native<RubyWidget>::get(self).memory.set(widget_of<Widget>(self)->bytes());
  return self;
}

VALUE draw(VALUE self) {
  const std::shared_ptr<Widget> widget = widget_of<Widget>(self);
  if (widget->visible) widget->draw(canvas_from(Qnil));
  return report_memory(self);
}

VALUE vanish(VALUE self) {
  expect_unfrozen(self);
  widget_of<Widget>(self)->vanish();
  return self;
}

VALUE is_vanished(VALUE self) { return from_bool(widget_of<Widget>(self)->vanished()); }

void define_widget() {
  const VALUE widget = internal_class("Widget");
  Native<RubyWidget>::bind(widget);
  define_method<update>(widget, "update");
  define_method<draw>(widget, "draw");
  define_method<vanish>(widget, "vanish");
  define_method<is_vanished>(widget, "vanished?");
  define_private_method<read_input>(widget, "read_input");
  define_private_method<report_memory>(widget, "report_memory");
  define_setting<Widget, &Widget::at>(widget, "at");
  define_setting<Widget, &Widget::offset>(widget, "offset");
  define_setting<Widget, &Widget::align>(widget, "align");
  define_setting<Widget, &Widget::alpha>(widget, "alpha");
  define_setting<Widget, &Widget::z>(widget, "z");
  define_setting<Widget, &Widget::visible>(widget, "visible");
}

const Registration registration(define_widget);

}  // namespace

// A class takes its allocator from its parent at the moment of use, so the order of defining is free.
VALUE widget_class(const char* name) {
  const VALUE made = rb_define_class_under(kagari_module(), name, internal_class("Widget"));
  rb_gc_register_mark_object(made);
  return made;
}

void install_widget(VALUE self, std::shared_ptr<Widget> widget) {
  RubyWidget& holder = Native<RubyWidget>::get(self);
  holder.self = self;
  if (!holder.widget) holder.widget = std::move(widget);
}

std::shared_ptr<Widget> find_widget(VALUE value) {
  const RubyWidget* holder = Native<RubyWidget>::find(value);
  return holder != nullptr ? holder->widget : nullptr;
}

void convert_setting(VALUE value, Point& setting) { setting = point_at(value, "offset"); }
void convert_setting(VALUE value, Anchor& setting) { setting = drawn_anchor_from(value); }

void convert_setting(VALUE value, Align& setting) {
  const std::string name = to_name(value);
  setting = name == "left" ? Align::left : Align::center;
  if (name == "right") setting = Align::right;
}

}  // namespace kagari::rb
