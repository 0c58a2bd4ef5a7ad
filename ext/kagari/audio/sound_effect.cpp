#include <vector>

#include "audio/audio.hpp"
#include "kagari/audio/synthesis.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"

namespace kagari::rb {
namespace {

constexpr int max_milliseconds = 10 * 60 * 1000;

struct RubySoundEffect {
  static constexpr const char* ruby_name = "DXRuby::SoundEffect";

  int milliseconds = 0;  ///< 0 until initialised, and once disposed.
  std::vector<std::int16_t> samples;
  HeldMemory memory;
  HeldSound held;  ///< Made from `samples` when it is first played.

  void assign(int length, std::vector<std::int16_t> wave) {
    held.release();
    milliseconds = length;
    samples = std::move(wave);
    memory.set(samples.size() * sizeof(std::int16_t));
  }
};

RubySoundEffect& living(VALUE self) {
  RubySoundEffect& effect = Native<RubySoundEffect>::get(self);
  if (effect.milliseconds == 0) raise_disposed();
  return effect;
}

std::size_t samples_in(long long milliseconds) { return milliseconds * Mixer::sample_rate / 1000; }

Waveform wave_from(VALUE type) {
  constexpr std::array waves{Waveform::rectangle, Waveform::sine, Waveform::saw, Waveform::triangle};
  const auto code = static_cast<std::size_t>(to_int(type, 0));
  return code < waves.size() ? waves.at(code) : Waveform::rectangle;
}

// The block may do anything to the receiver, so the voice is added to a copy of its samples.
VALUE add_voice(VALUE self, VALUE type, VALUE resolution) {
  const Waveform wave = wave_from(type);
  const int tones_per_second = to_int(resolution, 1000);
  const int milliseconds = living(self).milliseconds;
  std::vector<std::int16_t> samples = living(self).samples;
  Tone tone;
  const auto ask_block = [&] {
    const VALUE answer = expect_array(protect([&] { return rb_yield(self); }));
    tone.frequency = to_double(rb_ary_entry(answer, 0));
    tone.volume = to_double(rb_ary_entry(answer, 1));
    if (const VALUE duty = rb_ary_entry(answer, 2); !NIL_P(duty)) tone.duty = to_double(duty);
    return tone;
  };
  add_wave(std::span(samples).first(samples_in(milliseconds)), wave, ask_block, tones_per_second);
  living(self).assign(milliseconds, std::move(samples));
  return self;
}

VALUE initialize(VALUE self, Args args) {
  args.expect(1, 3);
  const int milliseconds = to_int(args[0]);
  if (milliseconds < 1 || milliseconds > max_milliseconds) {
    throw Error("a sound effect lasts from 1 to " + std::to_string(max_milliseconds) + " ms, not " +
                std::to_string(milliseconds));
  }
  // DXRuby sizes its buffer in bytes, so half a sample becomes a silent whole one.
  const std::size_t count = (samples_in(2LL * milliseconds) + 1) / 2;
  Native<RubySoundEffect>::get(self).assign(milliseconds, std::vector<std::int16_t>(count));
  return add_voice(self, args[1], args[2]);
}

VALUE initialize_copy(VALUE self, VALUE original) {
  const RubySoundEffect& source = living(original);
  Native<RubySoundEffect>::get(self).assign(source.milliseconds, source.samples);
  return self;
}

VALUE add(VALUE self, Args args) {
  args.expect(0, 2);
  return add_voice(self, args[0], args[1]);
}

VALUE play(VALUE self, Args args) {
  args.expect(0, 1);
  RubySoundEffect& effect = living(self);
  if (!effect.held) effect.held.hold(Clip::from_bytes(encode_wav(effect.samples)));
  effect.held.get().stop();
  effect.held.get().play({.repeats = RTEST(args[0]) ? loop_forever : 0});
  return self;
}

VALUE stop(VALUE self) {
  HeldSound& held = living(self).held;
  if (held) held.get().stop();
  return self;
}

VALUE save(VALUE self, VALUE path) {
  const std::string name = to_path(path);
  write_file(name, encode_wav(living(self).samples));
  return self;
}

VALUE dispose(VALUE self) {
  living(self).assign(0, {});
  return self;
}

VALUE is_disposed(VALUE self) { return from_bool(Native<RubySoundEffect>::get(self).milliseconds == 0); }

void define_sound_effect() {
  const VALUE effect = dxruby_class("SoundEffect");
  Native<RubySoundEffect>::bind(effect);
  define_method<initialize>(effect, "initialize");
  define_method<initialize_copy>(effect, "initialize_copy");
  define_method<add>(effect, "add");
  define_method<play>(effect, "play");
  define_method<stop>(effect, "stop");
  define_method<save>(effect, "save");
  define_method<dispose>(effect, "dispose");
  define_method<is_disposed>(effect, "disposed?");
}

const Registration registration(define_sound_effect);

}  // namespace
}  // namespace kagari::rb
