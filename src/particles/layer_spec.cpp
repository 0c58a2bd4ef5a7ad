#include "particles/layer_spec.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "kagari/core/random.hpp"
#include "kagari/particles/emitter.hpp"
#include "kagari/render/particle_batch.hpp"
#include "particles/drawing/pictures.hpp"

namespace kagari::particles {
namespace {

constexpr float built_in_size = 8;
// A built-in picture that lies along a ribbon is drawn far longer than its size.
constexpr float texture_size = 128;
// Perspective changes the size of a picture as small as this, but hardly its shape.
constexpr float speck_size = 12;

bool any_differs(std::initializer_list<const Track*> tracks) {
  return std::ranges::any_of(tracks, &Track::differs);
}
bool any_changes(std::initializer_list<const Track*> tracks) {
  return std::ranges::any_of(tracks, &Track::changes);
}
bool all_constant(std::initializer_list<const Track*> tracks) {
  return std::ranges::all_of(tracks, &Track::constant);
}
bool all_zero(std::initializer_list<const Track*> tracks) {
  return std::ranges::all_of(tracks, [](const Track* track) { return track->is(0); });
}
float largest(const Track& track) { return std::max(std::abs(track.floor), std::abs(track.ceiling)); }

void list_pixels(const birth::Pixels& shape, BirthSpec& birth) {
  const Image& image = shape.image;
  const int step = shape.step;
  Random random;
  for (int top = 0; top < image.height(); top += step) {
    for (int left = 0; left < image.width(); left += step) {
      const Rect cell = intersection({left, top, step, step}, image.bounds());
      const Color color = image.pixel(left + cell.width / 2, top + cell.height / 2);
      if (color.alpha() < 128) continue;
      birth.pixel_x.push_back(static_cast<float>(2 * left + cell.width - image.width()) / 2);
      birth.pixel_y.push_back(static_cast<float>(2 * top + cell.height - image.height()) / 2);
      birth.pixel_colors.push_back(shape.colored ? color : colors::white);
      const std::size_t other = random.bits() % birth.pixel_x.size();
      std::swap(birth.pixel_x.back(), birth.pixel_x[other]);
      std::swap(birth.pixel_y.back(), birth.pixel_y[other]);
      std::swap(birth.pixel_colors.back(), birth.pixel_colors[other]);
    }
  }
}

double mean_of(const Track& track) {
  constexpr int samples = 64;
  double sum = 0;
  for (int i = 0; i < samples; ++i) sum += track.at((static_cast<float>(i) + 0.5F) / samples, i);
  return sum / samples;
}

// Whether even spacing goes all the way round.
bool is_closed(const birth::Shape& shape, Spread angle) {
  if (const auto* arc = std::get_if<birth::Arc>(&shape)) return arc->angle.max - arc->angle.min >= 360;
  const auto* ellipse = std::get_if<birth::Ellipse>(&shape);
  return std::holds_alternative<birth::Ring>(shape) || (ellipse != nullptr && ellipse->edge) ||
         (angle.max - angle.min >= 360 && !std::holds_alternative<birth::Line>(shape));
}

BirthSpec birth_of(const EffectDef& def) {
  const Spread angle = def.angle.value_or(def.outward ? Spread(0) : Spread(0, 360));
  BirthSpec birth{.life = {def.life, Draw::life},
                  .angle = {angle, Draw::angle},
                  .speed = {def.speed, Draw::speed},
                  .distance = {def.distance, Draw::distance},
                  .inherit = {def.inherit, Draw::inherit},
                  .rate = def.rate.value_or(def.count > 0 || def.spacing ? 0 : 1).steady};
  birth.closed = is_closed(def.shape, angle);
  double mean_rate = birth.rate;
  if (def.rate && def.rate->curve) {
    birth.rate = birth.rate_curve.emplace(*def.rate->curve, Draw::rate).ceiling;
    mean_rate = mean_of(*birth.rate_curve);
  }

  const auto* pixels = std::get_if<birth::Pixels>(&def.shape);
  if (pixels != nullptr) list_pixels(*pixels, birth);
  const double alive_in_a_stream = (mean_rate > 0 ? mean_rate : 1) * (def.life.min + def.life.max) / 2;
  birth.burst =
      static_cast<std::size_t>(std::clamp<double>(std::round(alive_in_a_stream), 1, Emitter::max_burst));
  if (pixels != nullptr) birth.burst = birth.pixel_x.size();
  if (def.count > 0) birth.burst = def.count;
  return birth;
}

MotionSpec motion_of(const EffectDef& def) {
  MotionSpec motion{.gravity_x = {def.gravity.x, Draw::gravity_x},
                    .gravity_y = {def.gravity.y, Draw::gravity_y},
                    .wind = {def.wind, Draw::wind},
                    .friction = {def.friction, Draw::friction},
                    .radial = {def.radial, Draw::radial},
                    .tangential = {def.tangential, Draw::tangential},
                    .orbit = {def.orbit, Draw::orbit},
                    .turbulence = {def.turbulence, Draw::turbulence},
                    .spin = {def.spin, Draw::spin},
                    .bounce = {def.bounce, Draw::bounce}};
  motion.forced = !all_zero({&motion.gravity_x, &motion.gravity_y, &motion.wind, &motion.friction});
  motion.central = !all_zero({&motion.radial, &motion.tangential});
  motion.timed =
      any_changes({&motion.gravity_x, &motion.gravity_y, &motion.wind, &motion.friction, &motion.radial,
                   &motion.tangential, &motion.orbit, &motion.turbulence, &motion.spin});
  motion.resting_speed =
      1.5F * (largest(motion.gravity_x) + largest(motion.gravity_y) + largest(motion.wind));
  return motion;
}

void choose_image(const EffectDef& def, LookSpec& look) {
  const ParticleImage& picture = def.image;
  look.textured =
      (def.ribbon || def.trail > 0) && (def.textured || def.texture_length || def.texture_scroll != 0);
  const float widest = std::max(look.size.ceiling * look.scale.ceiling, look.textured ? texture_size : 0);
  const Image image = picture.image ? picture.image : built_in_picture(picture.name, widest).plain;
  const Rect cell{0, 0, image.width() / picture.columns, image.height() / picture.rows};
  look.frame_size = {static_cast<float>(cell.width), static_cast<float>(cell.height)};
  look.frames = picture.columns * picture.rows;
  // The border smooths edges between pixels, but would blur an image that is much enlarged.
  const bool bordered = !def.snap && !look.textured && widest <= 2 * look.frame_size.x;
  look.image = image;
  if (bordered) {
    look.image = picture.image ? with_clear_border(image, picture.columns, picture.rows)
                               : built_in_picture(picture.name, widest).bordered;
  }
  look.center = look.frame_size / 2 + (bordered ? Vec2{1, 1} : Vec2{});
  look.pivot =
      look.center + Vec2{(def.pivot.x - 0.5F) * look.frame_size.x, (def.pivot.y - 0.5F) * look.frame_size.y};
}

void separate_common(const EffectDef& def, LookSpec& look) {
  const auto* pixels = std::get_if<birth::Pixels>(&def.shape);
  const bool strips = def.trail > 0 || def.ribbon;
  look.faces = def.face || def.stretch > 0;
  const Plane plane = Plane::of(def);
  if (!def.upright && !look.faces) look.squash = plane.squash;
  const float longest = look.size.ceiling * look.scale.ceiling *
                        std::max(1.0F, look.aspect.ceiling * look.frame_size.y / look.frame_size.x);
  look.keystoned =
      look.squash != 1 && plane.nearing > 0 && (longest > speck_size || look.pivot != look.center);
  look.colored = strips || def.inherit_color || (pixels != nullptr && pixels->colored) ||
                 !all_constant({&look.red, &look.green, &look.blue});
  look.faded = !look.colored && !all_constant({&look.alpha, &look.color_alpha});
  look.turned = look.faces || !look.rotation.constant() || !Track(def.spin, Draw::spin).is(0);
  look.squashed = def.stretch > 0 || !look.aspect.constant() || !look.tumble.is(0);
  look.scaled = look.squashed || plane.nearing > 0 || !all_constant({&look.size, &look.scale});

  const auto byte = [](float level) { return static_cast<int>(std::lround(level)); };
  if (!look.colored) {
    look.common_color =
        Color::from_argb(look.faded ? 255 : byte(look.alpha.floor * look.color_alpha.floor / 255),
                         byte(look.red.floor), byte(look.green.floor), byte(look.blue.floor));
  }
  if (!look.turned) look.common_angle = look.rotation.floor;
  const float across = look.scaled ? 1 : look.size.floor * look.scale.floor / look.frame_size.x;
  look.common_scale = {across, look.squashed ? across : across * look.aspect.floor};
}

// Whether each frame is the same upside down, and with `sideways`, also from right to left.
bool is_symmetric(const Image& image, int columns, int rows, bool sideways) {
  const int width = image.width() / columns;
  const int height = image.height() / rows;
  for (int y = 0; y < height * rows; ++y) {
    const Color* row = image.row(y);
    const Color* opposite = image.row(y - y % height + height - 1 - y % height);
    if (!std::equal(row, row + image.width(), opposite)) return false;
    for (int left = 0; left < width * columns && sideways; left += width) {
      if (!std::equal(row + left, row + left + width / 2, std::reverse_iterator(row + left + width)))
        return false;
    }
  }
  return true;
}

LookSpec look_of(const EffectDef& def) {
  const ParticleImage& picture = def.image;
  const int frame_width = picture.image.width() / picture.columns;
  const auto frames = static_cast<float>(picture.columns * picture.rows);
  const bool loops = def.frame_rate.min != 0 || def.frame_rate.max != 0;
  const Curve own_size = picture.image ? static_cast<float>(frame_width) : built_in_size;
  LookSpec look{.size = {def.size.value_or(own_size), Draw::size, {0, 1e30F}},
                .scale = {def.scale, Draw::scale},
                .aspect = {def.aspect, Draw::aspect},
                .alpha = {def.alpha, Draw::alpha},
                .color_alpha = {def.color, Draw::color_alpha},
                .red = {def.color, Draw::red},
                .green = {def.color, Draw::green},
                .blue = {def.color, Draw::blue},
                .rotation = {def.rotation, Draw::rotation},
                .tumble = {def.tumble, Draw::tumble},
                .frame = {def.frame.value_or(loops ? Curve(0) : Curve{{0, 0}, {1, frames}}), Draw::frame},
                .frame_rate = {def.frame_rate, Draw::frame_rate},
                .trail_width = {def.trail_width, Draw::trail_width},
                .trail_alpha = {def.trail_alpha, Draw::trail_alpha}};
  choose_image(def, look);
  separate_common(def, look);
  look.chiral = !look.rotation.is(0) || look.pivot != look.center || !Track(def.spin, Draw::spin).is(0) ||
                !is_symmetric(look.image, picture.columns, picture.rows, !look.faces && !def.local);
  return look;
}

bool takes_color(const std::optional<Effect>& effect) {
  if (!effect) return false;
  const auto takes = [](const Effect& layer) { return layer.def().inherit_color; };
  return takes(*effect) || std::ranges::any_of(effect->def().layers, takes);
}

bool needs_seed(const LayerSpec& spec) {
  const MotionSpec& motion = spec.motion;
  const BirthSpec& birth = spec.birth;
  const LookSpec& look = spec.look;
  return spec.def.on_birth || !look.tumble.is(0) || (birth.speed.changes && birth.speed.differs) ||
         (birth.distance.changes && birth.distance.differs) ||
         any_differs({&motion.gravity_x, &motion.gravity_y,  &motion.wind,      &motion.friction,
                      &motion.radial,    &motion.tangential, &motion.orbit,     &motion.turbulence,
                      &motion.spin,      &motion.bounce,     &look.size,        &look.scale,
                      &look.aspect,      &look.alpha,        &look.color_alpha, &look.red,
                      &look.green,       &look.blue,         &look.rotation,    &look.frame,
                      &look.frame_rate,  &look.trail_width,  &look.trail_alpha});
}

}  // namespace

LayerSpec::LayerSpec(const EffectDef& layer)
    : def(layer),
      motion(motion_of(layer)),
      birth(birth_of(layer)),
      look(look_of(layer)),
      plane(Plane::of(layer)),
      passes_color(takes_color(layer.on_birth) || takes_color(layer.on_hit) || takes_color(layer.on_death)) {
  const auto* pixels = std::get_if<birth::Pixels>(&def.shape);
  const bool driven = birth.speed.changes || birth.distance.changes;
  motion.timed = motion.timed || driven;
  if (needs_seed(*this)) layout.add(State::seed);
  const bool tilted = def.tilt > 0;
  if (tilted) layout.add(State::depth, 2 + def.trail);
  if (tilted || driven || !all_zero({&motion.orbit, &motion.turbulence})) layout.add(State::free_x, 2);
  if (driven) layout.add(State::heading_x, 2);
  if (tilted || motion.central || !motion.orbit.is(0)) layout.add(State::home_x, 2);
  if (motion.spin.changes || (!motion.spin.is(0) && def.collision == Response::stick))
    layout.add(State::turned);
  if (def.inherit_color || (pixels != nullptr && pixels->colored)) layout.add(State::tint);
  if (def.collision == Response::stick) layout.add(State::stuck);
  if (def.ribbon) layout.add(State::strand);
  if (def.trail > 0) layout.add(State::path_x, 2 * def.trail);

  motion.ballistic = all_constant({&motion.gravity_x, &motion.gravity_y, &motion.wind, &motion.friction}) &&
                     def.attractors.empty() && !layout.has(State::free_x) && !layout.has(State::home_x) &&
                     !layout.has(State::turned) && !layout.has(State::stuck);
  chiral = look.chiral || !all_zero({&motion.tangential, &motion.orbit, &motion.turbulence}) ||
           def.on_birth || def.on_hit || def.on_death;
}

std::size_t LayerSpec::bytes() const {
  const auto of = [](const Image& image) { return image ? image.pixmap()->bytes() : 0; };
  std::size_t total = sizeof(LayerSpec) + sizeof(EffectDef) + of(def.image.image);
  if (def.image.image && look.image.pixmap() != def.image.image.pixmap()) total += of(look.image);
  if (const auto* pixels = std::get_if<birth::Pixels>(&def.shape))
    total += of(pixels->image) + birth.pixel_x.capacity() * (2 * sizeof(float) + sizeof(Color));
  return total;
}

}  // namespace kagari::particles
