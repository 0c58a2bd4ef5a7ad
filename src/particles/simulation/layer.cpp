#include "particles/simulation/layer.hpp"

#include <atomic>
#include <cmath>
#include <utility>

#include "particles/simulation/birth.hpp"
#include "particles/simulation/collider.hpp"
#include "particles/simulation/motion.hpp"
#include "particles/simulation/nearby.hpp"

namespace kagari::particles {
namespace {

void fill_bits(float* column, Slice slice, std::uint32_t bits) {
  std::fill(column + slice.begin, column + slice.end, std::bit_cast<float>(bits));
}

}  // namespace

Layer::Layer(const LayerNode& node, std::uint64_t stream)
    : node_(&node), spec_(node.spec), store_(node.spec->layout), stream_(stream) {}

Color Layer::color_of(std::size_t i, std::uint32_t now) const {
  if (!spec_->passes_color) return colors::white;
  const float time = store_.age(i, now) * ticks_per_frame / std::max(store_[State::life][i], 1.0F);
  const auto level = [&](const Track& track) {
    return static_cast<int>(
        std::lrint(std::clamp(track.at(time, store_.bits(State::seed, i)), 0.0F, 255.0F)));
  };
  const LookSpec& look = spec_->look;
  const Color own = Color::from_rgb(level(look.red), level(look.green), level(look.blue));
  return store_.has(State::tint) ? multiplied(own, Color{store_.bits(State::tint, i)}).with_alpha(255) : own;
}

void Layer::advance(const EmitterContext& context, const Environment& environment) {
  hits_.clear();
  deaths_.clear();
  if (size() == 0) {
    if (!scenery_.empty()) scenery_ = {};
    return;
  }
  own();

  const bool mirrored = context.pose.mirrored != mirrors(context);
  if (mirrored && !mirror_center_) mirror_center_ = context.pose.at;
  const EffectDef& def = spec_->def;
  const float scale = context.pose.scale;
  const double cycles = static_cast<double>(context.frame) * def.turbulence_change;
  const Collider collider(*this, context, environment, scenery_);
  const Ground last_ground = std::exchange(ground_, collider.ground());
  const Motion motion{
      .spec = *spec_,
      .frame = {turn_in(context).x_axis * scale, context.turn.y_axis * scale,
                def.offset == Vec2{} ? context.pose.at : context.stance().point_of(*spec_, 0)},
      .scale = scale,
      .mirrored = mirrored,
      .common_flip = common_flip(context),
      .mirror_center = mirror_center_.value_or(context.pose.at),
      .now = context.now(),
      .attractors = environment.attractors,
      .common_home = common_home_,
      .flow_seed = static_cast<std::uint32_t>(stream_ >> 16U),
      .flow_phase = static_cast<float>(cycles - static_cast<double>(static_cast<std::int64_t>(cycles))),
      .same_ground = ground_.revision != 0 && ground_ == last_ground};
  const bool keeps_hits = collider.active() && (environment.reports_hits || def.on_hit);
  const bool mortal =
      safe_steps_ == 0 || collider.kills() || !def.attractors.empty() || !environment.attractors.empty();
  safe_steps_ = std::max(safe_steps_ - 1, 0);

  const Slice everyone{0, size()};
  if (keeps_hits && hits_by_task_.size() < everyone.tasks()) hits_by_task_.resize(everyone.tasks());
  std::atomic<bool> any_dead{false};
  everyone.share([&](Slice slice, std::size_t task) {
    if (def.trail > 0) {
      const Pair slot = store_.path(context.frame % def.trail);
      std::copy_n(store_[State::x] + slice.begin, slice.size(), slot.x + slice.begin);
      std::copy_n(store_[State::y] + slice.begin, slice.size(), slot.y + slice.begin);
      if (store_.has(State::depth)) {
        std::copy_n(store_[State::depth] + slice.begin, slice.size(),
                    store_.path_depth(context.frame % def.trail) + slice.begin);
      }
    }
    if (collider.carries()) collider.carry(slice);
    move(motion, store_, slice);
    if (collider.active()) collider.collide(slice, keeps_hits ? &hits_by_task_[task] : nullptr);
    if (mortal && store_.mark_dead(slice, context.now())) any_dead.store(true, std::memory_order_relaxed);
  });
  if (keeps_hits) collect_hits(everyone.tasks());
  if (any_dead) remove_dead(context, environment);
}

void Layer::collect_hits(std::size_t tasks) {
  for (std::vector<Event>& part : std::span(hits_by_task_).first(tasks)) {
    hits_.insert(hits_.end(), part.begin(), part.end());
    part.clear();
  }
}

void Layer::remove_dead(const EmitterContext& context, const Environment& environment) {
  if (spec_->def.on_death || (environment.reports_deaths && node_->depth == 0)) {
    for (std::size_t i = store_.next_dead(0); i < size(); i = store_.next_dead(i + 1))
      deaths_.push_back({store_.pair(State::x)[i], store_.pair(State::velocity_x)[i],
                         color_of(i, context.now()), flip_of(i, context)});
  }
  store_.remove_dead();
}

void Layer::release() {
  store_ = Store(spec_->layout);
  scenery_ = {};
  hits_ = std::vector<Event>();
  deaths_ = std::vector<Event>();
  hits_by_task_.clear();
}

bool Layer::expect_flip(Vec2 flip, std::size_t& room) {
  const bool matters = !spec_->def.local && (spec_->chiral || node_->depth > 0);
  if (flip == unflipped || !matters || store_.has(State::flip_x)) return true;
  return store_.add_pair(State::flip_x, unflipped, room);
}

void Layer::place(Spawn& spawn, const EmitterContext& context) const {
  const bool is_root = node_->depth == 0;
  if (spec_->def.offset != Vec2{}) {
    const Vec2 offset = context.stance().offset_of(*spec_);
    // The emitter may have flipped since the parent was born.
    const Vec2 now = flipped(context.flip, context.mirror);
    spawn.at += is_root ? offset : Vec2{offset.x * now.x * spawn.flip.x, offset.y * now.y * spawn.flip.y};
  }
  spawn.flip = flipped(spawn.flip, is_root ? mirrors(context) : spec_->def.mirror);
}

bool Layer::add(Spawn spawn, const EmitterContext& context, std::size_t limit, std::size_t& room) {
  const BirthSpec& birth = spec_->birth;
  if (spawn.count == 0) return true;
  if (size() >= limit || (std::holds_alternative<birth::Pixels>(spec_->def.shape) && birth.pixel_x.empty()))
    return false;
  place(spawn, context);
  if (!expect_flip(spawn.flip, room)) return false;
  const std::size_t wanted = std::min(size() + spawn.count, limit);
  store_.reserve(wanted, room);
  own();
  const Slice added{size(), std::min(wanted, store_.capacity())};
  if (added.size() == 0) return false;
  const int safe_steps = std::max(static_cast<int>(birth.life.floor) - 1, 0);
  safe_steps_ = size() == 0 ? safe_steps : std::min(safe_steps_, safe_steps);
  const bool same_home = (size() == 0 || common_home_ == spawn.at) && spawn.at_step == Vec2{};
  common_home_ = same_home ? std::optional(spawn.at) : std::nullopt;
  store_.resize(added.end);

  const Pair positions = store_.pair(State::x);
  const Pair velocities = store_.pair(State::velocity_x);
  float* born = store_[State::born];
  float* slots = store_[State::life];
  const auto gaps = static_cast<float>(birth.closed ? spawn.count : spawn.count - 1);
  for (std::size_t i = added.begin; i < added.end; ++i) {
    const auto nth = static_cast<float>(static_cast<int>(i - added.begin));
    const int ticks = static_cast<int>(std::lrint((spawn.age - spawn.age_step * nth) * ticks_per_frame));
    positions.set(i, spawn.at + spawn.at_step * nth);
    velocities.set(i, woken(spawn.velocity));
    born[i] = std::bit_cast<float>(context.now() - std::clamp(ticks, 0, ticks_per_frame - 1));
    slots[i] = gaps > 0 ? nth / gaps : 0.5F;
  }
  const Color tint = spec_->def.inherit_color ? spawn.tint : colors::white;
  if (store_.has(State::tint)) fill_bits(store_[State::tint], added, tint.argb);
  if (store_.has(State::strand)) fill_bits(store_[State::strand], added, context.strand);
  for (std::size_t i = added.begin; i < added.end && store_.has(State::flip_x); ++i)
    store_.pair(State::flip_x).set(i, spawn.flip);
  for (std::size_t i = added.begin; i < added.end && !birth.pixel_x.empty(); ++i) {
    const std::size_t pixel =
        (stream_ % birth.pixel_x.size() + births_ + (i - added.begin)) % birth.pixel_x.size();
    slots[i] = static_cast<float>(pixel);
    if (store_.has(State::tint))
      store_[State::tint][i] = std::bit_cast<float>(multiplied(tint, birth.pixel_colors[pixel]).argb);
  }
  births_ += static_cast<std::uint32_t>(added.size());
  return added.size() == spawn.count;
}

void Layer::launch_from(std::size_t first, const EmitterContext& context, const Path& path) {
  Launch newborn{.spec = *spec_,
                 .turn = turn_in(context),
                 .flip = flipped(context.flip, mirrors(context)),
                 .has_parent = node_->depth > 0,
                 .scale = context.pose.scale,
                 .now = context.now(),
                 .stream = stream_,
                 .serial = births_ - static_cast<std::uint32_t>(size())};
  if (node_->depth == 0 && context.tip) newborn.reach = context.stance().reach;
  if (node_->depth == 0 && path.size() > 0 && !spec_->def.local) {
    const Path::Step& step = path[0];
    newborn.slip = step.from.offset_of(*spec_) - step.to.offset_of(*spec_);
    newborn.reach_slip = step.from.reach - step.to.reach;
  }
  Slice{first, size()}.share([&](Slice slice, std::size_t /*task*/) { launch(newborn, store_, slice); });
}

void Layer::collide_from(std::size_t first, const EmitterContext& context, const Environment& environment) {
  const Collider collider(*this, context, environment, scenery_);
  if (collider.carries()) collider.carry({0, first});
  if (!collider.active()) return;
  collider.collide({first, size()}, environment.reports_hits || spec_->def.on_hit ? &hits_ : nullptr);
  const Slice newborn{first / Store::group * Store::group, size()};
  if (!collider.kills() || !store_.mark_dead(newborn, context.now())) return;
  store_.mark_dead({0, newborn.begin}, context.now());
  remove_dead(context, environment);
}

void Layer::find_touching(const Terrain& terrain, const EmitterContext& context, bool remove,
                          std::vector<Vec2>& found) {
  if (size() == 0 || spec_->def.collision == Response::none) return;
  const float radius = spec_->def.hit_radius * context.pose.scale;
  const std::size_t before = found.size();
  if (remove) own();
  const std::array terrains{&terrain};
  each_nearby({terrains, radius}, store_, {0, size()}, [&](std::size_t i) {
    const Vec2 position = store_.pair(State::x)[i];
    if (!terrain.touches(position, radius)) return;
    found.push_back(position);
    if (remove) store_[State::life][i] = 0;
  });
  if (remove && found.size() > before && store_.mark_dead({0, size()}, context.now())) store_.remove_dead();
}

}  // namespace kagari::particles
