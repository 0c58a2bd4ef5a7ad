// Works out what each sampler reads, and how.
#include <algorithm>
#include <cmath>
#include <set>

#include "hlsl/integers.hpp"
#include "hlsl/lowering.hpp"

namespace kagari::hlsl {
namespace {

int byte_from(float share) {
  return share > 0 ? static_cast<int>(std::lround(std::min(share, 1.0F) * 255)) : 0;
}

std::string register_named(int number) { return "s" + std::to_string(number); }

}  // namespace

void Lowering::set_sampler_state(SamplerStates& sampler, const State& state) {
  const std::string name = lower_case(state.name.text);
  if (name == "texture") {
    const int index = object_in(state, Base::texture);
    sampler.texture = index < 0 ? Sampler::no_texture : index;
    if (index >= 0 && effect_.textures[index] == "tex0") sampler.texture = Sampler::drawn_image;
  } else if (name != "bordercolor") {
    sampler.set(state);
  } else if (state.value.kind == Expression::Kind::literal) {
    sampler.border = {static_cast<std::uint32_t>(wrap_to_integer(state.value.value))};
  } else {
    std::vector<Value> values;
    std::size_t components = 0;
    flatten(state.value, values, components);
    const Value color = at(state.value.where).construct(values, vector_type(Base::real, 4));
    const auto byte = [&](int i) { return byte_from(decide(color.parts[i]).value_or(0)); };
    sampler.border = Color::from_argb(byte(3), byte(0), byte(1), byte(2));
  }
}

void Lowering::resolve_samplers() {
  const std::size_t count = samplers_.size();
  for (std::size_t i = 0; i < count; ++i) {
    SamplerStates sampler = samplers_[i];
    if (sampler.syntax == nullptr) continue;
    for (const State& state : settled(sampler.syntax->where, sampler.syntax->states).states)
      set_sampler_state(sampler, state);
    samplers_[i] = sampler;
  }
}

// A pass may set a register's states itself, as in `AddressU[1] = WRAP`.
Sampler Lowering::sampler_in_register(SamplerStates sampler, int number, const StateList& pass) {
  spend(pass.where, pass.states.size());
  for (const State& state : pass.states) {
    const std::string name = lower_case(state.name.text);
    if (name != "sampler" && !is_sampler_state(name)) continue;
    if ((state.index ? constant_integer(*state.index, 0, 255) : 0) != number) continue;
    if (name != "sampler") {
      set_sampler_state(sampler, state);
    } else if (const int index = object_in(state, Base::sampler); index >= 0) {
      sampler = samplers_[index];
    }
  }
  return sampler.resolve(number == 0);
}

// Samplers take the free registers in the order of their declarations, unless they name one.
Stage Lowering::stage(std::span<const Id> outputs, const StateList& pass) {
  Stage result{.program = builder_.extract(outputs)};
  std::map<std::uint32_t, std::uint32_t> places;
  std::set<std::string> taken;
  for (const Instruction& instruction : result.program.code) {
    if (instruction.op != Op::sample) continue;
    places[instruction.index] = 0;
    taken.insert(lower_case(samplers_[instruction.index].register_name));
  }
  if (places.size() > limits::samplers) {
    fail(pass.where,
         "a shader of this pass reads more than " + std::to_string(limits::samplers) + " samplers");
  }
  for (auto& [index, place] : places) {
    const std::string wanted = lower_case(samplers_[index].register_name);
    const auto suits = [&](int each) {
      return wanted.empty() ? taken.insert(register_named(each)).second : wanted == register_named(each);
    };
    int number = 0;
    while (number < static_cast<int>(limits::samplers) && !suits(number)) ++number;
    place = static_cast<std::uint32_t>(result.samplers.size());
    result.samplers.push_back(sampler_in_register(samplers_[index], number, pass));
  }
  for (Instruction& instruction : result.program.code) {
    if (instruction.op == Op::sample) instruction.index = places[instruction.index];
  }
  return result;
}

}  // namespace kagari::hlsl
