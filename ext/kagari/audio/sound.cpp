// DXRuby::Sound, with the methods that the 64-bit fork adds, and those that `require 'kagari'` does.
#include <algorithm>
#include <cmath>

#include "audio/audio.hpp"
#include "kagari/core/error.hpp"

namespace kagari::rb {
namespace {

constexpr int loudest = 255;
constexpr int usual_volume = 230;
constexpr double ticks_per_beat = 768;

struct RubySound {
  static constexpr const char* ruby_name = "DXRuby::Sound";

  HeldSound held;
  struct Settings {
    int volume = usual_volume;
    int pan = 0;
    int loop_count = 0;
    double start = 0;  // Seconds, as are the next two.
    double loop_start = 0;
    double loop_end = 0;
  } settings;
};

RubySound& living(VALUE self) {
  RubySound& sound = Native<RubySound>::get(self);
  if (!sound.held) raise_disposed();
  return sound;
}

double amplitude_of(double decibels) { return std::pow(10.0, decibels / 20); }

// The volumes from 0 to 255 span `range` decibels.
void fade_to(RubySound& sound, int volume, double range, double seconds) {
  sound.settings.volume = std::clamp(volume, 0, loudest);
  const double amplitude = amplitude_of(range * (sound.settings.volume - loudest) / loudest);
  sound.held.get().set_volume(volume > 0 ? amplitude : 0, seconds, FadeScale::decibels);
}

VALUE set_volume(VALUE self, Args args) {
  args.expect(1, 2);
  const int volume = to_int(args[0]);
  const int milliseconds = to_int(args[1], 0);
  fade_to(living(self), volume, 96, milliseconds / 1000.0);
  return self;
}

VALUE set_fork_volume(VALUE self, VALUE value) {
  const int volume = to_int(value);
  fade_to(living(self), volume, 50, 0);
  return self;
}

VALUE start_with(VALUE self, const Clip& clip) {
  RubySound& sound = Native<RubySound>::get(self);
  sound.held.hold(clip);
  sound.settings = {.loop_count = clip.is_midi() ? loop_forever : 0};
  fade_to(sound, usual_volume, 96, 0);
  return self;
}

VALUE initialize(VALUE self, VALUE path) { return start_with(self, Clip::load(to_path(path))); }

VALUE initialize_copy(VALUE self, VALUE original) {
  const Sound source = living(original).held.get();
  RubySound& sound = Native<RubySound>::get(self);
  sound.settings = living(original).settings;
  sound.held.hold(source.clip());
  sound.held.get().set_volume(source.volume());
  sound.held.get().set_pan(source.pan());
  sound.held.get().set_speed(source.speed());
  return self;
}

// The bytes say what they are, whatever the type says.
VALUE load_from_memory(VALUE /*self*/, VALUE bytes, VALUE type) {
  to_int(type);
  return start_with(Native<RubySound>::create(), Clip::from_bytes(to_bytes(bytes)));
}

VALUE dispose(VALUE self) {
  living(self).held.release();
  return self;
}

VALUE is_disposed(VALUE self) { return from_bool(!Native<RubySound>::get(self).held); }

VALUE play(VALUE self) {
  // One MIDI piece plays at a time. Never destroyed, as the mixer is not.
  static std::optional<Sound>& music = *new std::optional<Sound>;
  const RubySound::Settings settings = living(self).settings;
  Sound& sound = living(self).held.get();
  if (sound.clip().is_midi()) {
    if (music) music->stop();
    music = sound;
  }
  if (sound.paused()) sound.stop();
  sound.play({.repeats = settings.loop_count,
              .start = settings.start,
              .loop_start = settings.loop_start,
              .loop_end = settings.loop_end});
  return self;
}

VALUE stop(VALUE self) {
  living(self).held.get().stop();
  return self;
}

template <int RubySound::Settings::*Field>
VALUE setting(VALUE self) {
  return from_int(living(self).settings.*Field);
}

VALUE set_loop_count(VALUE self, VALUE value) {
  const int count = to_int(value);
  living(self).settings.loop_count = count;
  return self;
}

template <double RubySound::Settings::*Field>
VALUE set_ticks(VALUE self, VALUE value) {
  const int ticks = to_int(value);
  RubySound& sound = living(self);
  sound.settings.*Field = sound.held.get().clip().seconds_at_beat(ticks / ticks_per_beat);
  return self;
}

template <double RubySound::Settings::*Field>
VALUE set_loop_ticks(VALUE self, VALUE value) {
  if (!living(self).held.get().clip().is_midi()) {
    throw Error("only a MIDI sound has loop points in ticks; with require 'kagari', any has loop_points=");
  }
  return set_ticks<Field>(self, value);
}

VALUE set_loop(VALUE self, VALUE endless) {
  living(self).settings.loop_count = RTEST(endless) ? loop_forever : 0;
  return self;
}

int within(const char* name, int value, int least, int most) {
  if (value >= least && value <= most) return value;
  throw Error(std::string(name) + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
              ", not " + std::to_string(value));
}

// Hundredths of a decibel off the other side.
VALUE set_pan(VALUE self, VALUE value) {
  const int pan = within("pan", to_int(value), -10000, 10000);
  RubySound& sound = living(self);
  sound.settings.pan = pan;
  sound.held.get().set_pan(std::copysign(1 - amplitude_of(std::abs(pan) / -100.0), pan));
  return self;
}

VALUE frequency(VALUE self) {
  const Sound& sound = living(self).held.get();
  return from_int(static_cast<int>(std::lround(sound.speed() * sound.clip().sample_rate())));
}

// 0 goes back to the file's own rate.
VALUE set_frequency(VALUE self, VALUE value) {
  const int hertz = to_int(value);
  Sound& sound = living(self).held.get();
  const double own = sound.clip().sample_rate();
  sound.set_speed(hertz == 0 ? 1 : within("frequency", hertz, 100, 200000) / own);
  return self;
}

VALUE is_playing(VALUE self) {
  const Sound& sound = living(self).held.get();
  return from_bool(sound.playing() && !sound.paused());
}

VALUE is_paused(VALUE self) { return from_bool(living(self).held.get().paused()); }

template <void (Sound::*Change)(double)>
VALUE at_once(VALUE self) {
  (living(self).held.get().*Change)(0);
  return self;
}

VALUE duration(VALUE self) { return from_double(living(self).held.get().clip().seconds()); }
VALUE position(VALUE self) { return from_double(living(self).held.get().position()); }

VALUE set_position(VALUE self, VALUE value) {
  const double seconds = to_double(value);
  living(self).held.get().seek(seconds);
  return self;
}

VALUE loop_points(VALUE self) {
  RubySound& sound = living(self);
  const LoopPoints loop =
      sound.held.get().clip().loop_points({sound.settings.loop_start, sound.settings.loop_end});
  const VALUE start = from_double(loop.start);
  const VALUE end = from_double(loop.end);
  return protect([&] { return rb_range_new(start, end, 1); });
}

// nil goes back to the file's own loop.
VALUE set_loop_points(VALUE self, VALUE range) {
  LoopPoints loop;
  if (!NIL_P(range)) {
    if (!RTEST(rb_obj_is_kind_of(range, rb_cRange))) raise_wrong_type(range, "a Range of seconds");
    VALUE first = Qnil;
    VALUE last = Qnil;
    int exclusive = 0;
    rb_range_values(range, &first, &last, &exclusive);
    const double seconds = living(self).held.get().clip().seconds();
    loop = {NIL_P(first) ? 0 : to_double(first), NIL_P(last) ? seconds : std::min(to_double(last), seconds)};
    if (!(loop.start >= 0 && loop.start < loop.end)) {
      throw InvalidArgument("loop_points must be a part of the sound's " + to_text(seconds) +
                            " seconds, not " + inspect(range));
    }
  }
  RubySound::Settings& settings = living(self).settings;
  settings.loop_start = loop.start;
  settings.loop_end = loop.end;
  return self;
}

VALUE extend_sound(VALUE /*self*/) {
  const VALUE sound = dxruby_class("Sound");
  define_method<is_playing>(sound, "playing?");
  define_method<is_paused>(sound, "paused?");
  define_method<at_once<&Sound::pause>>(sound, "pause");
  define_method<at_once<&Sound::resume>>(sound, "resume");
  define_method<duration>(sound, "duration");
  define_method<position>(sound, "position");
  define_method<set_position>(sound, "position=");
  define_method<loop_points>(sound, "loop_points");
  define_method<set_loop_points>(sound, "loop_points=");
  return Qnil;
}

void define_sound() {
  using Settings = RubySound::Settings;
  const VALUE sound = dxruby_class("Sound");
  Native<RubySound>::bind(sound);
  define_singleton_method<load_from_memory>(sound, "load_from_memory");
  define_method<initialize>(sound, "initialize");
  define_method<initialize_copy>(sound, "initialize_copy");
  define_method<dispose>(sound, "dispose");
  define_method<is_disposed>(sound, "disposed?");
  define_method<play>(sound, "play");
  define_method<stop>(sound, "stop");
  define_method<set_volume>(sound, "set_volume");
  define_method<set_ticks<&Settings::start>>(sound, "start=");
  define_method<set_loop_count>(sound, "loop_count=");
  define_method<set_loop_ticks<&Settings::loop_start>>(sound, "loop_start=");
  define_method<set_loop_ticks<&Settings::loop_end>>(sound, "loop_end=");
  define_method<setting<&Settings::pan>>(sound, "pan");
  define_method<set_pan>(sound, "pan=");
  define_method<frequency>(sound, "frequency");
  define_method<set_frequency>(sound, "frequency=");

  define_method<setting<&Settings::volume>>(sound, "volume");
  define_method<set_fork_volume>(sound, "volume=");
  define_method<set_loop>(sound, "loop=");

  define_singleton_method<extend_sound>(internal_module("Audio"), "extend_sound");
}

const Registration registration(define_sound);

}  // namespace
}  // namespace kagari::rb
