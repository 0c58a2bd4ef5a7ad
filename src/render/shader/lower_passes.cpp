#include <algorithm>
#include <cmath>
#include <set>

#include "render/shader/integers.hpp"
#include "render/shader/lowering.hpp"

namespace kagari::hlsl {
namespace {

int total_cost(const Program& program) {
  int total = 0;
  for (const Instruction& instruction : program.code) total += cost_of(instruction.op);
  return total;
}

bool is_null(const Expression& value) {
  return (value.kind == Expression::Kind::name && lower_case(value.text) == "null") ||
         (value.kind == Expression::Kind::literal && value.value == 0);
}

Color color_from(const Builder& builder, const Value& value) {
  const auto byte = [&](std::size_t i) {
    const float part = builder.known(value.parts[i]).value_or(0);
    return part > 0 ? static_cast<int>(std::lround(std::min(part, 1.0F) * 255)) : 0;
  };
  return Color::from_argb(byte(3), byte(0), byte(1), byte(2));
}

}  // namespace

Effect Lowering::run() {
  for (const auto& definition : syntax_.definitions) {
    if (const auto* declaration = std::get_if<Declaration>(&definition)) {
      declare(*declaration);
    } else {
      define(std::get<FunctionSyntax>(definition));
    }
  }
  resolve_samplers();
  for (const std::string_view name : std::set(syntax_.writes.begin(), syntax_.writes.end())) {
    const Variable* global = find(name);
    if (global == nullptr || global->is_const) continue;
    std::ranges::copy(offsets_from(global->slot, global->type.size()), std::back_inserter(written_globals_));
  }
  for (const TechniqueSyntax& each : syntax_.techniques) effect_.techniques.push_back(technique(each));
  for (Function& function : functions_) check_unused(function);
  if (effect_.techniques.empty()) fail(syntax_.end, "the effect has no technique");
  return std::move(effect_);
}

void Lowering::resolve_samplers() {
  const std::size_t count = samplers_.size();
  for (std::size_t i = 0; i < count; ++i) {
    SamplerStates sampler = samplers_[i];
    if (sampler.syntax == nullptr) continue;
    for (const State& state : sampler.syntax->states) {
      const std::string name = lower_case(state.name.text);
      const Arithmetic arithmetic = at(state.value.where);
      if (name == "texture") {
        const Id texture = is_null(state.value) ? 0 : arithmetic.scalar(evaluate(state.value), Base::texture);
        const int index = static_cast<int>(builder_.known(texture).value_or(0)) - 1;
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
        sampler.border = color_from(builder_, arithmetic.construct(values, vector_type(Base::real, 4)));
      }
    }
    samplers_[i] = sampler;
  }
}

Technique Lowering::technique(const TechniqueSyntax& syntax) {
  Technique result{.name = std::string(syntax.name), .passes = {}};
  int cost = 0;
  for (const PassSyntax& each : syntax.passes) {
    if (result.passes.size() == limits::passes) {
      fail(each.where, "a technique has more than " + std::to_string(limits::passes) + " passes");
    }
    spend(each.where, 200 + flow_.slots.size() / 4);
    Pass& made = result.passes.emplace_back(pass(each));
    for (Stage* stage : {&made.pixel, made.vertex ? &*made.vertex : nullptr}) {
      if (stage == nullptr) continue;
      cost += total_cost(stage->program);
      if (cost > limits::code_cost) {
        fail(each.where,
             "this technique needs more than " + std::to_string(limits::code_cost) + " operations");
      }
      stage->routine = schedule(stage->program);
      stage->loop_budget = limits::loop_cost / static_cast<int>(syntax.passes.size());
    }
    if (!made.vertex) made.tinted_pixel = tinted(made.pixel);
  }
  return result;
}

Pass Lowering::pass(const PassSyntax& syntax) {
  const Expression* vertex_shader = nullptr;
  const Expression* pixel_shader = nullptr;
  for (const State& state : syntax.states) {
    const std::string name = lower_case(state.name.text);
    if (name == "vertexshader") {
      vertex_shader = shader_in(state, 'v');
    } else if (name == "pixelshader") {
      pixel_shader = shader_in(state, 'p');
    } else if (state.value.kind == Expression::Kind::compile) {
      fail(state.name.where,
           "expected 'PixelShader' or 'VertexShader' but found " + in_quotes(state.name.text));
    }
  }

  Pass result;
  set_pass_states(result, syntax.states);
  const Flow globals = flow_;
  const Id start = builder_.size();
  Interface inputs = attributes(false);
  if (vertex_shader != nullptr) result.vertex = vertex_stage(*vertex_shader, inputs);
  flow_ = globals;
  result.pixel = pixel_stage(pixel_shader, std::move(inputs), syntax.where);
  result.discards = result.pixel.program.outputs[discard_output] != Builder::zero;
  flow_ = globals;
  builder_.rewind(start);
  return result;
}

const Expression* Lowering::shader_in(const State& state, char kind) {
  if (is_null(state.value)) return nullptr;
  const Location where = state.value.where;
  const float number = builder_.known(at(where).scalar(evaluate(state.value), Base::shader)).value_or(0);
  if (number < 1) fail(where, "which shader this is must be known when compiling");
  const Expression* shader = shaders_[static_cast<std::size_t>(number) - 1];
  const Token& profile = shader->operators[0];
  const std::string prefix = std::string(1, kind) + "s_";
  const std::string_view model = profile.text.substr(std::min(prefix.size(), profile.text.size()));
  if (!profile.text.starts_with(prefix) || model.find_first_of("123") != 0) {
    fail(profile.where, "expected a profile such as " + prefix + "2_0 or " + prefix + "3_0 but found " +
                            in_quotes(profile.text));
  }
  return shader;
}

// Samplers take registers in the order of their declarations, unless they name one.
Stage Lowering::stage(std::span<const Id> outputs, Location where) {
  Stage result{.program = builder_.extract(outputs)};
  std::map<std::uint32_t, std::uint32_t> used;
  for (const Instruction& instruction : result.program.code) {
    if (instruction.op == Op::sample) used[instruction.index] = 0;
  }
  if (used.size() > limits::samplers) {
    fail(where, "this shader reads more than " + std::to_string(limits::samplers) + " samplers");
  }
  const auto names_first = [&](const auto& each) {
    return lower_case(samplers_[each.first].register_name) == "s0";
  };
  bool first_is_free = std::ranges::none_of(used, names_first);
  for (auto& each : used) {
    const SamplerStates& states = samplers_[each.first];
    each.second = static_cast<std::uint32_t>(result.samplers.size());
    const bool takes_first = states.register_name.empty() && std::exchange(first_is_free, false);
    result.samplers.push_back(states.resolve(takes_first || names_first(each)));
  }
  for (Instruction& instruction : result.program.code) {
    if (instruction.op == Op::sample) instruction.index = used[instruction.index];
  }
  return result;
}

Effect compile(std::string_view source) {
  if (source.size() > limits::source_bytes) {
    fail({}, "the source is longer than " + std::to_string(limits::source_bytes) + " bytes");
  }
  TextPool pool;
  const Syntax syntax = parse(preprocess(tokenize(source), pool));
  return Lowering(syntax).run();
}

}  // namespace kagari::hlsl
