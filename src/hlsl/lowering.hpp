#pragma once

#include <map>
#include <unordered_map>
#include <utility>

#include "hlsl/intrinsics.hpp"
#include "hlsl/states.hpp"
#include "hlsl/syntax.hpp"
#include "kagari/hlsl/effect.hpp"
#include "kagari/hlsl/limits.hpp"

namespace kagari::hlsl {

/// Checks types and turns syntax into Programs, by running the effect on symbolic values. Both sides of a
/// branch run, and their variables are merged where they meet. Code that no pixel reaches is only checked.
class Lowering {
 public:
  Lowering(const Syntax& syntax, std::span<const float> numbers) : syntax_(syntax), numbers_(numbers) {}

  Effect run();

 private:
  /// The pixels that have come this way, and each component of each variable as they see it.
  struct Flow {
    Id mask = Builder::zero;
    std::vector<Id> slots;
  };

  /// A place where flows meet, at which `size` slots are in scope.
  struct Junction {
    std::size_t size = 0;
    Flow flow{};
  };

  struct Variable {
    Type type;
    int slot = 0;
    int call_depth = 0;
    bool is_const = false;
  };

  struct Function {
    const FunctionSyntax* syntax = nullptr;
    const FunctionSyntax* prototype = nullptr;  ///< The first mention, which holds the default arguments.
    Type result;
    std::vector<Type> parameters;
    bool running = false;
    bool checked = false;
  };

  /// The function being inlined.
  struct Call {
    Variable result;
    Junction returns;
    Junction* breaks = nullptr;
    Junction* continues = nullptr;
    bool has_return = false;
  };

  /// A semantic without its number, in lower case, and that number.
  using Semantic = std::pair<std::string, int>;
  /// Up to four components for each semantic.
  using Interface = std::map<Semantic, std::vector<Id>>;

  class Scope {
   public:
    explicit Scope(Lowering& owner);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Lowering& owner_;
    std::size_t names_;
    std::size_t slots_;
  };

  static constexpr int discarded_slot = 0;

  [[nodiscard]] bool reached() const { return flow_.mask != Builder::zero; }
  Arithmetic at(Location where) { return {builder_, where}; }
  Nesting nest(Location where) { return {depth_, limits::inlined_nesting, where}; }

  // lower_declarations.cpp
  void spend(Location where, std::size_t steps);
  Type resolve(const TypeSyntax& syntax);
  Type resolve_record(const TypeSyntax& syntax);
  Type with_dimensions(Type type, const Dimensions& dimensions, Location where, std::size_t components = 0);
  Type array_of(const Type& element, int count, Location where);
  int constant_integer(const Expression& expression, int least, int most);
  void declare(const Declaration& declaration);
  Value initial_value(const Type& base, const Declarator& declarator);
  void flatten(const Expression& initializer, std::vector<Value>& values, std::size_t& components);
  void expose(const Qualifiers& qualifiers, const Declarator& declarator, Value& value);
  Variable allocate(const Value& value);
  void bind(std::string_view name, const Value& value, bool is_const);
  [[nodiscard]] const Variable* find(std::string_view name) const;

  // lower_expressions.cpp
  Value evaluate(const Expression& expression);
  Value compute(const Expression& expression);
  Value assignment(const Expression& expression);
  Value increment(const Expression& expression);
  Value object(const Expression& expression);
  const Variable& variable_named(const Expression& name);
  Value value_of(const Variable& variable);
  Selection selection(const Type& type, const Expression& expression);
  Selection place(const Expression& expression);
  Selection joined_places(const Expression& construction);
  Value store(const Selection& place, const Value& value, Location where);

  // lower_calls.cpp
  void define(const FunctionSyntax& syntax);
  void check_unused(Function& function);
  Function* overload(const Expression& call, std::span<const Value> arguments);
  Value call(const Expression& expression);
  Value inline_call(Function& function, std::vector<Value>& arguments, Location where);
  Value default_argument(const Function& function, std::size_t index, Location where);
  Value call_intrinsic(const Expression& expression, std::span<const Value> arguments);
  Value sample(const IntrinsicCall& call);

  // lower_statements.cpp
  void execute(const Statement& statement);
  void execute_block(std::span<const Statement> statements);
  void branch(const Statement& statement);
  void execute_switch(const Statement& statement);
  void execute_exit(const Statement& statement);
  Junction junction() { return {.size = flow_.slots.size()}; }
  void send(Junction& junction, Id condition, Location where);
  void resume(Junction& junction, Location where);

  // lower_loops.cpp
  void loop(const Statement& statement);
  void test(const Statement& loop, Junction& breaks);
  void round(const Statement& loop, Junction& breaks);
  void repeat_rounds(const Statement& loop);
  std::vector<int> written_slots(const Statement& loop);

  // lower_passes.cpp
  Technique technique(const TechniqueSyntax& syntax);
  Pass pass(const StateList& syntax);
  const Expression* shader_in(const State& state, char kind);

  // lower_states.cpp
  std::optional<float> decide(Id value);
  int object_in(const State& state, Base base);  ///< Its place in the list of its kind, or -1.
  [[nodiscard]] bool names_a_variable(const Expression& expression) const;
  const StateList& settled(Location where, const std::vector<State>& states);

  // lower_samplers.cpp
  void set_sampler_state(SamplerStates& sampler, const State& state);
  void resolve_samplers();
  Sampler sampler_in_register(SamplerStates sampler, int number, const StateList& pass);
  Stage stage(std::span<const Id> outputs, const StateList& pass);

  // lower_entries.cpp
  Interface attributes(bool for_vertex);
  Interface run_entry(const Expression& shader, const Interface& inputs, bool for_vertex);
  Stage vertex_stage(const Expression& shader, Interface& varyings, const StateList& pass);
  Stage pixel_stage(const Expression* shader, Interface inputs, const StateList& pass);

  const Syntax& syntax_;
  std::span<const float> numbers_;
  Effect effect_;
  Builder builder_;
  Flow flow_{.mask = Builder::one, .slots = {Builder::zero}};
  Call* call_ = nullptr;
  int call_depth_ = 0;
  int depth_ = 0;
  std::size_t steps_ = 0;

  std::unordered_map<std::string_view, Variable> globals_;
  std::unordered_map<std::string_view, std::vector<Variable>> locals_;
  std::vector<std::string_view> local_names_;
  std::vector<int> written_globals_;  ///< The slots that a called function may change.
  std::unordered_set<const Statement*> checked_;

  std::unordered_map<std::string_view, Type> types_;
  std::unordered_map<const TypeSyntax*, Type> records_;
  std::deque<Aggregate> aggregates_;
  std::deque<Function> functions_;
  std::unordered_map<std::string_view, std::vector<Function*>> overloads_;
  std::vector<SamplerStates> samplers_;
  std::vector<const Expression*> shaders_;
  std::deque<StateList> settled_;  ///< Kept, since the two lists above may point into them.
};

}  // namespace kagari::hlsl
