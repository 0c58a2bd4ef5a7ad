#include "kagari/hlsl/glsl.hpp"

namespace kagari::hlsl {
namespace {

// In these, $a, $b and $c stand for the operands, $n for the index, $r for the result and $s for the
// samplers.
std::string_view pattern_of(Op op) {
  // clang-format off
  switch (op) {
    case Op::constant: return "float $r = uintBitsToFloat($nu);";
    case Op::parameter: return "float $r = parameters[$n / 4][$n % 4];";
    case Op::input: return "float $r = inputs[$n];";
    case Op::absolute: return "float $r = abs($a);";
    case Op::floor: return "float $r = floor($a);";
    case Op::saturate: return "float $r = clamp($a, 0.0, 1.0);";
    case Op::square_root: return "float $r = sqrt($a);";
    case Op::exp2: return "float $r = exp2($a);";
    case Op::log2: return "float $r = log2($a);";
    case Op::sine: return "float $r = sin($a);";
    case Op::cosine: return "float $r = cos($a);";
    case Op::ddx: return "float $r = dFdx($a);";
    case Op::ddy: return "float $r = dFdy($a);";
    case Op::channel: return "float $r = $a[$n];";
    case Op::add: return "float $r = $a + $b;";
    case Op::subtract: return "float $r = $a - $b;";
    case Op::multiply: return "float $r = $a * $b;";
    case Op::divide: return "float $r = $a / $b;";
    case Op::minimum: return "float $r = min($a, $b);";
    case Op::maximum: return "float $r = max($a, $b);";
    case Op::less: return "float $r = float($a < $b);";
    case Op::less_equal: return "float $r = float($a <= $b);";
    case Op::equal: return "float $r = float($a == $b);";
    case Op::arc_tangent: return "float $r = $a == 0.0 && $b >= 0.0 ? 0.0 : atan($a + 0.0, $b);";
    case Op::sample: return "vec4 $r = $s$n(vec2($a, $b));";
    case Op::select: return "float $r = $a != 0.0 ? $b : $c;";
    case Op::variable: return "float $r = $a;";
    case Op::assign: return "$a = $b;";
    case Op::loop: return "while ($a != 0.0 && budget > 0) { budget -= $n;";
    case Op::repeat: return "}";
    case Op::multiply_add: case Op::add_channel: break;
  }
  // clang-format on
  return {};
}

std::string statement(const Instruction& instruction, Id id, std::string_view sampler_prefix) {
  const std::string_view pattern = pattern_of(instruction.op);
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$') {
      text += pattern[i];
    } else if (const char key = pattern[++i]; key == 's') {
      text += sampler_prefix;
    } else if (key == 'n') {
      text += std::to_string(instruction.index);
    } else {
      text += "v" + std::to_string(key == 'r' ? id : instruction.in.at(key - 'a'));
    }
  }
  return text;
}

}  // namespace

std::string to_glsl(const Stage& stage, std::size_t parameter_count, std::size_t input_count,
                    std::string_view sampler_prefix) {
  using std::to_string;
  const Program& program = stage.program;
  std::string text;
  if (parameter_count > 0) {
    text += "layout(std140) uniform Parameters { vec4 parameters[" + to_string((parameter_count + 3) / 4) +
            "]; };\n";
  }
  text +=
      "float inputs[" + to_string(input_count) + "], outputs[" + to_string(program.outputs.size()) + "];\n";
  text += "void shade() {\n  int budget = " + to_string(stage.loop_budget) + ";\n";
  for (Id id = 0; id < program.code.size(); ++id)
    text += "  " + statement(program.code[id], id, sampler_prefix) + "\n";
  for (std::size_t i = 0; i < program.outputs.size(); ++i) {
    text += "  outputs[" + to_string(i) + "] = v" + to_string(program.outputs[i]) + ";\n";
  }
  return text + "}\n";
}

}  // namespace kagari::hlsl
