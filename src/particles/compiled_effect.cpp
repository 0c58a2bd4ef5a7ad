#include "particles/compiled_effect.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

#include "kagari/core/error.hpp"

namespace kagari::particles {
namespace {

void add_nodes(std::vector<LayerNode>& nodes, const Effect& effect, Trigger trigger) {
  const std::size_t first = nodes.size();
  for (LayerNode node : CompiledEffect::of(effect).nodes) {
    if (node.trigger == Trigger::emitter) {
      node.trigger = trigger;
    } else {
      node.parent += first;
    }
    if (trigger != Trigger::emitter) ++node.depth;
    nodes.push_back(node);
  }
}

std::size_t pixels_of(const Image& image) { return static_cast<std::size_t>(image.width()) * image.height(); }

void check_limits(const std::vector<LayerNode>& nodes) {
  if (nodes.size() > Effect::max_layers) {
    throw InvalidArgument("an effect may have " + std::to_string(Effect::max_layers) +
                          " layers and sub-emitters in all, not " + std::to_string(nodes.size()));
  }
  std::size_t pixels = 0;
  for (const LayerNode& node : nodes) {
    if (node.depth > Effect::max_sub_emitter_depth) {
      throw InvalidArgument("sub-emitters (on_birth, on_hit, on_death) may be nested only " +
                            std::to_string(Effect::max_sub_emitter_depth) + " deep");
    }
    const EffectDef& def = node.spec->def;
    const auto* shape = std::get_if<birth::Pixels>(&def.shape);
    pixels += pixels_of(def.image.image) + (shape != nullptr ? pixels_of(shape->image) : 0);
  }
  if (pixels > Effect::max_image_pixels) {
    throw InvalidArgument("an effect's images may have " + std::to_string(Effect::max_image_pixels) +
                          " pixels in all, not " + std::to_string(pixels));
  }
}

void work_out_timing(CompiledEffect& compiled) {
  constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();
  for (const LayerNode& node : compiled.nodes) {
    if (node.depth > 0) continue;
    const EffectDef& def = node.spec->def;
    const bool streams = node.spec->birth.rate > 0 || def.spacing;
    const bool endless = def.loop || (streams && !def.duration);
    const std::int64_t span = def.duration.value_or(static_cast<int>(std::ceil(def.life.max)));
    compiled.length = std::max(compiled.length, endless ? for_ever : def.delay + (streams ? span : 0));
    if (def.loop && !def.duration) compiled.cycle = std::max(compiled.cycle, def.delay + span);
    compiled.warm_up = std::max(compiled.warm_up, def.warm_up);
  }
}

void summarize(CompiledEffect& compiled) {
  compiled.bytes = sizeof(CompiledEffect);
  for (const LayerNode& node : compiled.nodes) {
    const EffectDef& def = node.spec->def;
    compiled.has_collision =
        compiled.has_collision || def.collision.value_or(Response::none) != Response::none;
    compiled.has_local = compiled.has_local || def.local;
    constexpr float longest_path = 1024;
    const float steps = def.ribbon ? std::min(def.life.max + 3, longest_path) : 1;
    if (node.depth == 0 && !def.local && (def.ribbon || def.offset != Vec2{}))
      compiled.path_steps = std::max(compiled.path_steps, static_cast<std::size_t>(steps));
    compiled.bytes += node.spec->bytes();
  }
}

}  // namespace

Effect CompiledEffect::make(EffectDef def, std::vector<std::string> warnings) {
  const auto compiled = std::make_shared<CompiledEffect>();
  compiled->def = std::move(def);
  compiled->warnings = std::move(warnings);
  const EffectDef& own = compiled->def;
  if (own.layers.empty()) compiled->nodes.push_back({&compiled->spec.emplace(own)});
  for (const Effect& layer : own.layers) add_nodes(compiled->nodes, layer, Trigger::emitter);
  if (own.on_birth) add_nodes(compiled->nodes, *own.on_birth, Trigger::birth);
  if (own.on_hit) add_nodes(compiled->nodes, *own.on_hit, Trigger::hit);
  if (own.on_death) add_nodes(compiled->nodes, *own.on_death, Trigger::death);
  check_limits(compiled->nodes);
  work_out_timing(*compiled);
  summarize(*compiled);

  Effect effect;
  effect.compiled_ = compiled;
  return effect;
}

}  // namespace kagari::particles
