// Internal::Typing: text input and the clipboard, for Input::IME, Kagari::Clipboard and tests.
#include "kagari/platform/text_input.hpp"
#include "platform/window.hpp"
#include "ruby/modules.hpp"
#include "ruby/values.hpp"

namespace kagari::rb {
namespace {

using Mode = TextInput::Mode;

VALUE enable_input_method(VALUE /*self*/, VALUE enabled) {
  window().text_input().set_mode(RTEST(enabled) ? Mode::input_method : Mode::plain);
  return Qnil;
}

VALUE is_input_method_enabled(VALUE /*self*/) {
  return from_bool(window().text_input().mode() == Mode::input_method);
}

VALUE is_editing(VALUE /*self*/) { return from_bool(window().text_input().editing()); }

VALUE set_caret(VALUE /*self*/, VALUE x, VALUE y, VALUE height) {
  window().text_input().set_caret({to_int(x), to_int(y), 1, to_int(height)});
  return Qnil;
}

/// To ask for typing once is to ask for it from then on.
std::span<const Typing> typing() {
  if (window().text_input().mode() == Mode::off) window().text_input().set_mode(Mode::plain);
  return window().input().typing();
}

VALUE text(VALUE /*self*/) {
  std::string typed;
  for (const Typing& each : typing()) typed += each.text;
  return from_utf8(typed);
}

template <Typing::Kind Kind>
VALUE keys(VALUE /*self*/) {
  const VALUE codes = make_array();
  for (const Typing& each : typing()) {
    if (each.kind == Kind) push(codes, from_int(static_cast<int>(each.key)));
  }
  return codes;
}

VALUE composition(VALUE /*self*/) {
  const Composition& now = window().input().composition();
  return make_array({from_utf8(now.text), from_int(now.cursor), from_int(now.target_length)});
}

VALUE clipboard(VALUE /*self*/) { return from_utf8(window().clipboard()); }

VALUE set_clipboard(VALUE /*self*/, VALUE text) {
  window().set_clipboard(to_utf8(text));
  return text;
}

VALUE inject_text(VALUE /*self*/, VALUE text) {
  window().inject({.kind = InputEvent::Kind::text, .text = to_utf8(text)});
  return Qnil;
}

VALUE inject_composition(VALUE /*self*/, VALUE text, VALUE cursor, VALUE length) {
  window().inject({.kind = InputEvent::Kind::composition,
                   .x = to_int(cursor),
                   .y = to_int(length),
                   .text = to_utf8(text)});
  return Qnil;
}

void define_typing() {
  const VALUE module = internal_module("Typing");
  define_singleton_method<enable_input_method>(module, "input_method=");
  define_singleton_method<is_input_method_enabled>(module, "input_method?");
  define_singleton_method<is_editing>(module, "editing?");
  define_singleton_method<set_caret>(module, "set_caret");
  define_singleton_method<text>(module, "text");
  define_singleton_method<keys<Typing::Kind::press>>(module, "pressed_keys");
  define_singleton_method<keys<Typing::Kind::release>>(module, "released_keys");
  define_singleton_method<composition>(module, "composition");
  define_singleton_method<clipboard>(module, "clipboard");
  define_singleton_method<set_clipboard>(module, "clipboard=");
  define_singleton_method<inject_text>(module, "inject_text");
  define_singleton_method<inject_composition>(module, "inject_composition");
}

const Registration registration(define_typing);

}  // namespace
}  // namespace kagari::rb
