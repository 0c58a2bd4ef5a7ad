#include <algorithm>

#include "hlsl/lowering.hpp"
#include "kagari/core/error.hpp"

namespace kagari::hlsl {
namespace {

void check_size(std::size_t components, int depth, Location where) {
  if (components > limits::type_components) {
    fail(where, "this holds more than " + std::to_string(limits::type_components) + " numbers");
  }
  if (depth > limits::nesting) {
    fail(where, "this type is nested more than " + std::to_string(limits::nesting) + " levels deep");
  }
}

int depth_of(const Type& type) { return type.parts != nullptr ? type.parts->depth : 0; }

}  // namespace

Lowering::Scope::Scope(Lowering& owner)
    : owner_(owner), names_(owner.local_names_.size()), slots_(owner.flow_.slots.size()) {}

Lowering::Scope::~Scope() {
  for (auto& names = owner_.local_names_; names.size() > names_; names.pop_back()) {
    owner_.locals_.find(names.back())->second.pop_back();
  }
  owner_.flow_.slots.resize(slots_);
}

void Lowering::spend(Location where, std::size_t steps) {
  steps_ += steps;
  if (steps_ + builder_.work() > limits::compile_steps) {
    fail(where, "the effect is too large: compiling it takes more than " +
                    std::to_string(limits::compile_steps) + " steps");
  }
}

int Lowering::constant_integer(const Expression& expression, int least, int most) {
  const std::optional<float> value =
      builder_.known(at(expression.where).scalar(evaluate(expression), Base::integer));
  if (!value || !(*value >= static_cast<float>(least) && *value <= static_cast<float>(most))) {
    fail(expression.where, "expected a constant from " + std::to_string(least) + " to " +
                               std::to_string(most) + (value ? ", not " + to_text(*value) : ""));
  }
  return static_cast<int>(*value);
}

Type Lowering::resolve(const TypeSyntax& syntax) {
  if (syntax.defines_record) return resolve_record(syntax);
  const auto named = types_.find(syntax.name.text);
  const std::optional<Type> type = named != types_.end() ? named->second : builtin_type(syntax.name.text);
  if (!type) fail(syntax.name.where, "unknown type " + in_quotes(syntax.name.text));
  if (syntax.sizes.empty()) return *type;

  if (!type->is_single()) fail(syntax.name.where, "a vector or matrix cannot hold " + type->name());
  const int first = constant_integer(syntax.sizes[0], 1, 4);
  if (syntax.sizes.size() == 1) return vector_type(type->base, first);
  return matrix_type(type->base, first, constant_integer(syntax.sizes[1], 1, 4));
}

Type Lowering::resolve_record(const TypeSyntax& syntax) {
  const Nesting nesting = nest(syntax.name.where);
  if (!records_.contains(&syntax)) {
    Aggregate record{.name = syntax.name.text};
    for (const Declaration& declaration : syntax.members) {
      const Type base = resolve(declaration.type);
      for (const Declarator& member : declaration.declarators) {
        const Type type = with_dimensions(base, member.dimensions, member.name.where);
        if (type.size() == 0) fail(member.name.where, "a member cannot be empty or void");
        record.members.push_back(
            {member.name.text, member.semantic, type, static_cast<int>(record.bases.size())});
        std::ranges::copy(type.bases(), std::back_inserter(record.bases));
        record.depth = std::max(record.depth, depth_of(type) + 1);
        check_size(record.bases.size(), record.depth, member.name.where);
      }
    }
    spend(syntax.name.where, record.bases.size());
    records_[&syntax] = {.base = Base::record, .parts = &aggregates_.emplace_back(std::move(record))};
  }
  return types_[syntax.name.text] = records_[&syntax];
}

Type Lowering::array_of(const Type& element, int count, Location where) {
  spend(where, aggregates_.size() / 8);
  const auto same = std::ranges::find_if(
      aggregates_, [&](const Aggregate& each) { return each.count == count && each.element == element; });
  if (same != aggregates_.end()) return {.base = Base::array, .parts = &*same};

  const std::vector<Base> bases = element.bases();
  if (bases.empty() || count == 0) fail(where, "an array cannot be empty or void");
  check_size(bases.size() * count, depth_of(element) + 1, where);
  Aggregate array{.element = element, .count = count, .depth = depth_of(element) + 1};
  for (int i = 0; i < count; ++i) array.bases.insert(array.bases.end(), bases.begin(), bases.end());
  spend(where, array.bases.size());
  return {.base = Base::array, .parts = &aggregates_.emplace_back(std::move(array))};
}

// An outermost size that is left out follows from the initialiser's number of components.
Type Lowering::with_dimensions(Type type, const Dimensions& dimensions, Location where,
                               std::size_t components) {
  for (std::size_t i = dimensions.size(); i-- > 0;) {
    const std::optional<Expression>& size = dimensions[i];
    if (!size && (i > 0 || components == 0)) fail(where, "this array needs a size");
    const int count = size ? constant_integer(*size, 1, limits::type_components)
                           : static_cast<int>(components) / std::max(type.size(), 1);
    type = array_of(type, count, where);
  }
  return type;
}

void Lowering::flatten(const Expression& initializer, std::vector<Value>& values, std::size_t& components) {
  const Nesting nesting = nest(initializer.where);
  spend(initializer.where, 1);
  if (initializer.kind == Expression::Kind::list) {
    for (const Expression& each : initializer.operands) flatten(each, values, components);
    return;
  }
  values.push_back(evaluate(initializer));
  components += values.back().parts.size();
  check_size(components, 0, initializer.where);
}

Value Lowering::initial_value(const Type& base, const Declarator& declarator) {
  std::vector<Value> values;
  std::size_t components = 0;
  if (declarator.initializer) flatten(*declarator.initializer, values, components);
  const Type type = with_dimensions(base, declarator.dimensions, declarator.name.where, components);
  if (type.base == Base::none) fail(declarator.name.where, "a variable cannot be void");
  spend(declarator.name.where, 1 + type.size() / 2);
  if (!declarator.initializer) return {type, std::vector(type.size(), Builder::zero)};

  const Arithmetic arithmetic = at(declarator.name.where);
  if (declarator.initializer->kind == Expression::Kind::list) return arithmetic.construct(values, type);
  return arithmetic.convert(values[0], type);
}

// Makes a global into something that the program can set.
void Lowering::expose(const Qualifiers& qualifiers, const Declarator& declarator, Value& value) {
  const std::string name(declarator.name.text);
  const std::vector<Base> bases = value.type.bases();
  const auto next = [&](const auto& list) { return builder_.constant(static_cast<float>(list.size())); };
  for (std::size_t i = 0; i < bases.size() && !declarator.initializer; ++i) {
    if (bases[i] == Base::texture) {
      effect_.textures.push_back(name);
      value.parts[i] = next(effect_.textures);
    } else if (bases[i] == Base::sampler) {
      samplers_.emplace_back();
      value.parts[i] = next(samplers_);
    }
  }
  if (value.type.base == Base::sampler && !samplers_.empty() && value.parts[0] == next(samplers_)) {
    samplers_.back().register_name = declarator.register_name;
  }

  // A constant integer stays a constant, since it may size an array.
  const bool fixed = qualifiers.is_static ||
                     (qualifiers.is_const && declarator.initializer && value.type.base == Base::integer);
  if (fixed || !std::ranges::all_of(bases, [](Base base) { return base <= Base::real; }) ||
      !std::ranges::all_of(value.parts, [&](Id part) { return builder_.known(part).has_value(); })) {
    return;
  }
  std::vector<float>& numbers = effect_.initial_numbers;
  if (numbers.size() + bases.size() > limits::parameter_components) {
    fail(declarator.name.where,
         "the parameters hold more than " + std::to_string(limits::parameter_components) + " numbers");
  }
  effect_.parameters.push_back({.name = name, .offset = numbers.size(), .bases = bases});
  for (Id& part : value.parts) {
    numbers.push_back(builder_.known(part).value_or(0));
    part = builder_.emit({.op = Op::parameter, .index = static_cast<std::uint32_t>(numbers.size() - 1)});
  }
}

void Lowering::declare(const Declaration& declaration) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const Type base = resolve(declaration.type);
  for (const Declarator& declarator : declaration.declarators) {
    const Token& name = declarator.name;
    if (qualifiers.is_typedef) {
      types_[name.text] = with_dimensions(base, declarator.dimensions, name.where);
      continue;
    }
    Value value = initial_value(base, declarator);
    if (call_ != nullptr) {
      bind(name.text, value, qualifiers.is_const);
      continue;
    }
    if (globals_.contains(name.text)) fail(name.where, in_quotes(name.text) + " is already defined");
    spend(name.where, value.parts.size() * 4);
    expose(qualifiers, declarator, value);
    Variable& global = globals_[name.text] = allocate(value);
    global.is_const = qualifiers.is_const;
  }
}

Lowering::Variable Lowering::allocate(const Value& value) {
  const Variable variable{value.type, static_cast<int>(flow_.slots.size()), call_depth_};
  flow_.slots.insert(flow_.slots.end(), value.parts.begin(), value.parts.end());
  return variable;
}

void Lowering::bind(std::string_view name, const Value& value, bool is_const) {
  locals_[name].emplace_back(allocate(value)).is_const = is_const;
  local_names_.push_back(name);
}

const Lowering::Variable* Lowering::find(std::string_view name) const {
  const auto local = locals_.find(name);
  if (local != locals_.end() && !local->second.empty() && local->second.back().call_depth == call_depth_) {
    return &local->second.back();
  }
  const auto global = globals_.find(name);
  return global != globals_.end() ? &global->second : nullptr;
}

}  // namespace kagari::hlsl
