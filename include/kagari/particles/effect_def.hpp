#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "kagari/particles/curve.hpp"
#include "kagari/particles/effect.hpp"
#include "kagari/render/paint.hpp"

namespace kagari {

/// Where particles are born, in pixels from the emitter.
namespace birth {
struct Point {};
struct Line {
  Vec2 from;
  Vec2 to;
};
struct Rectangle {
  float width = 0;
  float height = 0;
};
struct Circle {
  float radius = 0;
};
struct Ring {
  Spread radius;
};
/// The pixels of an image that are at least half opaque. All are used once before any is used again.
struct Pixels {
  Image image;
  int step = 1;         ///< Takes one pixel from each square of this side.
  bool colored = true;  ///< A particle's colour is multiplied by that of its pixel.
};
struct Ellipse {
  float width = 0;
  float height = 0;
  bool edge = false;  ///< Just its outline.
};
/// A part of a Ring.
struct Arc {
  Spread angle;
  Spread radius;
};
using Shape = std::variant<Point, Line, Rectangle, Circle, Ring, Pixels, Ellipse, Arc>;
}  // namespace birth

/// What a particle looks like: a built-in picture, or an image that is a grid of frames.
struct ParticleImage {
  std::string name;  ///< Of a built-in picture; used when there is no image.
  Image image;
  int columns = 1;
  int rows = 1;

  ParticleImage(const char* built_in = "dot") : name(built_in) {}
  ParticleImage(Image sheet, int across = 1, int down = 1)
      : image(std::move(sheet)), columns(across), rows(down) {}
};

/// Births a frame: a number, or a curve over the `duration`.
struct Rate {
  double steady = 0;
  std::optional<Curve> curve;  ///< In place of `steady`. A Spread in it is drawn again each frame.

  Rate(double births = 0) : steady(births) {}
  Rate(Curve births) : curve(std::move(births)) {}
  operator double() const { return steady; }
  operator double&() { return steady; }
};

/// Pixels a frame, each frame. One number or curve pulls down.
struct Gravity {
  Curve x;
  Curve y;

  Gravity(float down = 0) : y(down) {}
  Gravity(Curve down) : y(std::move(down)) {}
  Gravity(Vec2 pull) : x(pull.x), y(pull.y) {}
};

/// A point that pulls particles, or whirls them around it.
struct Attractor {
  Vec2 at;           ///< From the emitter in an EffectDef; in the world for Emitter::set_attractors.
  float pull = 0;    ///< Pixels a frame, each frame, toward it. Negative pushes away.
  float swirl = 0;   ///< The same, clockwise around it.
  float radius = 0;  ///< Both fade to nothing at this distance. With 0 they never fade.
  float absorb = 0;  ///< A particle this near dies.
};

/// What a particle does at an obstacle.
enum class Response : std::uint8_t { none, bounce, stick, die };

/// Pixels, frames and degrees clockwise from +x, with y down. A particle's home is where its emitter was at
/// its birth.
struct EffectDef {
  // Birth.

  Spread life = 60;  ///< Frames.
  /// Born at once when emitting starts or loops, and the size of a burst that is given no count.
  int count = 0;
  /// Births a frame. If absent it is 1, or 0 when there is a `count` or a `spacing`.
  std::optional<Rate> rate{};
  std::optional<float> spacing{};  ///< One birth for each so many pixels that the emitter moves.
  int delay = 0;                   ///< Frames before births start, in each loop.
  std::optional<int> duration{};   ///< Frames for which births go on; for ever if absent.
  bool loop = false;               ///< Starts again after `duration`, or after the longest life.
  int warm_up = 0;                 ///< Frames that have already passed when emitting starts.
  /// While this many are alive, only bursts add more.
  int max_count = 1'000'000;
  birth::Shape shape{};
  Vec2 offset{};  ///< From the emitter, or the parent particle, to the layer's shape and home.
  /// Where between an emitter at 0 and its `to` at 1 they are born. A ribbon covers the whole range.
  Spread span{0, 1};
  /// Degrees that the layer leans back to lie on the ground: its shape, headings, orbit and pictures.
  float tilt = 0;
  /// Pixels from the viewer to a tilted layer's home. With 0, what is near looks no larger than what is far.
  float perspective = 500;
  bool mirror = false;  ///< Flips the layer left for right.
  /// The heading at birth. If absent it is any, or 0 with `outward`.
  std::optional<Spread> angle{};
  bool outward = false;  ///< `angle` counts from the direction away from the emitter.
  bool even = false;     ///< Particles born together are spaced evenly over `angle`, and a line or a ring.
  Curve speed = 1;       ///< Pixels a frame along the heading. A curve drives the particle for all its life.
  Curve distance = 0;    ///< Pixels along the heading, from the place of birth.
  Spread inherit = 0;    ///< Share of the emitter's or the parent particle's velocity.

