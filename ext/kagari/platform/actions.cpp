// Internal::Actions: the window's actions, for Input. A button is [device, code, pad].
#include "kagari/platform/actions.hpp"

#include "platform/input_codes.hpp"
#include "platform/window.hpp"

namespace kagari::rb {
namespace {

constexpr std::array device_names{"keyboard", "mouse", "pad"};

VALUE to_symbol(const std::string& name) {
  const VALUE text = from_utf8(name);
  return protect([&] { return rb_str_intern(text); });
}

/// Ruby says which name was probably meant.
std::string action_from(VALUE self, VALUE given) {
  std::string name = to_name(given);
  if (!window().actions().has(name)) call(self, rb_intern("refuse"), given);
  return name;
}

InputDevice device_from(VALUE given) {
  const std::string name = to_name(given);
  return name == "pad" ? InputDevice::pad : name == "mouse" ? InputDevice::mouse : InputDevice::keyboard;
}

Button button_from(VALUE given) {
  const auto part = [&](long i) { return rb_ary_entry(expect_array(given), i); };
  const InputDevice device = device_from(part(0));
  if (device == InputDevice::keyboard) return key_from(part(1));
  if (device == InputDevice::mouse) return mouse_button_from(part(1));
  return {pad_button_from(part(1)), pad_from(part(2))};
}

VALUE bind_action(VALUE /*self*/, VALUE action, VALUE given) {
  const std::string name = to_name(action);
  std::vector<Button> buttons;
  for (long i = 0; i < RARRAY_LEN(expect_array(given)); ++i)
    buttons.push_back(button_from(rb_ary_entry(given, i)));
  window().actions().bind(name, std::move(buttons));
  return Qnil;
}

VALUE names(VALUE /*self*/) {
  const VALUE all = make_array();
  for (const std::string& name : window().actions().names()) push(all, to_symbol(name));
  return all;
}

template <std::vector<Button> (Actions::*List)(std::string_view) const>
VALUE list(VALUE self, VALUE action) {
  const VALUE all = make_array();
  for (const Button button : (window().actions().*List)(action_from(self, action))) {
    const VALUE device = symbol(device_names.at(static_cast<std::size_t>(button.device)));
    push(all, make_array({device, from_int(button.code), from_int(button.pad)}));
  }
  return all;
}

template <bool (Actions::*Query)(std::string_view) const>
VALUE ask(VALUE self, VALUE action) {
  return from_bool((window().actions().*Query)(action_from(self, action)));
}

VALUE axis(VALUE self, VALUE negative, VALUE positive) {
  const std::string back = action_from(self, negative);
  return from_double(window().actions().axis(back, action_from(self, positive)));
}

VALUE button_name(VALUE self, VALUE action, VALUE on) {
  const std::string name = action_from(self, action);
  return from_utf8(
      window().actions().button_name(name, NIL_P(on) ? std::nullopt : std::optional(device_from(on))));
}

VALUE rebind(VALUE self, VALUE action, VALUE button) {
  const std::string name = action_from(self, action);
  NIL_P(button) ? window().actions().rebind(name) : window().actions().rebind(name, button_from(button));
  return Qnil;
}

VALUE rebinding(VALUE /*self*/) {
  const std::optional<std::string> action = window().actions().rebinding();
  return action ? to_symbol(*action) : Qnil;
}

VALUE reset(VALUE /*self*/) {
  window().actions().reset();
  return Qnil;
}

void define_actions() {
  const VALUE module = internal_module("Actions");
  define_singleton_method<bind_action>(module, "bind");
  define_singleton_method<names>(module, "names");
  define_singleton_method<list<&Actions::defaults>>(module, "defaults");
  define_singleton_method<list<&Actions::buttons>>(module, "buttons");
  define_singleton_method<ask<&Actions::down>>(module, "down?");
  define_singleton_method<ask<&Actions::pushed>>(module, "push?");
  define_singleton_method<ask<&Actions::released>>(module, "release?");
  define_singleton_method<axis>(module, "axis");
  define_singleton_method<button_name>(module, "button_name");
  define_singleton_method<rebind>(module, "rebind");
  define_singleton_method<rebinding>(module, "rebinding");
  define_singleton_method<reset>(module, "reset");
}

const Registration registration(define_actions);

}  // namespace
}  // namespace kagari::rb
