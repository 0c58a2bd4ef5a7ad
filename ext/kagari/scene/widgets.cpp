// Label, Gauge and Menu.
#include "kagari/scene/gauge.hpp"
#include "kagari/scene/label.hpp"
#include "kagari/scene/menu.hpp"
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

void define_label() {
  const VALUE label = widget_class("Label");
  define_private_method<create_label>(label, "create_widget");
  define_method<label_extent<&Point::x>>(label, "width");
  define_method<label_extent<&Point::y>>(label, "height");
  define_setting<Label, &Label::size>(label, "size");
  define_setting<Label, &Label::font>(label, "font");
  define_setting<Label, &Label::color>(label, "color");
  define_setting<Label, &Label::edge>(label, "edge");
  define_setting<Label, &Label::scale>(label, "scale");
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

VALUE from_row(std::size_t row) { return LONG2FIX(static_cast<long>(row)); }

/// Its items stay in Ruby, which is asked only for those in sight.
class RubyMenu final : public Menu {
 public:
  explicit RubyMenu(VALUE self) : Menu({}), self_(self) {
    on_move = [self](std::size_t /*row*/) { call(self, rb_intern("tell_move")); };
    on_choose = [self](std::size_t /*row*/) { call(self, rb_intern("tell_choice")); };
    on_cancel = [self] { call(self, rb_intern("tell_cancel")); };
  }

  std::size_t rows = 0;

 private:
  [[nodiscard]] std::size_t row_count() const override { return rows; }
  [[nodiscard]] std::string row_text(std::size_t row) const override {
    return to_utf8(call(self_, rb_intern("text_of_row"), from_row(row)));
  }

  VALUE self_;
};

VALUE create_menu(VALUE self) {
  install_widget(self, std::make_shared<RubyMenu>(self));
  return self;
}

VALUE menu_index(VALUE self) { return from_row(widget_of<Menu>(self)->index()); }

VALUE apply_index(VALUE self, VALUE row) {
  expect_unfrozen(self);
  const int index = to_int(row);
  widget_of<Menu>(self)->select(index);
  return row;
}

VALUE apply_items(VALUE self, VALUE items) {
  expect_unfrozen(self);
  const std::shared_ptr<RubyMenu> menu = widget_of<RubyMenu>(self);
  menu->rows = RARRAY_LEN(expect_array(items));
  menu->select(menu->index());
  return items;
}

void define_menu() {
  const VALUE menu = widget_class("Menu");
  define_private_method<create_menu>(menu, "create_widget");
  define_method<menu_index>(menu, "index");
  define_private_method<apply_index>(menu, "apply_index");
  define_private_method<apply_items>(menu, "apply_items");
  define_setting<Menu, &Menu::size>(menu, "size");
  define_setting<Menu, &Menu::font>(menu, "font");
  define_setting<Menu, &Menu::color>(menu, "color");
  define_setting<Menu, &Menu::highlight>(menu, "highlight");
  define_setting<Menu, &Menu::edge>(menu, "edge");
  define_setting<Menu, &Menu::spacing>(menu, "spacing");
}

void define_widgets() {
  define_label();
  define_gauge();
  define_menu();
}

const Registration registration(define_widgets);

}  // namespace
}  // namespace kagari::rb
