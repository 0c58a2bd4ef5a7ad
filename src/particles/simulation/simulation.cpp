#include "particles/simulation/simulation.hpp"

#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/core/random.hpp"
#include "kagari/particles/world.hpp"

namespace kagari::particles {
namespace {

constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

std::size_t limit_of(const EffectDef& def) { return std::max(def.max_count, def.count); }

// Births that fall due evenly through a frame, given `credit` for the first and `amount` more in the frame.
// Returns the credit that is left.
double spread_births(double credit, double amount, Vec2 from, Vec2 to, Spawn& spawn) {
  // Ten tenths must make one, however they round.
  const double due = std::floor(credit + amount + 1e-9);
  spawn.count = due >= 1 ? static_cast<std::size_t>(std::min<double>(due, Emitter::max_burst)) : 0;
  if (spawn.count > 0) {
    const auto first = static_cast<float>(std::min((1 - credit) / amount, 1.0));
    spawn.age_step = static_cast<float>(std::min(1 / amount, 1.0));
    spawn.age = 1 - first;
    spawn.at = first == 1 ? to : from + (to - from) * first;
    spawn.at_step = (to - from) * spawn.age_step;
  }
  return credit + amount - due;
}

// Each layer gets one if there are enough, so that a small burst still shows them all.
std::vector<std::size_t> shares_of(std::span<const Layer> layers, std::optional<std::size_t> count) {
  std::vector<std::size_t> shares(layers.size());
  std::size_t roots = 0;
  std::size_t usual = 0;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (layers[i].node().depth > 0) continue;
    shares[i] = std::max<std::size_t>(layers[i].spec().birth.burst, 1);
    usual += shares[i];
    ++roots;
  }
  if (!count) return shares;
  const std::size_t least = *count >= roots && usual > roots ? 1 : 0;
  std::size_t left = *count - least * roots;
  std::size_t weight_left = usual - least * roots;
  for (std::size_t& share : shares) {
    if (share == 0) continue;
    const std::size_t weight = share - least;
    const std::size_t extra = weight == 0 ? 0 : (left * weight + weight_left / 2) / weight_left;
    share = least + extra;
    left -= extra;
    weight_left -= weight;
  }
  return shares;
}

}  // namespace

Simulation::Simulation(const Effect& effect, Vec2 velocity, std::uint64_t seed)
    : velocity_(velocity), effect_(effect), seed_(seed) {
  const std::vector<LayerNode>& nodes = CompiledEffect::of(effect).nodes;
  path_.keep(CompiledEffect::of(effect).path_steps);
  keeps_path_ = CompiledEffect::of(effect).path_steps > 0;
  Random streams(seed);
  layers_.reserve(nodes.size());
  for (const LayerNode& node : nodes) {
    layers_.emplace_back(node, streams.bits());
    has_sub_emitters_ = has_sub_emitters_ || node.depth > 0;
  }
}

Simulation::Simulation(const Effect& effect, const Simulation& other) : Simulation(effect, {}, other.seed_) {
  context_ = {other.context_.pose, other.context_.turn, other.context_.flip};
  context_.mirror = other.context_.mirror;
  if (other.context_.tip) set_tip(*other.context_.tip);
  mount_ = other.mount_;
  break_path();
}

std::size_t Simulation::bytes() const {
  std::size_t total = 0;
  for (const Layer& layer : layers_) total += layer.store().bytes();
  return total;
}

void Simulation::start(std::size_t& room) {
  running_ = true;
  elapsed_ = 0;
  accumulators_.assign(layers_.size(), {});
  break_path();
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const std::size_t first = layers_[i].size();
    if (layers_[i].node().depth == 0) add_counted(layers_[i], room);
    launch_from(i, first, room);
  }
  running_ = CompiledEffect::of(effect_).length > 0;
}

void Simulation::stop() {
  running_ = false;
  waiting_.clear();
}

void Simulation::clear(std::optional<std::size_t> spared) {
  stop();
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (spared != i) layers_[i].release();
  }
}

