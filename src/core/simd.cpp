#include "kagari/core/simd.hpp"

#include "core/highway.hpp"

#include <hwy/targets.h>

#include <cstdlib>

#include "core/lower_case.hpp"
#include "core/simd_setting.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

const std::vector<std::int64_t>& usable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

// 0 if there is none.
std::int64_t target_named(const std::string& name) {
  for (const std::int64_t target : usable_targets()) {
    if (lower_case(name) == lower_case(hwy::TargetName(target))) return target;
  }
  return 0;
}

}  // namespace

std::vector<std::string> simd_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void obey_simd_setting() {
  [[maybe_unused]] static const bool obeyed = [] {
    const char* setting = std::getenv("KAGARI_SIMD");
    if (setting == nullptr || *setting == '\0') return false;
    const std::int64_t target = target_named(setting);
    if (target == 0) {
      std::string choices;
      for (const std::string& name : simd_targets()) choices += (choices.empty() ? "" : ", ") + name;
      throw Error("KAGARI_SIMD must be one that this processor has (" + choices + "), not '" + setting + "'");
    }
    hwy::SetSupportedTargetsForTest(target);
    return true;
  }();
}

std::string simd_target() {
  obey_simd_setting();
  return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
}

void force_simd_target(const std::string& name) {
  obey_simd_setting();
  const std::int64_t forced = target_named(name);
  if (forced == 0 && !name.empty()) throw InvalidArgument("this processor has no SIMD target '" + name + "'");
  hwy::SetSupportedTargetsForTest(forced);
}

}  // namespace kagari
