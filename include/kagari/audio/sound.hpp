#pragma once

#include <memory>

#include "kagari/audio/clip.hpp"
#include "kagari/audio/mixer.hpp"

/// Sound keeps the device's time, so its unit is the second and not the frame.
namespace kagari {

namespace audio {
struct Channel;
}

inline constexpr int loop_forever = -1;

struct PlayDef {
  int repeats = 0;        ///< Plays after the first, or loop_forever.
  double start = 0;       ///< Seconds into the clip.
  double loop_start = 0;  ///< Seconds. Where a repeat begins. With `loop_end` also 0, the clip's own loop.
  double loop_end = 0;    ///< Seconds. 0 is the end. Before `loop_start`, the whole clip repeats.
  double fade_in = 0;     ///< Seconds.
};

/// What changes evenly during a fade.
enum class FadeScale { amplitude, decibels };

/// A clip with a volume, pan and speed, which all its playbacks follow. Copies share them. What is playing
/// carries on when the last copy goes.
class Sound {
 public:
  explicit Sound(Clip clip, Mixer& mixer = default_mixer());

  [[nodiscard]] const Clip& clip() const { return clip_; }

  /// Starts another playback, over any that are going on.
  void play(const PlayDef& def = {});
  /// These fade every playback out or in over `seconds`.
  void stop(double seconds = 0);
  void pause(double seconds = 0);
  void resume(double seconds = 0);

  /// True also while paused.
  [[nodiscard]] bool playing() const;
  [[nodiscard]] bool paused() const;
  /// Whether the volume, the pan or a playback is on its way to a new level.
  [[nodiscard]] bool fading() const;

  /// Seconds into the clip, of the newest playback. With none, it is where the next will start.
  [[nodiscard]] double position() const;
  /// Moves that position, within the clip. A playback keeps its pause and the repeats that it has left.
  void seek(double seconds);

  /// The amplitude's factor, from 0 to 1. It starts at 1.
  [[nodiscard]] double volume() const;
  void set_volume(double volume, double seconds = 0, FadeScale scale = FadeScale::amplitude);
  /// From -1 (left) to 1. The other side's amplitude loses that share.
  [[nodiscard]] double pan() const;
  void set_pan(double pan, double seconds = 0);
  /// Changes pitch and tempo together, by a factor from 1/4096 to 256.
  [[nodiscard]] double speed() const;
  void set_speed(double speed);

 private:
  Clip clip_;
  std::shared_ptr<audio::Bus> bus_;
  std::shared_ptr<audio::Channel> channel_;
};

}  // namespace kagari
