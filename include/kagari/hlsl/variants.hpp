#pragma once

#include <deque>
#include <mutex>

#include "kagari/hlsl/effect.hpp"

namespace kagari::hlsl {

/// An effect whose states depend on parameters, as in `MinFilter = <filter>`, is compiled again for other
/// values.
class Variants {
 public:
  explicit Variants(std::string_view source) : source_(source) {}

  /// The effect whose states are those that these numbers choose.
  std::shared_ptr<const Effect> find(std::span<const float> numbers);

 private:
  std::string source_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Effect>> recent_;
};

}  // namespace kagari::hlsl
