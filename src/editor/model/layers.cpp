#include "editor/model/layers.hpp"

#include <algorithm>

#include "kagari/particles/effect_def.hpp"

namespace kagari::editor {
namespace {

Layers::iterator place(Layers& layers, std::size_t index) {
  return layers.begin() + static_cast<std::ptrdiff_t>(index);
}

void append(Layers& layers, const Effect& effect, std::size_t depth, std::string_view trigger) {
  for (const Effect& layer : effect.def().layers) append(layers, layer, depth, trigger);
  if (!effect.def().layers.empty()) return;

  Value without = Value::empty_table();
  for (const std::string_view name : triggers()) without.add(Value::of_text(std::string(name)), {});
  layers.push_back({effect_with(effect, without), depth, trigger});
  for (const std::string_view name : triggers()) {
    const Value inner = parameter_of(effect, name);
    if (inner.effect) append(layers, *inner.effect, depth + 1, name);
  }
}

/// The siblings from `first` up to `end` that have this trigger, as one effect, or nothing.
Value gather(const Layers& layers, std::size_t first, std::size_t end, std::string_view trigger) {
  Value list = Value::of_list({});
  for (std::size_t i = first; i < end; i = end_of(layers, i)) {
    if (layers[i].trigger != trigger) continue;
    Effect effect = layers[i].effect;
    if (const std::size_t last = end_of(layers, i); last > i + 1) {
      Value inner = Value::empty_table();
      for (const std::string_view name : triggers())
        inner.add(Value::of_text(std::string(name)), gather(layers, i + 1, last, name));
      effect = effect_with(effect, inner);
    }
    list.items.push_back(Value::of_effect(effect));
  }
  return list.items.empty() ? Value{} : Value::of_effect(effect_with(table_of("layers", list)));
}

}  // namespace

std::vector<std::string_view> triggers() {
  std::vector<std::string_view> names;
  for (const EffectParameter& parameter : effect_parameters()) {
    if (parameter.type == EffectParameter::Type::effect) names.push_back(parameter.name);
  }
  return names;
}

Layers layers_of(const Effect& effect) {
  Layers layers;
  append(layers, effect, 0, {});
  return layers;
}

Effect effect_of(const Layers& layers) { return gather(layers, 0, layers.size(), {}).effect.value(); }

Effect preview_of(const Layers& layers) {
  Layers shown = layers;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (!is_shown(layers, i))
      shown[i].effect = effect_with(layers[i].effect, table_of("alpha", Value::of_number(0)));
  }
  return effect_of(shown);
}

bool is_shown(const Layers& layers, std::size_t index) {
  return std::ranges::any_of(layers, &Layer::solo) ? layers[index].solo : !layers[index].muted;
}

std::size_t end_of(const Layers& layers, std::size_t index) {
  std::size_t end = index + 1;
  while (end < layers.size() && layers[end].depth > layers[index].depth) ++end;
  return end;
}

std::size_t sibling_of(const Layers& layers, std::size_t index, int direction) {
  const Layer& layer = layers[index];
  std::size_t other = direction > 0 ? end_of(layers, index) : index - 1;  // Wraps round before the first.
  while (direction < 0 && other < layers.size() && layers[other].depth > layer.depth) --other;
  const bool fits =
      other < layers.size() && layers[other].depth == layer.depth && layers[other].trigger == layer.trigger;
  return fits ? other : index;
}

std::size_t add_layers(Layers& layers, const Effect& effect) {
  const std::size_t first = layers.size();
  append(layers, effect, 0, {});
  return first;
}

std::size_t add_sub_emitter(Layers& layers, std::size_t parent, std::string_view trigger,
                            const Effect& effect) {
  const std::vector<std::string_view> order = triggers();
  const auto own = std::ranges::find(order, trigger);
  std::size_t index = parent + 1;
  while (index < end_of(layers, parent) && std::ranges::find(order, layers[index].trigger) <= own)
    index = end_of(layers, index);
  Layers added;
  append(added, effect, layers[parent].depth + 1, *own);
  layers.insert(place(layers, index), added.begin(), added.end());
  return index;
}

std::size_t duplicate_layer(Layers& layers, std::size_t index) {
  const std::size_t end = end_of(layers, index);
  const Layers copy(place(layers, index), place(layers, end));
  layers.insert(place(layers, end), copy.begin(), copy.end());
  return end;
}

std::size_t move_layer(Layers& layers, std::size_t index, int direction) {
  const std::size_t other = sibling_of(layers, index, direction);
  if (other == index) return index;
  const std::size_t first = std::min(index, other);
  const std::size_t second = std::max(index, other);
  const std::size_t end = end_of(layers, second);
  std::rotate(place(layers, first), place(layers, second), place(layers, end));
  return direction < 0 ? first : first + (end - second);
}

bool can_remove(const Layers& layers, std::size_t index) {
  return index > 0 || end_of(layers, 0) < layers.size();
}

std::size_t remove_layer(Layers& layers, std::size_t index) {
  if (can_remove(layers, index)) layers.erase(place(layers, index), place(layers, end_of(layers, index)));
  return std::min(index, layers.size() - 1);
}

Effect plain_layer(bool bursts) {
  return Effect({.life = {30, 50},
                 .count = bursts ? 12 : 0,
                 .speed = {1, 3},
                 .size = Curve{6, 10},
                 .alpha = {{0, 255}, {1, 0}},
                 .blend = blends::add});
}

}  // namespace kagari::editor
