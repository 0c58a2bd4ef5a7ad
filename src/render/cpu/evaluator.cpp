#include "render/cpu/evaluator.hpp"

#include "core/highway.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/evaluator.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::shader {

using hlsl::Op;
using hlsl::Step;

class Operand {
 public:
  HWY_INLINE Operand(const float* memory, hlsl::Register place)
      : values_(memory + place.offset), lane_mask_(place.lane_mask) {}

  HWY_INLINE Reals operator[](std::size_t lane) const { return hn::Load(df, values_ + (lane & lane_mask_)); }

 private:
  const float* values_;
  std::size_t lane_mask_;
};

HWY_INLINE Reals truth(hn::Mask<decltype(df)> holds) { return hn::IfThenElseZero(holds, real(1)); }

/// Gives the float nearest to byte / 255, which one product would miss, so that colours compare equal.
HWY_INLINE Reals channel(Reals texels, std::uint32_t index) {
  const int shift = index == 3 ? 24 : 16 - 8 * static_cast<int>(index);
  constexpr float coarse = 257.0F / 65536;
  constexpr auto fine = static_cast<float>(1.0 / 255 - coarse);
  const Reals byte =
      hn::ConvertTo(df, hn::And(hn::ShiftRightSame(hn::BitCast(di, texels), shift), whole(255)));
  return hn::Add(hn::Mul(byte, real(coarse)), hn::Mul(byte, real(fine)));
}

template <typename Formula>
HWY_INLINE void compute(float* out, std::size_t count, const Formula& formula) {
  for (std::size_t i = 0; i < count; i += lanes) hn::Store(formula(i), df, out + i);
}

HWY_NOINLINE void sample(const Texture& texture, Operand u, Operand v, float* out, std::size_t count) {
  const TextureReader reader(texture);
  compute(out, count, [&](std::size_t i) HWY_ATTR { return hn::BitCast(df, reader.at(u[i], v[i])); });
}

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): a lambda must name its target.
#define KAGARI_EACH_LANE(formula) \
  return compute(out, count, [&]([[maybe_unused]] std::size_t i) HWY_ATTR { return formula; })

HWY_INLINE void perform(const Evaluator& evaluator, float* memory, const Step& step, std::size_t count) {
  constexpr std::size_t row = Evaluator::block / 2;
  const Operand a(memory, step.in[0]);
  const Operand b(memory, step.in[1]);
  const Operand c(memory, step.in[2]);
  const std::uint32_t index = step.index;
  float* const out = memory + step.out;
  // clang-format off
  switch (step.op) {
    case Op::constant: KAGARI_EACH_LANE(real(std::bit_cast<float>(index)));
    case Op::parameter: KAGARI_EACH_LANE(real(evaluator.numbers[index]));
    case Op::variable: KAGARI_EACH_LANE(a[i]);
    case Op::absolute: KAGARI_EACH_LANE(hn::Abs(a[i]));
    case Op::floor: KAGARI_EACH_LANE(floored(a[i]));
    case Op::saturate: KAGARI_EACH_LANE(clamped(a[i], 0, 1));
    case Op::square_root: KAGARI_EACH_LANE(hn::Sqrt(a[i]));
    case Op::exp2: KAGARI_EACH_LANE(exp2(a[i]));
    case Op::log2: KAGARI_EACH_LANE(log2(a[i]));
    case Op::sine: KAGARI_EACH_LANE(sine(a[i], 0));
    case Op::cosine: KAGARI_EACH_LANE(sine(a[i], 0.5F));
    case Op::ddx: KAGARI_EACH_LANE(hn::Sub(hn::DupOdd(a[i]), hn::DupEven(a[i])));
    case Op::ddy: KAGARI_EACH_LANE(hn::Sub(a[i % row + row], a[i % row]));
    case Op::channel: KAGARI_EACH_LANE(channel(a[i], index));
    case Op::add: KAGARI_EACH_LANE(hn::Add(a[i], b[i]));
    case Op::subtract: KAGARI_EACH_LANE(hn::Sub(a[i], b[i]));
    case Op::multiply: KAGARI_EACH_LANE(hn::Mul(a[i], b[i]));
    case Op::divide: KAGARI_EACH_LANE(hn::Div(a[i], b[i]));
    case Op::minimum: KAGARI_EACH_LANE(lesser(a[i], b[i]));
    case Op::maximum: KAGARI_EACH_LANE(greater(a[i], b[i]));
    case Op::less: KAGARI_EACH_LANE(truth(hn::Lt(a[i], b[i])));
    case Op::less_equal: KAGARI_EACH_LANE(truth(hn::Le(a[i], b[i])));
    case Op::equal: KAGARI_EACH_LANE(truth(hn::Eq(a[i], b[i])));
    case Op::arc_tangent: KAGARI_EACH_LANE(arc_tangent(a[i], b[i]));
    case Op::select: KAGARI_EACH_LANE(hn::IfThenElse(hn::Eq(a[i], real(0)), c[i], b[i]));
    case Op::multiply_add: KAGARI_EACH_LANE(hn::Add(hn::Mul(a[i], b[i]), c[i]));
    case Op::add_channel: KAGARI_EACH_LANE(hn::Add(hn::Mul(channel(a[i], index), b[i]), c[i]));
    case Op::sample: return sample(evaluator.textures[index], a, b, out, count);
    case Op::input: case Op::assign: case Op::loop: case Op::repeat: return;
  }
  // clang-format on
}

