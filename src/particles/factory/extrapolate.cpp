#include "particles/factory/extrapolate.hpp"

#include "core/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "particles/factory/extrapolate.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kagari::factory::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void extrapolate_all(std::span<float> out, double base, const float* starts, const double* rates,
                     double time) {
  const hn::CappedTag<double, extrapolation_step> doubles;
  const hn::Rebind<float, decltype(doubles)> floats;
  for (std::size_t i = 0; i < out.size(); i += hn::Lanes(doubles)) {
    auto start = hn::Set(doubles, base);
    if (starts != nullptr) start = hn::Add(start, hn::PromoteTo(doubles, hn::LoadU(floats, starts + i)));
    const auto value = hn::Add(start, hn::Mul(hn::LoadU(doubles, rates + i), hn::Set(doubles, time)));
    hn::StoreU(hn::DemoteTo(floats, value), floats, &out[i]);
  }
}

}  // namespace kagari::factory::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::factory {

HWY_EXPORT(extrapolate_all);

void extrapolate(std::span<float> out, double base, const float* starts, const double* rates, double time) {
  HWY_DYNAMIC_DISPATCH(extrapolate_all)(out, base, starts, rates, time);
}

}  // namespace kagari::factory
#endif
