// Menu.
#include "kagari/scene/menu.hpp"

#include "scene/widget.hpp"

namespace kagari::rb {
namespace {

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
  std::vector<bool> disabled;

 private:
  [[nodiscard]] std::size_t row_count() const override { return rows; }
  [[nodiscard]] std::string row_text(std::size_t row) const override {
    return to_utf8(call(self_, rb_intern("text_of_row"), from_row(row)));
  }
  [[nodiscard]] bool row_disabled(std::size_t row) const override {
    return row < disabled.size() && disabled[row];
  }

  /// Ruby gives [value, min, max, step], [value], an action's name, or nil.
  [[nodiscard]] MenuSetting row_setting(std::size_t row) const override {
    const VALUE given = call(self_, rb_intern("setting_of_row"), from_row(row));
    if (NIL_P(given)) return {};
    if (SYMBOL_P(given)) return MenuRebind{to_name(given)};
    const auto part = [&](long i) { return rb_ary_entry(expect_array(given), i); };
    const auto tell = [self = self_, row](VALUE value) {
      call(self, rb_intern("tell_change"), from_row(row), value);
    };
    if (NIL_P(part(1))) return MenuToggle{RTEST(part(0)), [tell](bool value) { tell(from_bool(value)); }};
    return MenuSlider{to_double(part(0)), to_double(part(1)), to_double(part(2)), to_double(part(3)),
                      [tell](double value) { tell(from_double(value)); }};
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
  menu->disabled.clear();
  menu->select(menu->index());
  return items;
}

VALUE disable_rows(VALUE self, VALUE flags) {
  expect_unfrozen(self);
  std::vector<bool> disabled(RARRAY_LEN(expect_array(flags)));
  for (long row = 0; row < RARRAY_LEN(flags); ++row) disabled[row] = RTEST(rb_ary_entry(flags, row));
  widget_of<RubyMenu>(self)->disabled = std::move(disabled);
  return self;
}

void define_menu() {
  const VALUE menu = widget_class("Menu");
  define_private_method<create_menu>(menu, "create_widget");
  define_method<menu_index>(menu, "index");
  define_private_method<apply_index>(menu, "apply_index");
  define_private_method<apply_items>(menu, "apply_items");
  define_private_method<disable_rows>(menu, "disable_rows");
  define_setting<Menu, &Menu::size>(menu, "size");
  define_setting<Menu, &Menu::font>(menu, "font");
  define_setting<Menu, &Menu::color>(menu, "color");
  define_setting<Menu, &Menu::highlight>(menu, "highlight");
  define_setting<Menu, &Menu::edge>(menu, "edge");
  define_setting<Menu, &Menu::spacing>(menu, "spacing");
}

const Registration registration(define_menu);

}  // namespace
}  // namespace kagari::rb
