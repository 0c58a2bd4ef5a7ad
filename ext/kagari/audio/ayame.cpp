// The Ayame sound library's one class. It is a top-level name, so only `require 'ayame'` defines it.
#include <algorithm>
#include <cmath>

#include "audio/audio.hpp"
#include "kagari/core/error.hpp"

namespace kagari::rb {
namespace {

struct RubyAyame {
  static constexpr const char* ruby_name = "Ayame";
  HeldSound held;
};

VALUE ayame_error = Qnil;

Sound& sound_of(VALUE self) { return Native<RubyAyame>::get(self).held.get(ayame_error); }

double seconds_from(VALUE fade) { return NIL_P(fade) ? 0 : to_double(fade); }

template <typename Load>
VALUE start_with(VALUE self, Load load) {
  try {
    const Clip clip = load();
    Native<RubyAyame>::get(self).held.hold(clip);
  } catch (const Error& error) {
    raise(ayame_error, error.what());
  }
  return self;
}

VALUE initialize(VALUE self, VALUE path) {
  return start_with(self, [&] { return Clip::load(to_path(path)); });
}

VALUE initialize_copy(VALUE self, VALUE original) {
  return start_with(self, [&] { return sound_of(original).clip(); });
}

VALUE load_from_memory(VALUE /*self*/, VALUE bytes) {
  return start_with(Native<RubyAyame>::create(), [&] { return Clip::from_bytes(to_bytes(bytes)); });
}

// A count of 0 or less is endless. Every play starts at full volume.
VALUE play(VALUE self, Args args) {
  args.expect(1, 2);
  const int count = to_int(args[0]);
  const double fade = seconds_from(args[1]);
  Sound& sound = sound_of(self);
  sound.stop();
  sound.set_volume(1);
  sound.play({.repeats = count > 0 ? count - 1 : loop_forever, .fade_in = fade});
  return self;
}

template <void (Sound::*Change)(double)>
VALUE fade(VALUE self, Args args) {
  args.expect(0, 1);
  const double seconds = seconds_from(args[0]);
  (sound_of(self).*Change)(seconds);
  return self;
}

VALUE set_volume(VALUE self, Args args) {
  args.expect(1, 2);
  const int percent = std::clamp(to_int(args[0]), 0, 100);
  const double seconds = seconds_from(args[1]);
  sound_of(self).set_volume(percent / 100.0, seconds);
  return self;
}

VALUE set_pan(VALUE self, Args args) {
  args.expect(1, 2);
  const int percent = std::clamp(to_int(args[0]), -100, 100);
  const double seconds = seconds_from(args[1]);
  sound_of(self).set_pan(percent / 100.0, seconds);
  return self;
}

template <double (Sound::*Level)() const>
VALUE percent(VALUE self) {
  return from_int(static_cast<int>(std::lround(100 * (sound_of(self).*Level)())));
}

template <bool (Sound::*State)() const, bool Expected = true>
VALUE is(VALUE self) {
  return from_bool((sound_of(self).*State)() == Expected);
}

VALUE dispose(VALUE self) {
  sound_of(self);
  Native<RubyAyame>::get(self).held.release();
  return self;
}

// The file is in memory already, and decoding keeps well ahead of the device.
VALUE prepare(VALUE self) {
  sound_of(self);
  return self;
}

// The mixer runs fades by itself.
VALUE update(VALUE /*self*/) { return Qnil; }

VALUE define_ayame(VALUE /*self*/) {
  const VALUE ayame = protect([] { return rb_define_class("Ayame", rb_cObject); });
  ayame_error = protect([] { return rb_define_class("AyameError", rb_eRuntimeError); });
  rb_gc_register_mark_object(ayame_error);
  Native<RubyAyame>::bind(ayame);
  define_singleton_method<load_from_memory>(ayame, "load_from_memory");
  define_singleton_method<update>(ayame, "update");
  define_method<initialize>(ayame, "initialize");
  define_method<initialize_copy>(ayame, "initialize_copy");
  define_method<play>(ayame, "play");
  define_method<fade<&Sound::stop>>(ayame, "stop");
  define_method<fade<&Sound::pause>>(ayame, "pause");
  define_method<fade<&Sound::resume>>(ayame, "resume");
  define_method<set_volume>(ayame, "set_volume");
  define_method<percent<&Sound::volume>>(ayame, "get_volume");
  define_method<set_pan>(ayame, "set_pan");
  define_method<percent<&Sound::pan>>(ayame, "get_pan");
  define_method<is<&Sound::playing>>(ayame, "playing?");
  define_method<is<&Sound::playing, false>>(ayame, "finished?");
  define_method<is<&Sound::paused>>(ayame, "pausing?");
  define_method<is<&Sound::fading>>(ayame, "fading?");
  define_method<prepare>(ayame, "prefetch");
  define_method<prepare>(ayame, "predecode");
  define_method<dispose>(ayame, "dispose");
  return Qnil;
}

void offer_ayame() { define_singleton_method<define_ayame>(internal_module("Audio"), "define_ayame"); }

const Registration registration(offer_ayame);

}  // namespace
}  // namespace kagari::rb
