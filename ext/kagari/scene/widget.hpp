#pragma once

#include <memory>
#include <optional>
#include <string>

#include "kagari/scene/widget.hpp"
#include "scene/held.hpp"
#include "text/font.hpp"

/// A widget's Ruby class checks and keeps what it is given, and passes it on through a private `apply_NAME`.
namespace kagari::rb {

/// Finds or defines a class of Kagari's below Internal::Widget.
VALUE widget_class(const char* name);

/// Gives `self` its engine widget, unless it has one. The widget's callbacks may capture `self`.
void install_widget(VALUE self, std::shared_ptr<Widget> widget);
/// Null for anything but an initialised widget.
std::shared_ptr<Widget> find_widget(VALUE value);

template <class Kind>
std::shared_ptr<Kind> widget_of(VALUE self) {
  std::shared_ptr<Kind> widget = std::dynamic_pointer_cast<Kind>(find_widget(self));
  if (!widget) raise_uninitialized(self);
  return widget;
}

inline void convert_setting(VALUE value, bool& setting) { setting = RTEST(value); }
inline void convert_setting(VALUE value, float& setting) { setting = to_float(value); }
inline void convert_setting(VALUE value, double& setting) { setting = to_double(value); }
inline void convert_setting(VALUE value, std::optional<double>& setting) {
  setting = RTEST(value) ? std::optional(to_double(value)) : std::nullopt;
}
inline void convert_setting(VALUE value, Color& setting) { setting = to_color(value); }
inline void convert_setting(VALUE value, std::optional<Color>& setting) {
  setting = RTEST(value) ? std::optional(to_color(value)) : std::nullopt;
}
inline void convert_setting(VALUE value, std::optional<Font>& setting) {
  setting = RTEST(value) ? std::optional(font_from(value)) : std::nullopt;
}
void convert_setting(VALUE value, Point& setting);
void convert_setting(VALUE value, Align& setting);
void convert_setting(VALUE value, Anchor& setting);

template <class Kind, auto Field>
VALUE apply_setting(VALUE self, VALUE value) {
  expect_unfrozen(self);
  convert_setting(value, (*widget_of<Kind>(self)).*Field);
  return value;
}

/// Defines `apply_NAME`, which sets a field of the engine's widget.
template <class Kind, auto Field>
void define_setting(VALUE ruby_class, const std::string& name) {
  define_private_method<apply_setting<Kind, Field>>(ruby_class, ("apply_" + name).c_str());
}

}  // namespace kagari::rb
