// DXRuby::Sound, with the methods that the 64-bit fork adds.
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
    int start = 0;  // Ticks, as are the next two.
    int loop_start = 0;
    int loop_end = 0;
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
  const auto seconds = [&](int ticks) { return sound.clip().seconds_at_beat(ticks / ticks_per_beat); };
  sound.play({.repeats = settings.loop_count,
              .start = seconds(settings.start),
              .loop_start = seconds(settings.loop_start),
              .loop_end = seconds(settings.loop_end)});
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

template <int RubySound::Settings::*Field>
VALUE change(VALUE self, VALUE value) {
  const int number = to_int(value);
  living(self).settings.*Field = number;
  return self;
}

template <int RubySound::Settings::*Field>
VALUE change_loop_point(VALUE self, VALUE value) {
  if (!living(self).held.get().clip().is_midi()) throw Error("only a MIDI sound has loop points");
  return change<Field>(self, value);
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
  define_method<change<&Settings::start>>(sound, "start=");
  define_method<change<&Settings::loop_count>>(sound, "loop_count=");
  define_method<change_loop_point<&Settings::loop_start>>(sound, "loop_start=");
  define_method<change_loop_point<&Settings::loop_end>>(sound, "loop_end=");
  define_method<setting<&Settings::pan>>(sound, "pan");
  define_method<set_pan>(sound, "pan=");
  define_method<frequency>(sound, "frequency");
  define_method<set_frequency>(sound, "frequency=");

  define_method<setting<&Settings::volume>>(sound, "volume");
  define_method<set_fork_volume>(sound, "volume=");
  define_method<set_loop>(sound, "loop=");
}

const Registration registration(define_sound);

}  // namespace
}  // namespace kagari::rb
