// Connects the parameters and results of shaders to the pipeline, by their semantics.
#include <algorithm>
#include <charconv>

#include "hlsl/lowering.hpp"

namespace kagari::hlsl {
namespace {

using Semantic = std::pair<std::string, int>;

/// Up to four components of a value that share a semantic.
struct Field {
  Semantic semantic;
  int offset = 0;
  Type type;
};

Semantic semantic_from(std::string_view text) {
  std::string name = lower_case(text);
  if (name.ends_with("_centroid")) name.resize(name.rfind('_'));
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  std::uint8_t number = 0;
  std::from_chars(name.data() + digits, name.data() + name.size(), number);
  name.resize(digits);
  if (name == "sv_target" || name == "diffuse") name = "color";
  return {name == "sv_position" ? "position" : name, number};
}

// Rows, elements and members that name no semantic of their own count on from their owner's.
void add_fields(const Type& type, Semantic& next, const Token& name, int offset, std::vector<Field>& fields) {
  if (type.base == Base::record) {
    for (const Member& member : type.parts->members) {
      Semantic own = semantic_from(member.semantic);
      add_fields(member.type, member.semantic.empty() ? next : own,
                 {.text = member.name, .where = name.where}, offset + member.offset, fields);
    }
  } else if (type.base == Base::array || type.shape == Shape::matrix) {
    const Type element =
        type.base == Base::array ? type.parts->element : vector_type(type.base, type.columns);
    for (int i = 0; i < element_count(type); ++i)
      add_fields(element, next, name, offset + i * element.size(), fields);
  } else if (type.base != Base::none) {
    if (!type.is_numeric()) fail(name.where, in_quotes(name.text) + " must be uniform, or made of numbers");
    if (next.first.empty()) {
      fail(name.where, in_quotes(name.text) + " needs a semantic, such as TEXCOORD0 or COLOR0");
    }
    fields.push_back({next, offset, type});
    ++next.second;
  }
}

std::vector<Field> fields_of(const Type& type, const Declarator& declarator) {
  std::vector<Field> fields;
  Semantic first = semantic_from(declarator.semantic);
  add_fields(type, first, declarator.name, 0, fields);
  return fields;
}

/// Four components, with 0, 0, 0, 1 for those that are missing.
Value supplied(const std::map<Semantic, std::vector<Id>>& interface, const Semantic& semantic) {
  Value value{vector_type(Base::real, 4), {Builder::zero, Builder::zero, Builder::zero, Builder::one}};
  const auto found = interface.find(semantic);
  if (found != interface.end()) std::ranges::copy(found->second, value.parts.begin());
  return value;
}

Id input(Builder& builder, std::uint32_t index) { return builder.emit({.op = Op::input, .index = index}); }

}  // namespace

Lowering::Interface Lowering::attributes(bool for_vertex) {
  const auto in = [&](Attribute attribute) { return input(builder_, attribute); };
  Interface result{{{"texcoord", 0}, {in(at_u), in(at_v)}},
                   {{"color", 0}, {in(at_red), in(at_green), in(at_blue), in(at_alpha)}}};
  if (for_vertex) {
    // Direct3D 9 has pixel centres at whole coordinates.
    for (const Attribute axis : {at_x, at_y}) {
      result[{"position", 0}].push_back((Number(builder_, in(axis)) - 0.5F).id(builder_));
    }
  }
  return result;
}

Lowering::Interface Lowering::run_entry(const Expression& shader, const Interface& inputs, bool for_vertex) {
  const auto named = overloads_.find(shader.text);
  if (named == overloads_.end()) fail(shader.where, "unknown function " + in_quotes(shader.text));
  Function& function = *named->second.back();
  const std::vector<Declaration>& parameters = function.syntax->parameters;

  std::vector<Value> arguments;
  auto given = shader.operands.begin();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Type& type = function.parameters[i];
    const Qualifiers& qualifiers = parameters[i].qualifiers;
    spend(shader.where, std::size_t{4} * type.size());
    if (qualifiers.is_uniform || type.base == Base::sampler) {
      arguments.push_back(given != shader.operands.end() ? evaluate(*given++)
                                                         : default_argument(function, i, shader.where));
      continue;
    }
    Value& argument = arguments.emplace_back(Value{type, std::vector(type.size(), Builder::zero)});
    if (qualifiers.out && !qualifiers.in) continue;
    for (const Field& field : fields_of(type, parameters[i].declarators[0])) {
      const Value value = at(shader.where).convert(supplied(inputs, field.semantic), field.type);
      std::ranges::copy(value.parts, argument.parts.begin() + field.offset);
    }
  }
  if (given != shader.operands.end()) fail(given->where, in_quotes(shader.text) + " has no uniform for this");

