// Label and Gauge.
#include "kagari/scene/gauge.hpp"
#include "kagari/scene/label.hpp"
#include "scene/anchor.hpp"
#include "scene/widget.hpp"

namespace kagari::rb {
namespace {

VALUE create_label(VALUE self) {
  install_widget(self, std::make_shared<Label>([self] { return to_utf8(call(self, rb_intern("text"))); }));
  return self;
}

template <double Point::*Axis>
VALUE label_extent(VALUE self) {
  const Point extent = widget_of<Label>(self)->extent();
  call(self, rb_intern("report_memory"));
  return from_double(extent.*Axis);
}

VALUE label_lines(VALUE self) {
  const VALUE lines = make_array();
  for (const std::string& line : widget_of<Label>(self)->lines()) push(lines, from_utf8(line));
  return lines;
}

void define_label() {
  const VALUE label = widget_class("Label");
  define_private_method<create_label>(label, "create_widget");
  define_method<label_extent<&Point::x>>(label, "width");
  define_method<label_extent<&Point::y>>(label, "height");
  define_method<label_lines>(label, "lines");
  define_setting<Label, &Label::size>(label, "size");
  define_setting<Label, &Label::font>(label, "font");
  define_setting<Label, &Label::color>(label, "color");
  define_setting<Label, &Label::edge>(label, "edge");
  define_setting<Label, &Label::scale>(label, "scale");
  define_setting<Label, &Label::wrap>(label, "wrap");
}

VALUE create_gauge(VALUE self) {
  const std::function<double()> value = [self] {
    return number_from(call(self, rb_intern("value")), "value");
  };
  install_widget(self, std::make_shared<Gauge>(value));
  return self;
}

void define_gauge() {
  const VALUE gauge = widget_class("Gauge");
  define_private_method<create_gauge>(gauge, "create_widget");
  define_setting<Gauge, &Gauge::max>(gauge, "max");
  define_setting<Gauge, &Gauge::width>(gauge, "width");
  define_setting<Gauge, &Gauge::height>(gauge, "height");
  define_setting<Gauge, &Gauge::color>(gauge, "color");
  define_setting<Gauge, &Gauge::trail>(gauge, "trail");
  define_setting<Gauge, &Gauge::background>(gauge, "background");
}

void define_widgets() {
  define_label();
  define_gauge();
}

const Registration registration(define_widgets);

}  // namespace
}  // namespace kagari::rb
