// What the sound classes share, and Internal::Audio.
#include "audio/audio.hpp"

#include <vector>

#include "kagari/core/error.hpp"

namespace kagari::rb {
namespace {

bool mixer_is_in_use = false;

// Without a device, sound keeps the frames' time, so that a headless run can be repeated.
VALUE pass_time(VALUE /*self*/, VALUE seconds) {
  if (mixer_is_in_use) default_mixer().skip(to_double(seconds));
  return Qnil;
}

// The next frames of a headless mix, as packed floats, left then right.
VALUE capture(VALUE /*self*/, VALUE frames) {
  constexpr int most_frames = 60 * Mixer::sample_rate;
  const int count = to_int(frames);
  if (count < 0 || count > most_frames)
    throw InvalidArgument("cannot capture " + inspect(frames) + " frames");

  std::vector<float> samples(2 * static_cast<std::size_t>(count));
  default_mixer().mix(samples);
  return protect([&] {
    return rb_str_new(reinterpret_cast<const char*>(samples.data()),
                      static_cast<long>(sizeof(float) * samples.size()));
  });
}

VALUE device(VALUE /*self*/) { return from_utf8(sound_device()); }
VALUE sound_font(VALUE /*self*/) { return from_utf8(midi_sound_font()); }

void define_audio() {
  const VALUE audio = internal_module("Audio");
  define_singleton_method<pass_time>(audio, "pass_time");
  define_singleton_method<capture>(audio, "capture");
  define_singleton_method<device>(audio, "device");
  define_singleton_method<sound_font>(audio, "sound_font");
}

const Registration registration(define_audio);

}  // namespace

Sound& HeldSound::get(VALUE error_class) {
  if (!sound_) raise(error_class, "disposed object");
  return *sound_;
}

void HeldSound::hold(const Clip& clip) {
  release();
  mixer_is_in_use = true;
  sound_.emplace(clip);
  // A clip that came from the cache is counted by whoever loaded it first.
  constexpr long first_owners = 3;  // The cache, the caller and this.
  memory_.set(clip.source().use_count() <= first_owners ? clip.size() : 0);
}

void HeldSound::release() {
  if (sound_) sound_->stop();
  sound_.reset();
  memory_.set(0);
}

}  // namespace kagari::rb
