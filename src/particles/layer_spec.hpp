#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "kagari/particles/effect_def.hpp"
#include "particles/plane.hpp"
#include "particles/track.hpp"

namespace kagari::particles {

/// Ages are counted in these, so that a particle can be born part way through a frame.
inline constexpr int ticks_per_frame = 256;
inline constexpr int max_trail = 64;

/// What is stored for each particle, four bytes each. A y always follows its x.
enum class State : std::uint8_t {
  x,
  y,
  velocity_x,  ///< The whole of its last move.
  velocity_y,
  born,  ///< The emitter's clock at its birth, as bits.
  life,  ///< Ticks.
  // The rest exist only for the effects that need them.
  seed,    ///< As bits.
  free_x,  ///< The part of the velocity that forces act on, where something else also moves the particle.
  free_y,
  heading_x,
  heading_y,
  home_x,
  home_y,
  turned,       ///< Degrees of spin so far, where its age does not tell.
  tint,         ///< The colour of its pixel or parent, as bits.
  stuck,        ///< 0, or the number of its obstacle, from 1.
  strand,       ///< As bits. A ribbon joins neighbours that have the same.
  depth,        ///< On the Plane of a tilted layer, whose positions and velocities are those on the screen.
  depth_speed,  ///< The part of `free` that is along the Plane. Then come the depths of its past positions.
  path_x,       ///< The first of `trail` pairs, a ring of its past positions.
  path_y,
  flip_x,  ///< 1 or -1. A layer gets these two only when its first mirrored particle is born.
  flip_y,
};

/// The flip of what is not mirrored. Otherwise one of the two is -1.
inline constexpr Vec2 unflipped{1, 1};

/// Which column holds each State.
class Layout {
 public:
  void add(State first, int columns = 1) {
    const auto state = static_cast<std::size_t>(first);
    index_.at(state) = static_cast<std::uint8_t>(size_);
    if (columns > 1) index_.at(state + 1) = static_cast<std::uint8_t>(size_ + 1);
    size_ += columns;
  }
  [[nodiscard]] bool has(State state) const { return state == State::x || (*this)[state] != 0; }
  [[nodiscard]] std::size_t operator[](State state) const { return index_[static_cast<std::size_t>(state)]; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::array<std::uint8_t, static_cast<std::size_t>(State::flip_y) + 1> index_{0, 1, 2, 3, 4, 5};
  std::size_t size_ = 6;
};

struct BirthSpec {
  Track life, angle, speed, distance, inherit;
  double rate = 0;  ///< The greatest, if it is a curve.
  std::optional<Track> rate_curve{};
  std::size_t burst = 0;  ///< The size of a burst that is given no count.
  bool closed = false;    ///< Whether even spacing goes all the way round.
  /// The pixels of a birth::Pixels, shuffled.
  std::vector<float> pixel_x, pixel_y;
  std::vector<Color> pixel_colors;
};

struct MotionSpec {
  Track gravity_x, gravity_y, wind, friction, radial, tangential, orbit, turbulence, spin, bounce;
  bool forced = false;   ///< By gravity, wind or friction.
  bool central = false;  ///< Whether it has a radial or tangential force.
  bool timed = false;    ///< Whether any of it changes over a life.
  /// Whether no more is needed than a gravity and friction that are the same for all.
  bool ballistic = false;
  /// A particle that meets an obstacle more slowly than this is only resting on it.
  float resting_speed = 0;
};

struct LookSpec {
  Track size, scale, aspect, alpha, color_alpha, red, green, blue;
  Track rotation, tumble, frame, frame_rate, trail_width, trail_alpha;
  Image image;      ///< As it is drawn, perhaps with a border.
  Vec2 center;      ///< Of one frame of `image`.
  Vec2 pivot;       ///< Likewise.
  Vec2 frame_size;  ///< Without the border.
  int frames = 1;
  // What differs between particles, and so needs a column when they are drawn.
  bool colored = false;
  bool faded = false;  ///< Only the alpha differs.
  bool turned = false;
  bool scaled = false;
  bool squashed = false;
  bool faces = false;
  bool textured = false;   ///< Whether the whole image lies along its ribbons and trails.
  float squash = 1;        ///< What `tilt` leaves of the height of its pictures.
  bool keystoned = false;  ///< Whether they lie flat, and are large enough to narrow toward the far side.
  bool chiral = false;     ///< Whether a particle looks different in a mirror.
  // What is the same for all of them.
  Color common_color = colors::white;
  float common_angle = 0;
  Vec2 common_scale{1, 1};
};

/// One layer of an effect, made ready to play.
struct LayerSpec {
  explicit LayerSpec(const EffectDef& layer);

  const EffectDef& def;
  Layout layout;
  MotionSpec motion;
  BirthSpec birth;
  LookSpec look;
  Plane plane;
  bool passes_color = false;  ///< Whether a sub-emitter takes its particles' colours.
  /// Whether it matters, after its birth, that a particle was born mirrored.
  bool chiral = false;

  /// About what it and its `def` take.
  [[nodiscard]] std::size_t bytes() const;
};

}  // namespace kagari::particles