  Interface outputs;
  const auto collect = [&](const Value& value, const Declarator& declarator) {
    spend(shader.where, 4 * value.parts.size());
    for (const Field& field : fields_of(value.type, declarator)) {
      const auto first = value.parts.begin() + field.offset;
      outputs[field.semantic].assign(first, first + field.type.size());
    }
  };
  collect(inline_call(function, arguments, shader.where), function.syntax->declarator);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].qualifiers.out) collect(arguments[i], parameters[i].declarators[0]);
  }
  if (!outputs.contains({for_vertex ? "position" : "color", 0})) {
    fail(function.syntax->declarator.name.where,
         in_quotes(shader.text) + " must give a " + (for_vertex ? "POSITION" : "COLOR0"));
  }
  return outputs;
}

Stage Lowering::vertex_stage(const Expression& shader, Interface& varyings, const StateList& pass) {
  varyings = run_entry(shader, attributes(true), true);
  std::vector<Id> outputs = supplied(varyings, {"position", 0}).parts;
  varyings.erase({"position", 0});
  const bool clamps_colors = !lower_case(shader.operators[0].text).starts_with("vs_3");
  for (auto& [semantic, parts] : varyings) {
    for (Id& part : parts) {
      outputs.push_back(clamps_colors && semantic.first == "color" ? builder_.emit(Op::saturate, part)
                                                                   : part);
      part = input(builder_, first_varying + static_cast<std::uint32_t>(outputs.size() - 1 - position_size));
    }
  }
  if (outputs.size() > position_size + limits::varyings) {
    fail(shader.where, "this shader passes on more than " + std::to_string(limits::varyings) + " numbers");
  }
  Stage result = stage(outputs, pass);
  const auto derives = [](const Instruction& each) { return each.op == Op::ddx || each.op == Op::ddy; };
  if (std::ranges::any_of(result.program.code, derives))
    fail(shader.where, "only pixel shaders have derivatives");
  return result;
}

Stage Lowering::pixel_stage(const Expression* shader, Interface inputs, const StateList& pass) {
  inputs[{"vpos", 0}] = {input(builder_, at_x), input(builder_, at_y)};
  inputs[{"vface", 0}] = {Builder::one};
  std::vector<Id> outputs;
  if (shader != nullptr) {
    outputs = supplied(run_entry(*shader, inputs, false), {"color", 0}).parts;
  } else {
    // With no pixel shader, the image is drawn as usual.
    const std::vector<Id> point = supplied(inputs, {"texcoord", 0}).parts;
    const auto sampler = static_cast<std::uint32_t>(samplers_.size());
    samplers_.emplace_back();
    const Id texel = builder_.emit({.op = Op::sample, .in = {point[0], point[1]}, .index = sampler});
    outputs =
        inputs.contains({"color", 0}) ? supplied(inputs, {"color", 0}).parts : std::vector(4, Builder::one);
    for (std::uint32_t i = 0; i < 4; ++i) {
      const Id channel = builder_.emit({.op = Op::channel, .in = {texel}, .index = i});
      outputs[i] = builder_.emit(Op::multiply, outputs[i], channel);
    }
  }
  const Id too_clear = fails_alpha_test(Number(builder_, outputs[3]), pass.states).id(builder_);
  outputs.push_back(builder_.either(flow_.slots[discarded_slot], too_clear));
  return stage(outputs, pass);
}

}  // namespace kagari::hlsl
