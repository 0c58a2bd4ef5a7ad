#include "particles/description/parameter_table.hpp"

#include <array>
#include <type_traits>

#include "kagari/particles/emitter.hpp"
#include "particles/layer_spec.hpp"

namespace kagari::particles {
namespace {

using Group = EffectParameter::Group;
using Type = EffectParameter::Type;

constexpr Type type_of(const bool* /*field*/) { return Type::flag; }
constexpr Type type_of(const int* /*field*/) { return Type::whole_number; }
constexpr Type type_of(const float* /*field*/) { return Type::number; }
constexpr Type type_of(const Vec2* /*field*/) { return Type::point; }
constexpr Type type_of(const Rate* /*field*/) { return Type::curve; }
constexpr Type type_of(const Spread* /*field*/) { return Type::range; }
constexpr Type type_of(const Curve* /*field*/) { return Type::curve; }
constexpr Type type_of(const ColorCurve* /*field*/) { return Type::color; }
constexpr Type type_of(const Gravity* /*field*/) { return Type::gravity; }
constexpr Type type_of(const birth::Shape* /*field*/) { return Type::shape; }
constexpr Type type_of(const ParticleImage* /*field*/) { return Type::image; }
constexpr Type type_of(const std::vector<Attractor>* /*field*/) { return Type::attractors; }
constexpr Type type_of(const Blend* /*field*/) { return Type::blend; }
constexpr Type type_of(const Response* /*field*/) { return Type::response; }
constexpr Type type_of(const Effect* /*field*/) { return Type::effect; }
constexpr Type type_of(const std::vector<Effect>* /*field*/) { return Type::effects; }

template <typename T>
struct Held {
  using Type = T;
};
template <typename T>
struct Held<std::optional<T>> {
  using Type = T;
};

template <auto Member>
constexpr Parameter parameter(const char* name, Group group, const char* unit, Limits limits,
                              const char* help) {
  using Declared = std::remove_reference_t<decltype(std::declval<EffectDef&>().*Member)>;
  using Bare = typename Held<Declared>::Type;
  const auto read_member = [](const Field& field, EffectDef& def) {
    if (field.is(Value::Kind::nothing)) {
      def.*Member = default_def().*Member;
    } else {
      read(field, def.*Member);
    }
  };
  const Type type = type_of(static_cast<const Bare*>(nullptr));
  return {{name, group, type, !std::is_same_v<Declared, Bare>, unit, limits.least, limits.most, help},
          limits,
          read_member,
          [](const EffectDef& def) { return write(def.*Member); }};
}

constexpr Limits not_negative{0};
constexpr Limits share{0, 1};
constexpr Limits channel{0, 255};
constexpr Limits particle_count{0, Emitter::max_burst};

constexpr std::array parameters{
    parameter<&EffectDef::life>("life", Group::birth, "frames", not_negative, "How long a particle lives."),
    parameter<&EffectDef::count>("count", Group::birth, "particles", particle_count,
                                 "Born at once when emitting starts or loops, and in a burst."),
    parameter<&EffectDef::rate>("rate", Group::birth, "particles/frame", particle_count,
                                "Born in a stream. A curve runs over the duration."),
    parameter<&EffectDef::spacing>("spacing", Group::birth, "pixels", {0.01},
                                   "One birth for each so many that the emitter moves."),
    parameter<&EffectDef::delay>("delay", Group::birth, "frames", not_negative,
                                 "Before births start, in each loop and in a burst."),
    parameter<&EffectDef::duration>("duration", Group::birth, "frames", {1},
                                    "How long the stream goes on; for ever if not given."),
    parameter<&EffectDef::loop>("loop", Group::birth, "", {},
                                "Starts again after the duration, or after the longest life."),
    parameter<&EffectDef::warm_up>("warm_up", Group::birth, "frames", {0, 3600},
                                   "Have already passed when emitting starts."),
    parameter<&EffectDef::max_count>("max_count", Group::birth, "particles", particle_count,
                                     "While this many are alive, only bursts add more."),
    parameter<&EffectDef::shape>("shape", Group::birth, "pixels", {}, "Where particles are born."),
    parameter<&EffectDef::offset>("offset", Group::birth, "pixels", {},
                                  "Moves the layer away from its emitter."),
    parameter<&EffectDef::span>("span", Group::birth, "share", {-10, 10},
                                "Where between an emitter and its second point they are born."),
    parameter<&EffectDef::tilt>("tilt", Group::birth, "degrees", {0, 89},
                                "Leans the layer back, so that it lies on the ground."),
    parameter<&EffectDef::perspective>("perspective", Group::birth, "pixels", not_negative,
                                       "From the viewer to a tilted layer: less is stronger, and 0 is none."),
    parameter<&EffectDef::mirror>("mirror", Group::birth, "", {}, "Flips the layer left for right."),
    parameter<&EffectDef::angle>("angle", Group::birth, "degrees", {},
                                 "The heading at birth, clockwise from the right."),
    parameter<&EffectDef::outward>("outward", Group::birth, "", {},
                                   "The angle counts from the direction away from the emitter."),
    parameter<&EffectDef::even>("even", Group::birth, "", {}, "Those born together are spaced evenly."),
    parameter<&EffectDef::speed>("speed", Group::birth, "pixels/frame", {},
                                 "Along the heading. A curve drives the particle all its life."),
    parameter<&EffectDef::distance>("distance", Group::birth, "pixels", {},
                                    "Along the heading, from the place of birth."),
    parameter<&EffectDef::inherit>("inherit", Group::birth, "share", {-100, 100},
                                   "Of the velocity of the emitter, or of the parent particle."),
    parameter<&EffectDef::gravity>("gravity", Group::motion, "pixels/frame²", {},
                                   "A force downward, or in any direction."),
    parameter<&EffectDef::wind>("wind", Group::motion, "pixels/frame²", {}, "A force to the right."),
    parameter<&EffectDef::friction>("friction", Group::motion, "share", share,
                                    "Of the velocity, lost each frame."),
    parameter<&EffectDef::radial>("radial", Group::motion, "pixels/frame²", {},
                                  "A force away from where the emitter was at birth."),
    parameter<&EffectDef::tangential>("tangential", Group::motion, "pixels/frame²", {},
                                      "A force clockwise around where the emitter was at birth."),
    parameter<&EffectDef::orbit>("orbit", Group::motion, "degrees/frame", {},
                                 "Carries the particle around where the emitter was at birth."),
    parameter<&EffectDef::attractors>("attractors", Group::motion, "", {},
                                      "Points that pull particles, or whirl them around."),
    parameter<&EffectDef::turbulence>("turbulence", Group::motion, "pixels/frame", {},
                                      "The usual speed of a swirling flow."),
    parameter<&EffectDef::turbulence_size>("turbulence_size", Group::motion, "pixels", {1},
                                           "Across one swirl."),
    parameter<&EffectDef::turbulence_change>("turbulence_change", Group::motion, "cycles/frame", share,
                                             "How fast the flow changes."),
    parameter<&EffectDef::local>("local", Group::motion, "", {},
                                 "Living particles move, turn and scale with the emitter."),
    parameter<&EffectDef::size>("size", Group::look, "pixels", {0, Limits::huge, true},
                                "Across the particle."),
    parameter<&EffectDef::scale>("scale", Group::look, "times", not_negative, "Multiplies the size."),
    parameter<&EffectDef::aspect>("aspect", Group::look, "times", not_negative,
                                  "Multiplies the height alone."),
    parameter<&EffectDef::color>("color", Group::look, "", {}, "Multiplies the image."),
    parameter<&EffectDef::alpha>("alpha", Group::look, "", channel, "From clear at 0 to opaque at 255."),
    parameter<&EffectDef::inherit_color>("inherit_color", Group::look, "", {},
                                         "Also multiplies by the colour of the parent particle."),
    parameter<&EffectDef::rotation>("rotation", Group::look, "degrees", {}, "Turns the image clockwise."),
    parameter<&EffectDef::pivot>("pivot", Group::look, "share", {-10, 10},
                                 "The point of the image that it turns and grows about."),
    parameter<&EffectDef::upright>("upright", Group::look, "", {},
                                   "The images stand up, though the layer is tilted."),
    parameter<&EffectDef::spin>("spin", Group::look, "degrees/frame", {}, "Keeps turning the image."),
    parameter<&EffectDef::tumble>("tumble", Group::look, "degrees/frame", {},
                                  "Turns the image over, like falling paper."),
    parameter<&EffectDef::face>("face", Group::look, "", {},
                                "Turns the image's right side along the velocity."),
    parameter<&EffectDef::stretch>("stretch", Group::look, "frames", {0, 1000},
                                   "Lengthens the image backward by so much of its travel."),
    parameter<&EffectDef::frame>("frame", Group::look, "", not_negative,
                                 "Which frame of the sheet shows, from 0."),
    parameter<&EffectDef::frame_rate>("frame_rate", Group::look, "images/frame", {-100, 100},
                                      "Plays the sheet in a loop."),
    parameter<&EffectDef::trail>("trail", Group::look, "frames", {0, max_trail},
                                 "Each particle draws so much of its path as a ribbon."),
    parameter<&EffectDef::trail_width>("trail_width", Group::look, "share", not_negative,
                                       "Of the size, from the head of the trail to its tail."),
    parameter<&EffectDef::trail_alpha>("trail_alpha", Group::look, "", channel,
                                       "From the head of the trail to its tail."),
    parameter<&EffectDef::ribbon>("ribbon", Group::look, "", {},
                                  "Draws one ribbon through the particles, in place of them."),
    parameter<&EffectDef::textured>("textured", Group::look, "", {},
                                    "Stretches the whole image along a ribbon or trail."),
    parameter<&EffectDef::texture_length>("texture_length", Group::look, "pixels", {1},
                                          "Repeats the image along a ribbon or trail."),
    parameter<&EffectDef::texture_scroll>("texture_scroll", Group::look, "images/frame", {-1, 1},
                                          "Runs the image toward the tail of a ribbon or trail."),
    parameter<&EffectDef::distort>("distort", Group::look, "pixels", {0, 256},
                                   "Bends what is behind it like glass, in place of being drawn."),
    parameter<&EffectDef::light>("light", Group::look, "", {},
                                 "Lights the ambient darkness, in place of being drawn."),
    parameter<&EffectDef::blend>("blend", Group::look, "", {},
                                 "How a particle mixes with what is behind it."),
    parameter<&EffectDef::z>("z", Group::look, "", {-1e9, 1e9},
                             "Its depth among sprites, added to the emitter's."),
    parameter<&EffectDef::snap>("snap", Group::look, "", {}, "Draws at whole pixels, for pixel art."),
    parameter<&EffectDef::image>("image", Group::look, "", {},
                                 "A built-in picture, an image, or a sheet of frames."),
    parameter<&EffectDef::collision>("collision", Group::play, "", {},
                                     "What a particle does at an obstacle."),
    parameter<&EffectDef::bounce>("bounce", Group::play, "share", share,
                                  "Of the speed into an obstacle, that comes back out."),
    parameter<&EffectDef::grip>("grip", Group::play, "share", share,
                                "Of the speed along an obstacle, that each touch takes."),
    parameter<&EffectDef::hit_radius>("hit_radius", Group::play, "pixels", {0, 256},
                                      "Around its centre, with which a particle touches things."),
    parameter<&EffectDef::on_birth>("on_birth", Group::play, "", {},
                                    "Emitted by each particle for all its life."),
    parameter<&EffectDef::on_hit>("on_hit", Group::play, "", {}, "Burst at each hit."),
    parameter<&EffectDef::on_death>("on_death", Group::play, "", {}, "Burst at each death."),
    parameter<&EffectDef::layers>("layers", Group::play, "", {},
                                  "Effects that play as one, the first at the back."),
};

}  // namespace

std::span<const Parameter> parameter_table() { return parameters; }

}  // namespace kagari::particles
