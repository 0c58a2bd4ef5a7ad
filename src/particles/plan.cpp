#include "particles/plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari::particles {
namespace {

void add_roles(std::vector<Role>& roles, const Effect& effect, Trigger trigger) {
  const std::size_t first = roles.size();
  for (Role role : Plan::of(effect).roles) {
    if (role.trigger == Trigger::emitter) {
      role.trigger = trigger;
    } else {
      role.parent += first;
    }
    if (trigger != Trigger::emitter) ++role.depth;
    roles.push_back(role);
  }
}

std::size_t pixels_of(const Image& image) { return static_cast<std::size_t>(image.width()) * image.height(); }

void check_limits(const std::vector<Role>& roles) {
  if (roles.size() > Effect::max_layers) {
    throw InvalidArgument("an effect may have " + std::to_string(Effect::max_layers) +
                          " layers and sub-emitters in all, not " + std::to_string(roles.size()));
  }
  std::size_t pixels = 0;
  for (const Role& role : roles) {
    if (role.depth > Effect::max_sub_emitter_depth) {
      throw InvalidArgument("sub-emitters (on_birth, on_hit, on_death) may be nested only " +
                            std::to_string(Effect::max_sub_emitter_depth) + " deep");
    }
    const EffectDef& def = role.recipe->def;
    const auto* shape = std::get_if<birth::Pixels>(&def.shape);
    pixels += pixels_of(def.image.image) + (shape != nullptr ? pixels_of(shape->image) : 0);
  }
  if (pixels > Effect::max_image_pixels) {
    throw InvalidArgument("an effect's images may have " + std::to_string(Effect::max_image_pixels) +
                          " pixels in all, not " + std::to_string(pixels));
  }
}

void work_out_timing(Plan& plan) {
  constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();
  for (const Role& role : plan.roles) {
    if (role.depth > 0) continue;
    const EffectDef& def = role.recipe->def;
    const bool streams = role.recipe->birth.rate > 0 || def.spacing;
    const bool endless = def.loop || (streams && !def.duration);
    const std::int64_t span = def.duration.value_or(static_cast<int>(std::ceil(def.life.max)));
    plan.length = std::max(plan.length, endless ? for_ever : def.delay + (streams ? span : 0));
    if (def.loop && !def.duration) plan.cycle = std::max(plan.cycle, def.delay + span);
    plan.warm_up = std::max(plan.warm_up, def.warm_up);
  }
}

}  // namespace

Effect Plan::make(EffectDef def, std::vector<std::string> warnings) {
  const auto plan = std::make_shared<Plan>();
  plan->def = std::move(def);
  plan->warnings = std::move(warnings);
  const EffectDef& own = plan->def;
  if (own.layers.empty()) plan->roles.push_back({&plan->recipe.emplace(own)});
  for (const Effect& layer : own.layers) add_roles(plan->roles, layer, Trigger::emitter);
  if (own.on_birth) add_roles(plan->roles, *own.on_birth, Trigger::birth);
  if (own.on_hit) add_roles(plan->roles, *own.on_hit, Trigger::hit);
  if (own.on_death) add_roles(plan->roles, *own.on_death, Trigger::death);
  check_limits(plan->roles);
  work_out_timing(*plan);

  Effect effect;
  effect.plan_ = plan;
  return effect;
}

}  // namespace kagari::particles