void Simulation::burst(std::optional<std::size_t> count, std::size_t& room) {
  const std::vector<std::size_t> shares = shares_of(layers_, count);
  std::size_t needed = 0;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (shares[i] > 0 && !layers_[i].expect_flip(context_.flip, room)) needed += layers_[i].store().bytes();
    const Store& store = layers_[i].store();
    const std::size_t size = store.size() + shares[i];
    if (size > store.capacity()) needed += store.bytes_for(size) - store.bytes();
  }
  if (needed > room) {
    throw Error("a burst needs " + std::to_string(needed >> 20U) + " MiB, and its World has " +
                std::to_string(room >> 20U) + " left of " + std::to_string(World::max_bytes >> 20U));
  }
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    const int delay = layers_[i].spec().def.delay;
    const std::size_t first = layers_[i].size();
    if (shares[i] > 0 && delay > 0) waiting_.push_back({context_.frame + delay, i, shares[i]});
    if (delay == 0) add_here(layers_[i], shares[i], no_limit, room);
    launch_from(i, first, room);
  }
}

void Simulation::advance(const Environment& environment) {
  ++context_.frame;
  velocity_ = context_.pose.at - last_place_ + (mount_.fraction - last_fraction_);
  last_fraction_ = mount_.fraction;
  path_start_ = std::exchange(last_place_, context_.pose.at);
  if (keeps_path_) path_.extend(context_.stance(), context_.strand);
  for (Layer& layer : layers_) layer.advance(context_, environment);
}

void Simulation::give_birth(const Environment& environment, float intensity, std::size_t& room) {
  if (running_) ++elapsed_;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    Layer& layer = layers_[i];
    const std::size_t first = layer.size();
    if (layer.node().trigger == Trigger::birth) {
      add_from_parents(layer, room);
    } else if (layer.node().trigger != Trigger::emitter) {
      add_triggered(layer, room);
    } else if (running_) {
      add_stream(i, intensity, room);
      add_counted(layer, room);
    }
    for (const WaitingBurst& burst : waiting_) {
      if (burst.layer == i && burst.frame == context_.frame) add_here(layer, burst.count, no_limit, room);
    }
    if (layer.size() == first) continue;
    launch_from(i, first, room);
    layer.collide_from(first, context_, environment);
  }
  std::erase_if(waiting_, [&](const WaitingBurst& burst) { return burst.frame == context_.frame; });
  if (running_ && elapsed_ >= CompiledEffect::of(effect_).length) running_ = false;
}

// Frames since the layer's delay ended.
std::int64_t Simulation::time_in_cycle(const EffectDef& def, std::int64_t elapsed) const {
  const std::int64_t cycle = def.duration ? def.delay + *def.duration : CompiledEffect::of(effect_).cycle;
  return (def.loop ? elapsed % cycle : elapsed) - def.delay;
}

void Simulation::add_here(Layer& layer, std::size_t count, std::size_t limit, std::size_t& room) {
  layer.add({count, context_.pose.at, velocity_, context_.flip}, context_, limit, room);
}

void Simulation::add_counted(Layer& layer, std::size_t& room) {
  const EffectDef& def = layer.spec().def;
  if (time_in_cycle(def, elapsed_) == 0) add_here(layer, def.count, limit_of(def), room);
}

double Simulation::rate_of(const LayerSpec& spec, std::int64_t time) const {
  if (!spec.birth.rate_curve) return spec.birth.rate;
  const EffectDef& def = spec.def;
  const float endless =
      def.loop ? static_cast<float>(CompiledEffect::of(effect_).cycle - def.delay) : def.life.max;
  const float share =
      (static_cast<float>(time) + 0.5F) / (def.duration ? static_cast<float>(*def.duration) : endless);
  return std::max(
      spec.birth.rate_curve->at(share, scramble(static_cast<std::uint32_t>(seed_) + context_.now())), 0.0F);
}

