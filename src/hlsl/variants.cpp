#include "kagari/hlsl/variants.hpp"

#include <algorithm>
#include <cmath>

namespace kagari::hlsl {

bool Effect::suits(std::span<const float> numbers) const {
  return std::ranges::all_of(assumed, [&](const auto& each) {
    return numbers[each.first] == each.second || (std::isnan(numbers[each.first]) && std::isnan(each.second));
  });
}

std::shared_ptr<const Effect> Variants::find(std::span<const float> numbers) {
  constexpr std::size_t most_kept = 16;
  const std::scoped_lock lock(mutex_);
  const auto found =
      std::ranges::find_if(recent_, [&](const auto& effect) { return effect->suits(numbers); });
  if (found != recent_.end()) return *found;
  if (recent_.size() == most_kept) recent_.pop_front();
  return recent_.emplace_back(std::make_shared<Effect>(compile(source_, numbers)));
}

}  // namespace kagari::hlsl
