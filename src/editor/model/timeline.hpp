#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/model/layers.hpp"
#include "kagari/particles/world.hpp"

namespace kagari::editor {

/// How the emitter moves while an effect is tried out.
enum class TestPath : std::uint8_t { still, circle, line, swing };

/// What an effect is tried out in. None of it is saved with the effect.
struct Rehearsal {
  Vec2 at;
  TestPath path = TestPath::still;
  std::optional<float> floor{};
  bool dark = false;        ///< Whether there is an ambient darkness, for lights to show in.
  bool checkered = false;   ///< Whether there is a pattern behind, for lights and distortion to show on.
  bool two_points = false;  ///< Whether the emitter stays, and its second point takes the path.

  /// One that shows the effect well: a trail moves, and what collides has a floor.
  [[nodiscard]] static Rehearsal suiting(const Layers& layers);
  [[nodiscard]] Vec2 place_at(int frame) const;
  [[nodiscard]] std::optional<Color> ambient() const;
  bool operator==(const Rehearsal&) const = default;
};

/// What a layer costs in one frame.
struct LayerLoad {
  std::size_t count = 0;
  double pixels = 0;                     ///< That it paints, at most, judged by its count and its size.
  std::optional<double> milliseconds{};  ///< Where a Meter has timed it.
};

/// One playing of an effect, which can be put at any frame, and is then exactly as a game would have it.
class Timeline {
 public:
  static constexpr int max_length = 600;
  static constexpr int rest_after_the_end = 15;
  static constexpr std::uint64_t seed = 1;
  /// Past either of these a frame is not shown, so that no value can stall the editor.
  static constexpr std::size_t max_particles = 500'000;
  static constexpr double max_pixels = 5e8;

  Timeline(const Layers& layers, const Rehearsal& rehearsal);
  /// Plays other layers from the same frame. Does nothing if they are the same.
  void change(const Layers& layers, const Rehearsal& rehearsal);

  [[nodiscard]] const Layers& layers() const { return layers_; }
  [[nodiscard]] const Rehearsal& rehearsal() const { return rehearsal_; }
  /// Null if there is no room for its particles.
  [[nodiscard]] const Emitter* emitter() const { return emitter_ ? &*emitter_ : nullptr; }
  [[nodiscard]] int frame() const { return frame_; }
  /// The last frame: just after a burst has died, once it has been played that far.
  [[nodiscard]] int length() const { return length_; }
  /// Goes to a frame. A very heavy effect gets there over several calls: false means not yet.
  bool seek(int frame);
  /// Frames simulated so far.
  [[nodiscard]] std::size_t steps() const { return steps_; }

  [[nodiscard]] std::vector<LayerLoad> loads() const;
  /// Whether this frame is past one of the limits above.
  [[nodiscard]] bool too_heavy(float zoom = 1) const;
  /// Draws with the point `middle` in the middle of the canvas. In slow motion, `lag` is the share of the
  /// step to this frame that has yet to show.
  void draw(Canvas& canvas, Vec2 middle, float zoom, double lag = 0);
  /// A box round the emitter and nearly all that it shows in its first three seconds.
  [[nodiscard]] Area extent();

 private:
  struct Mark {
    int frame;
    EmitterSnapshot snapshot;
  };

  void restart();
  void step();

  Layers layers_;
  Rehearsal rehearsal_;
  std::vector<double> sizes_;
  std::shared_ptr<Point> tip_ = std::make_shared<Point>();
  std::unique_ptr<World> world_;
  std::optional<Emitter> emitter_;
  std::vector<Mark> marks_;
  std::size_t mark_bytes_ = 0;
  int frame_ = 0;   // The one asked for.
  int played_ = 0;  // The one that the emitter is at.
  int length_ = max_length;
  std::optional<int> ended_;
  std::optional<int> overflowed_;
  std::size_t steps_ = 0;
};

}  // namespace kagari::editor