  // Motion. Forces are in pixels a frame, each frame.

  Gravity gravity{};
  Curve wind = 0;        ///< A force to the right.
  Curve friction = 0;    ///< Share of the velocity lost each frame, in [0, 1].
  Curve radial = 0;      ///< A force away from home.
  Curve tangential = 0;  ///< A force clockwise around home.
  Curve orbit = 0;       ///< Degrees a frame that the particle is carried around home.
  std::vector<Attractor> attractors{};
  Curve turbulence = 0;             ///< Pixels a frame: the usual speed of a swirling flow.
  float turbulence_size = 64;       ///< Pixels across one swirl.
  float turbulence_change = 0.01F;  ///< Cycles a frame by which the flow changes.
  bool local = false;               ///< Living particles move, turn and scale with the emitter.

  // Look.

  ParticleImage image{};
  Vec2 pivot{0.5F, 0.5F};       ///< The point of the image, in shares of it, that is on the particle.
  bool upright = false;         ///< Its pictures stand up in spite of `tilt`.
  std::optional<Curve> size{};  ///< Pixels across. If absent, the image's width, or 8 for a built-in one.
  Curve scale = 1;              ///< Multiplies `size`.
  Curve aspect = 1;             ///< Multiplies the height alone.
  ColorCurve color{};           ///< Multiplies the image.
  Curve alpha = 255;
  bool inherit_color = false;  ///< In a sub-emitter: also multiplied by the colour of the parent particle.
  Curve rotation = 0;          ///< Degrees.
  Curve spin = 0;              ///< Degrees a frame.
  Spread tumble = 0;           ///< Degrees a frame about its own x axis, like falling paper.
  bool face = false;           ///< Turns the image's +x along the velocity.
  float stretch = 0;           ///< Faces, and lengthens backward by this many frames of travel.
  /// The frame of the sheet, rounded down. If absent with no `frame_rate`, the sheet plays once in a life.
  std::optional<Curve> frame{};
  Spread frame_rate = 0;                ///< Frames of the sheet for each frame of time; it loops.
  int trail = 0;                        ///< Frames of its path that each particle draws as a ribbon.
  Curve trail_width{{0, 1}, {1, 0}};    ///< Share of the size, from the head at 0 to the tail at 1.
  Curve trail_alpha{{0, 255}, {1, 0}};  ///< Multiplies the alpha, likewise.
  bool ribbon = false;                  ///< Draws one ribbon through the particles, in place of them.
  bool textured = false;  ///< The whole image is stretched along a ribbon or trail, +x at the head.
  std::optional<float> texture_length{};  ///< The same, but it repeats each so many pixels.
  float texture_scroll = 0;  ///< The same, and it runs toward the tail by so many images a frame.
  /// Not drawn, but bends what is behind it like glass, by up to so many pixels.
  float distort = 0;
  bool light = false;  ///< Not drawn, but lights the darkness of World::set_ambient.
  Blend blend{};
  float z = 0;        ///< Added to the emitter's.
  bool snap = false;  ///< Draws at whole pixels, which is fastest.

  // Play.

  /// If absent, particles bounce off the emitter's own obstacles and pass through those of the World.
  std::optional<Response> collision{};
  Spread bounce = 0.5F;  ///< Share of the speed into an obstacle that comes back out, in [0, 1].
  float grip = 0;        ///< Share of the speed along an obstacle that each touch takes, in [0, 1].
  float hit_radius = 0;  ///< Pixels around its centre with which a particle touches things.
  std::optional<Effect> on_birth{};  ///< Emitted by each particle from its birth until its death.
  std::optional<Effect> on_hit{};    ///< Burst at each hit.
  std::optional<Effect> on_death{};  ///< Burst at each death.

  /// Effects that play as one, the first at the back. Any other field that is set is applied to them all.
  std::vector<Effect> layers{};
};

}  // namespace kagari
