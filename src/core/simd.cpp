#include "kagari/core/simd.hpp"

#include "core/highway.hpp"

#include <hwy/targets.h>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

const std::vector<std::int64_t>& usable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

std::vector<std::string> simd_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

std::string simd_target() { return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()); }

void force_simd_target(const std::string& name) {
  std::int64_t forced = 0;
  for (const std::int64_t target : usable_targets()) {
    if (name == hwy::TargetName(target)) forced = target;
  }
  if (forced == 0 && !name.empty()) throw InvalidArgument("this processor has no SIMD target '" + name + "'");
  hwy::SetSupportedTargetsForTest(forced);
}

}  // namespace kagari
