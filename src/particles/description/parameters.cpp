#include "particles/description/parameters.hpp"

#include <utility>

#include "particles/compiled_effect.hpp"
#include "particles/description/parameter_table.hpp"

namespace kagari {
namespace particles {
namespace {

using Kind = Value::Kind;
using Entries = std::vector<std::optional<Field>>;

const std::vector<std::string>& parameter_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list;
    for (const Parameter& each : parameter_table()) list.emplace_back(each.about.name);
    return list;
  }();
  return names;
}

Effect read_effect(const Field& field) {
  if (field.value.effect) return *field.value.effect;
  if (field.is(Kind::table)) return changed({}, field.value, field.source);
  if (!field.is(Kind::text)) field.wrong_type("an effect or the name of a preset");
  const std::vector<std::string> names = Effect::preset_names();
  return Effect::preset(names[choose(field.value, names, "preset")]);
}

Effect compile(EffectDef def, int line) {
  try {
    return CompiledEffect::make(std::move(def));
  } catch (const InvalidArgument& error) {
    throw ParameterError(line, error.what());
  }
}

Effect changed_layer(EffectDef def, const Entries& entries, int line) {
  const std::span<const Parameter> table = parameter_table();
  for (std::size_t i = 0; i + 1 < table.size(); ++i) {
    if (const auto& entry = entries[i]) table[i].read(entry->within(table[i].limits), def);
  }
  if (const auto& life = entries.front(); life && def.life.max == 0) life->wrong_value("more than 0");
  return compile(std::move(def), line);
}

}  // namespace

void read(const Field& field, std::optional<Effect>& effect) { effect = read_effect(field); }
Value write(const Effect& effect) { return Value::of_effect(effect); }

void read(const Field& field, std::vector<Effect>& layers) {
  if (!field.is(Kind::list)) field.wrong_type("a list of effects");
  layers.clear();
  for (std::size_t i = 0; i < field.value.items.size(); ++i) {
    const Effect effect = read_effect(field.item(i));
    const std::vector<Effect>& inner = effect.def().layers;
    if (inner.empty()) layers.push_back(effect);
    layers.insert(layers.end(), inner.begin(), inner.end());
    if (layers.size() > Effect::max_layers)
      field.wrong_value("at most " + std::to_string(Effect::max_layers));
  }
}

Value write(const std::vector<Effect>& layers) {
  Value list = Value::of_list({});
  for (const Effect& layer : layers) list.items.push_back(Value::of_effect(layer));
  return list;
}

const EffectDef& default_def() {
  static const EffectDef def;
  return def;
}

Effect changed(const EffectDef& base, const Value& table, Source& source) {
  const Entries entries = Field{table, "", {}, source}.entries(parameter_names());
  EffectDef group{.layers = base.layers};
  if (const auto& layers = entries.back()) parameter_table().back().read(*layers, group);
  if (group.layers.empty()) return changed_layer(base.layers.empty() ? base : group, entries, table.line);

  if (table.keys.size() > (entries.back() ? 1U : 0U)) {
    for (Effect& layer : group.layers) layer = changed_layer(layer.def(), entries, table.line);
  }
  return group.layers.size() == 1 ? group.layers[0] : compile(std::move(group), table.line);
}

Value describe(const EffectDef& def) {
  Value table = Value::empty_table();
  for (const Parameter& each : parameter_table()) {
    Value value = each.write(def);
    if (value != each.write(default_def()))
      table.add(Value::of_text(std::string(each.about.name)), std::move(value));
  }
  return table;
}

}  // namespace particles

namespace {

// A value that was put together by hand may lack parts that its kind promises.
void check_form(const ParameterValue& value, int depth) {
  using Kind = ParameterValue::Kind;
  if (depth > ParameterValue::max_depth)
    throw ParameterError(
        value.line, "an effect may be nested only " + std::to_string(ParameterValue::max_depth) + " deep");
  if (value.keys.size() != (value.is(Kind::table) ? value.items.size() : 0))
    throw ParameterError(value.line, "a table must have one key for each item, and nothing else any");
  if (value.is(Kind::range) && value.items.size() != 2)
    throw ParameterError(value.line, "a range must have two ends");
  for (const ParameterValue& key : value.keys) check_form(key, depth + 1);
  for (const ParameterValue& item : value.items) check_form(item, depth + 1);
}

Effect changed_by(const EffectDef& base, const ParameterValue& table) {
  check_form(table, 0);
  if (!table.is(ParameterValue::Kind::table)) {
    throw ParameterError(table.line, "the parameters must be a table, not " + particles::show(table),
                         ParameterError::Fault::type);
  }
  particles::Source source;
  return particles::changed(base, table, source);
}

}  // namespace

std::span<const EffectParameter> effect_parameters() {
  static const std::vector<EffectParameter> all = [] {
    std::vector<EffectParameter> list;
    for (const particles::Parameter& each : particles::parameter_table()) list.push_back(each.about);
    return list;
  }();
  return all;
}

ParameterValue parameter_of(const Effect& effect, std::string_view name) {
  const std::size_t index = particles::choose(ParameterValue::of_text(std::string(name)),
                                              particles::parameter_names(), "parameter");
  return particles::parameter_table()[index].write(effect.def());
}

ParameterValue parameters_of(const Effect& effect) { return particles::describe(effect.def()); }
Effect effect_with(const ParameterValue& table) { return changed_by(particles::default_def(), table); }
Effect effect_with(const Effect& base, const ParameterValue& table) { return changed_by(base.def(), table); }

}  // namespace kagari
