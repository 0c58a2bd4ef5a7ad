#include "particles/description/parameters.hpp"

#include <array>
#include <utility>

#include "kagari/particles/emitter.hpp"
#include "particles/plan.hpp"

namespace kagari::particles {
namespace {

using Kind = Value::Kind;
using particles::read;
using particles::write;

Effect read_effect(const Field& field) {
  if (field.value.effect) return *field.value.effect;
  if (field.is(Kind::table)) return changed({}, field.value, field.source);
  if (!field.is(Kind::text)) field.wrong_type("an effect or the name of a preset");
  const std::vector<std::string> names = Effect::preset_names();
  return Effect::preset(names[choose(field.value, names, "preset")]);
}

void read(const Field& field, std::optional<Effect>& effect) { effect = read_effect(field); }
Value write(const std::optional<Effect>& effect) { return effect ? Value::of_effect(*effect) : Value{}; }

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

const EffectDef& defaults() {
  static const EffectDef def;
  return def;
}

struct Parameter {
  const char* name;
  Limits limits;
  void (*read)(const Field&, EffectDef&);
  Value (*write)(const EffectDef&);
};

template <auto Member>
constexpr Parameter parameter(const char* name, Limits limits = {}) {
  const auto read_member = [](const Field& field, EffectDef& def) {
    if (field.is(Kind::nothing)) {
      def.*Member = defaults().*Member;
    } else {
      read(field, def.*Member);
    }
  };
  return {name, limits, read_member, [](const EffectDef& def) { return write(def.*Member); }};
}

constexpr Limits not_negative{0};
constexpr Limits share{0, 1};
constexpr Limits channel{0, 255};
constexpr Limits particle_count{0, Emitter::max_burst};

constexpr std::array parameters{
    parameter<&EffectDef::life>("life", not_negative),
    parameter<&EffectDef::count>("count", particle_count),
    parameter<&EffectDef::rate>("rate", particle_count),
    parameter<&EffectDef::spacing>("spacing", {0.01}),
    parameter<&EffectDef::delay>("delay", not_negative),
    parameter<&EffectDef::duration>("duration", {1}),
    parameter<&EffectDef::loop>("loop"),
    parameter<&EffectDef::warm_up>("warm_up", {0, 3600}),
    parameter<&EffectDef::max_count>("max_count", particle_count),
    parameter<&EffectDef::shape>("shape"),
    parameter<&EffectDef::angle>("angle"),
    parameter<&EffectDef::outward>("outward"),
    parameter<&EffectDef::even>("even"),
    parameter<&EffectDef::speed>("speed"),
    parameter<&EffectDef::distance>("distance"),
    parameter<&EffectDef::inherit>("inherit", {-100, 100}),
    parameter<&EffectDef::gravity>("gravity"),
    parameter<&EffectDef::wind>("wind"),
    parameter<&EffectDef::friction>("friction", share),
    parameter<&EffectDef::radial>("radial"),
    parameter<&EffectDef::tangential>("tangential"),
    parameter<&EffectDef::orbit>("orbit"),
    parameter<&EffectDef::attractors>("attractors"),
    parameter<&EffectDef::turbulence>("turbulence"),
    parameter<&EffectDef::turbulence_size>("turbulence_size", {1}),
    parameter<&EffectDef::turbulence_change>("turbulence_change", share),
    parameter<&EffectDef::local>("local"),
    parameter<&EffectDef::size>("size", {0, Limits::huge, true}),
    parameter<&EffectDef::scale>("scale", not_negative),
    parameter<&EffectDef::aspect>("aspect", not_negative),
    parameter<&EffectDef::color>("color"),
    parameter<&EffectDef::alpha>("alpha", channel),
    parameter<&EffectDef::inherit_color>("inherit_color"),
    parameter<&EffectDef::rotation>("rotation"),
    parameter<&EffectDef::spin>("spin"),
    parameter<&EffectDef::tumble>("tumble"),
    parameter<&EffectDef::face>("face"),
    parameter<&EffectDef::stretch>("stretch", {0, 1000}),
    parameter<&EffectDef::frame>("frame", not_negative),
    parameter<&EffectDef::frame_rate>("frame_rate", {-100, 100}),
    parameter<&EffectDef::trail>("trail", {0, max_trail}),
    parameter<&EffectDef::trail_width>("trail_width", not_negative),
    parameter<&EffectDef::trail_alpha>("trail_alpha", channel),
    parameter<&EffectDef::ribbon>("ribbon"),
    parameter<&EffectDef::blend>("blend"),
    parameter<&EffectDef::z>("z", {-1e9, 1e9}),
    parameter<&EffectDef::snap>("snap"),
    parameter<&EffectDef::image>("image"),
    parameter<&EffectDef::collision>("collision"),
    parameter<&EffectDef::bounce>("bounce", share),
    parameter<&EffectDef::grip>("grip", share),
    parameter<&EffectDef::hit_radius>("hit_radius", {0, 256}),
    parameter<&EffectDef::on_birth>("on_birth"),
    parameter<&EffectDef::on_hit>("on_hit"),
    parameter<&EffectDef::on_death>("on_death"),
    parameter<&EffectDef::layers>("layers"),
};
constexpr std::size_t life_index = 0;
constexpr std::size_t layers_index = parameters.size() - 1;

using Entries = std::vector<std::optional<Field>>;

Effect planned(EffectDef def, int line) {
  try {
    return Plan::make(std::move(def));
  } catch (const InvalidArgument& error) {
    throw BadValue(line, error.what());
  }
}

Effect changed_layer(EffectDef def, const Entries& entries, int line) {
  for (std::size_t i = 0; i < layers_index; ++i) {
    if (const auto& entry = entries[i]) parameters.at(i).read(entry->within(parameters.at(i).limits), def);
  }
  if (const auto& life = entries[life_index]; life && def.life.max == 0) life->wrong_value("more than 0");
  return planned(std::move(def), line);
}

}  // namespace

const std::vector<std::string>& parameter_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> list;
    list.reserve(parameters.size());
    for (const Parameter& each : parameters) list.emplace_back(each.name);
    return list;
  }();
  return names;
}

Effect changed(const EffectDef& base, const Value& table, Source& source) {
  const Entries entries = Field{table, "", {}, source}.entries(parameter_names());
  EffectDef group{.layers = base.layers};
  if (const auto& layers = entries[layers_index]) parameters.back().read(*layers, group);
  if (group.layers.empty()) return changed_layer(base.layers.empty() ? base : group, entries, table.line);

  if (table.keys.size() > (entries[layers_index] ? 1U : 0U)) {
    for (Effect& layer : group.layers) layer = changed_layer(layer.def(), entries, table.line);
  }
  return group.layers.size() == 1 ? group.layers[0] : planned(std::move(group), table.line);
}

Value describe(const EffectDef& def, std::size_t parameter) { return parameters.at(parameter).write(def); }

Value describe(const EffectDef& def) {
  Value table = Value::empty_table();
  for (const Parameter& each : parameters) {
    Value value = each.write(def);
    if (value != each.write(defaults())) table.add(each.name, std::move(value));
  }
  return table;
}

}  // namespace kagari::particles
