#include <algorithm>
#include <set>

#include "hlsl/lowering.hpp"

namespace kagari::hlsl {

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

Technique Lowering::technique(const TechniqueSyntax& syntax) {
  Technique result{.name = std::string(syntax.name), .passes = {}};
  int cost = 0;
  for (const StateList& each : syntax.passes) {
    if (result.passes.size() == limits::passes) {
      fail(each.where, "a technique has more than " + std::to_string(limits::passes) + " passes");
    }
    spend(each.where, 200 + flow_.slots.size() / 4);
    Pass& made = result.passes.emplace_back(pass(settled(each.where, each.states)));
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

Pass Lowering::pass(const StateList& syntax) {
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
  if (vertex_shader != nullptr) result.vertex = vertex_stage(*vertex_shader, inputs, syntax);
  flow_ = globals;
  result.pixel = pixel_stage(pixel_shader, std::move(inputs), syntax);
  result.discards = result.pixel.program.outputs[discard_output] != Builder::zero;
  flow_ = globals;
  builder_.rewind(start);
  return result;
}

const Expression* Lowering::shader_in(const State& state, char kind) {
  if (is_null(state.value)) return nullptr;
  const int index = object_in(state, Base::shader);
  if (index < 0) fail(state.value.where, "which shader this is must be known when compiling");
  const Expression* shader = shaders_[index];
  const Token& profile = shader->operators[0];
  const std::string prefix = std::string(1, kind) + "s_";
  const std::string name = lower_case(profile.text);
  if (!name.starts_with(prefix) || name.find_first_of("123") != prefix.size()) {
    fail(profile.where, "expected a profile such as " + prefix + "2_0 or " + prefix + "3_0 but found " +
                            in_quotes(profile.text));
  }
  return shader;
}

Effect compile(std::string_view source, std::span<const float> numbers) {
  if (source.size() > limits::source_bytes) {
    fail({}, "the source is longer than " + std::to_string(limits::source_bytes) + " bytes");
  }
  TextPool pool;
  const Syntax syntax = parse(preprocess(tokenize(source), pool));
  return Lowering(syntax, numbers).run();
}

}  // namespace kagari::hlsl