void Simulation::add_stream(std::size_t index, float intensity, std::size_t& room) {
  Layer& layer = layers_[index];
  const EffectDef& def = layer.spec().def;
  const std::int64_t time = time_in_cycle(def, elapsed_ - 1);
  if (time < 0 || (def.duration && time >= *def.duration)) return;

  const Vec2 to = context_.pose.at;
  const auto add = [&](double& credit, double amount) {
    Spawn spawn{.velocity = velocity_, .flip = context_.flip};
    credit = spread_births(credit, amount * intensity, def.local ? to : path_start_, to, spawn);
    layer.add(spawn, context_, def.max_count, room);
  };
  add(accumulators_[index].by_time, rate_of(layer.spec(), time));
  if (!def.spacing) return;
  float moved = length(velocity_);
  if ((context_.tip || def.offset != Vec2{}) && keeps_path_) {
    const auto moved_at = [&](float share) {
      return length(path_[0].to.point_of(layer.spec(), share) - path_[0].from.point_of(layer.spec(), share));
    };
    moved = std::max(moved_at(def.span.min), moved_at(def.span.max));
  }
  add(accumulators_[index].by_distance, double{moved} / (*def.spacing * context_.pose.scale));
}

// A parent keeps no credit: its age tells what it is owed by time, and chance rounds what it is by distance.
void Simulation::add_from_parents(Layer& layer, std::size_t& room) {
  const Layer& parent = layers_[layer.node().parent];
  const Store& store = parent.store();
  const EffectDef& def = layer.spec().def;
  const double rate = layer.spec().birth.rate;
  bool fits = rate > 0 || def.spacing;
  for (std::size_t i = 0; i < parent.size() && fits; ++i) {
    const float age = store.age(i, context_.now());
    const float lived = std::min(age, 1.0F);
    const bool stuck = store.bits(State::stuck, i) != 0;
    const Vec2 to = store.pair(State::x)[i];
    Spawn spawn{.velocity = stuck ? Vec2{} : store.pair(State::velocity_x)[i],
                .flip = parent.flip_of(i, context_),
                .tint = parent.color_of(i, context_.now())};
    const auto add = [&](double credit, double amount) {
      spread_births(credit, amount, to - spawn.velocity * lived, to, spawn);
      fits = fits && layer.add(spawn, context_, def.max_count, room);
    };
    const double owed = rate * (age - lived) + 1e-9;
    if (const std::optional<Track>& curve = layer.spec().birth.rate_curve) {
      const std::uint32_t seed = store.bits(State::seed, i) + context_.now();
      const float share = age * ticks_per_frame / std::max(store[State::life][i], 1.0F);
      add(unit_draw(seed, salt_of(Draw::shedding, 1)), std::max(curve->at(share, seed), 0.0F) * lived);
    } else if (rate > 0) {
      add(owed - std::floor(owed), rate * lived);
    }
    if (def.spacing) {
      add(unit_draw(store.bits(State::seed, i), salt_of(Draw::shedding) + context_.now()),
          double{length(spawn.velocity)} * lived / (*def.spacing * context_.pose.scale));
    }
  }
}

void Simulation::add_triggered(Layer& layer, std::size_t& room) {
  const Layer& parent = layers_[layer.node().parent];
  for (const Event& event : layer.node().trigger == Trigger::hit ? parent.hits() : parent.deaths()) {
    const Spawn spawn{layer.spec().birth.burst, event.position, event.velocity, event.flip, event.color};
    if (!layer.add(spawn, context_, limit_of(layer.spec().def), room)) return;
  }
}

void Simulation::launch_from(std::size_t index, std::size_t first, std::size_t& room) {
  Layer& parent = layers_[index];
  if (parent.size() == first) return;
  parent.launch_from(first, context_, path_);
  if (!parent.spec().def.on_birth) return;

  for (std::size_t child = index + 1; child < layers_.size(); ++child) {
    Layer& layer = layers_[child];
    if (layer.node().trigger != Trigger::birth || layer.node().parent != index) continue;
    const EffectDef& def = layer.spec().def;
    const std::size_t first_child = layer.size();
    for (std::size_t i = first; i < parent.size() && def.count > 0; ++i) {
      const Spawn spawn{static_cast<std::size_t>(def.count), parent.store().pair(State::x)[i],
                        parent.store().pair(State::velocity_x)[i], parent.flip_of(i, context_),
                        parent.color_of(i, context_.now())};
      if (!layer.add(spawn, context_, limit_of(def), room)) break;
    }
    launch_from(child, first_child, room);
  }
}

void Simulation::find_touching(const Terrain& terrain, bool remove, std::vector<Vec2>& found) {
  for (Layer& layer : layers_) layer.find_touching(terrain, context_, remove, found);
}

}  // namespace kagari::particles
