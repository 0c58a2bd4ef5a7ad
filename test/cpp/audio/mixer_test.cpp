#include <gtest/gtest.h>

#include <cmath>
#include <thread>
#include <vector>

#include "kagari/audio/sound.hpp"
#include "kagari/audio/synthesis.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

Clip clip_of(const std::vector<std::int16_t>& samples) { return Clip::from_bytes(encode_wav(samples)); }

/// The left side of the next frames, on the scale of 16-bit samples.
std::vector<int> hear(Mixer& mixer, std::size_t frames) {
  std::vector<float> samples(2 * frames);
  mixer.mix(samples);
  std::vector<int> left(frames);
  for (std::size_t i = 0; i < frames; ++i) left[i] = static_cast<int>(std::lround(samples[2 * i] * 32768));
  return left;
}

constexpr double frame = 1.0 / Mixer::sample_rate;

TEST(Mixer, LoopsARecordingBetweenTwoPoints) {
  Mixer mixer;
  Sound(clip_of({1, 2, 3, 4, 5}), mixer)
      .play({.repeats = 2, .start = frame, .loop_start = 2 * frame, .loop_end = 4 * frame});
  EXPECT_EQ(hear(mixer, 9), (std::vector{2, 3, 4, 3, 4, 3, 4, 5, 0}));
}

TEST(Sound, SeeksAndTellsItsPositionWithinALoop) {
  Mixer mixer;
  Sound sound(clip_of({1, 2, 3, 4, 5}), mixer);
  sound.play({.repeats = loop_forever, .loop_start = 2 * frame});
  EXPECT_EQ(hear(mixer, 6), (std::vector{1, 2, 3, 4, 5, 3}));
  EXPECT_DOUBLE_EQ(sound.position(), 3 * frame);
  sound.seek(frame);
  EXPECT_EQ(hear(mixer, 5), (std::vector{2, 3, 4, 5, 3}));
}

TEST(Mixer, SkippingEndsWhereMixingWould) {
  const Clip clip = clip_of({10, 20, 30, 40, 50, 60, 70});
  Mixer heard;
  Mixer skipped;
  for (Mixer* mixer : {&heard, &skipped}) {
    Sound sound(clip, *mixer);
    sound.set_speed(1.5);
    sound.play({.repeats = loop_forever});
  }
  hear(heard, 5001);
  skipped.skip(5001 * frame);
  EXPECT_EQ(hear(heard, 20), hear(skipped, 20));
}

TEST(Mixer, KeepsNoMoreThanItsVoicesAndSparesALoop) {
  Mixer mixer;
  Sound music(clip_of({1000}), mixer);
  music.play({.repeats = loop_forever});
  for (int i = 0; i < 200; ++i) Sound(clip_of({1}), mixer).play();
  EXPECT_EQ(hear(mixer, 1).front(), 1000 + Mixer::max_voices - 1);
}

TEST(Mixer, ClipsALoudSum) {
  Mixer mixer;
  Sound sound(clip_of({30000, -30000}), mixer);
  sound.play();
  sound.play();
  EXPECT_EQ(hear(mixer, 2), (std::vector{32768, -32768}));
}

TEST(Mixer, MixesWhileAnotherThreadPlays) {
  Mixer mixer;
  Sound sound(clip_of({7}), mixer);
  std::thread game([&] {
    for (int i = 0; i < 500; ++i) {
      sound.stop();
      sound.play({.repeats = loop_forever});
    }
  });
  for (int i = 0; i < 500; ++i) EXPECT_EQ(hear(mixer, 1).front() % 7, 0);
  game.join();
  EXPECT_EQ(hear(mixer, 1).front(), 7);
}

TEST(Sound, RefusesImpossibleLevels) {
  Mixer mixer;
  Sound sound(clip_of({1}), mixer);
  EXPECT_THROW(sound.set_volume(1.5), InvalidArgument);
  EXPECT_THROW(sound.set_pan(NAN), InvalidArgument);
  EXPECT_THROW(sound.set_speed(0), InvalidArgument);
  EXPECT_THROW(sound.play({.start = NAN}), InvalidArgument);
}

}  // namespace
}  // namespace kagari