#undef KAGARI_EACH_LANE

/// Each lane pays for its own rounds, so that where it stops does not depend on its neighbours.
HWY_INLINE bool begin_round(float* going, float* budgets, float cost, std::size_t count) {
  auto any = hn::FirstN(df, 0);
  for (std::size_t i = 0; i < count; i += lanes) {
    const Reals budget = hn::Load(df, budgets + i);
    const auto goes = hn::And(hn::Gt(hn::Load(df, going + i), real(0)), hn::Gt(budget, real(0)));
    hn::Store(truth(goes), df, going + i);
    hn::Store(hn::Sub(budget, hn::IfThenElseZero(goes, real(cost))), df, budgets + i);
    any = hn::Or(any, goes);
  }
  return !hn::AllFalse(df, any);
}

}  // namespace kagari::cpu::HWY_NAMESPACE::shader

namespace kagari::cpu::HWY_NAMESPACE {

void run_steps(Evaluator& evaluator, std::span<const hlsl::Step> steps, std::size_t count) {
  float* const memory = evaluator.memory.data();
  alignas(64) std::array<float, Evaluator::block> budgets;
  if (evaluator.stage->routine.has_loops) {
    budgets.fill(0);
    std::fill_n(budgets.begin(), count, static_cast<float>(evaluator.stage->loop_budget));
  }
  for (std::size_t next = 0; next < steps.size();) {
    const hlsl::Step& step = steps[next++];
    if (step.op != hlsl::Op::loop && step.op != hlsl::Op::repeat) {
      shader::perform(evaluator, memory, step, count);
    } else if (step.op == hlsl::Op::repeat || !shader::begin_round(memory + step.in[0].offset, budgets.data(),
                                                                   static_cast<float>(step.index), count)) {
      next = step.out;
    }
  }
}

void load_lanes(Evaluator& evaluator, const Gradient* gradient, Ramp weight, int first_column, int lane,
                int count) {
  using shader::real;
  for (const hlsl::Routine::Input& input : evaluator.stage->routine.inputs) {
    const Gradient own = *gradient++;
    float* const out = evaluator.memory.data() + input.offset + lane;
    auto columns = hn::ConvertTo(df, hn::Add(hn::Iota(di, 0), hn::Set(di, first_column)));
    const auto along = [&](Ramp ramp)
                           HWY_ATTR { return hn::Add(real(ramp.start), hn::Mul(columns, real(ramp.step))); };
    for (int i = 0; i < count; i += lanes) {
      auto value = along(own.ramp);
      if (own.in_perspective) value = hn::Add(real(own.base), hn::Div(value, along(weight)));
      hn::StoreU(value, df, out + i);
      columns = hn::Add(columns, real(lanes));
    }
  }
}

void pack_lanes(const Evaluator& evaluator, std::size_t count, Color* colors) {
  const auto output = [&](int i) HWY_ATTR {
    return shader::Operand(evaluator.memory.data(), evaluator.stage->routine.outputs[i]);
  };
  const std::array<shader::Operand, 4> channels{output(0), output(1), output(2), output(3)};
  for (std::size_t i = 0; i < count; i += lanes) {
    const auto byte = [&](int channel) HWY_ATTR {
      return hn::BitCast(
          d32, shader::nearest(hn::Mul(shader::clamped(channels[channel][i], 0, 1), shader::real(255))));
    };
    store(hn::Or(hn::Or(hn::ShiftLeft<24>(byte(3)), hn::ShiftLeft<16>(byte(0))),
                 hn::Or(hn::ShiftLeft<8>(byte(1)), byte(2))),
          colors + i);
  }
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(run_steps);
HWY_EXPORT(load_lanes);
HWY_EXPORT(pack_lanes);

void Evaluator::start(const hlsl::Stage& shader, std::span<const float> parameters) {
  stage = &shader;
  numbers = parameters;
  if (memory.size() < shader.routine.memory_size) memory.assign(shader.routine.memory_size, 0);
  HWY_DYNAMIC_DISPATCH(run_steps)(*this, shader.routine.setup, 1);
}

void Evaluator::load(const Gradient* gradients, Ramp weight, int first_column, int lane, int count) {
  HWY_DYNAMIC_DISPATCH(load_lanes)(*this, gradients, weight, first_column, lane, count);
}

void Evaluator::run(int count) { HWY_DYNAMIC_DISPATCH(run_steps)(*this, stage->routine.steps, count); }

void Evaluator::pack(int count, Color* colors) const {
  HWY_DYNAMIC_DISPATCH(pack_lanes)(*this, count, colors);
}

}  // namespace kagari::cpu
#endif
