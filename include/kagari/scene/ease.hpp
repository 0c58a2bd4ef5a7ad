#pragma once

#include <concepts>
#include <functional>
#include <utility>

#include "kagari/core/easing.hpp"

namespace kagari {

/// From time to progress, both from 0 to 1: an Easing, the name of one, or a function of your own.
class Ease {
 public:
  /// Throws InvalidArgument for a name that Easing::named does not know.
  Ease(const char* name) : function_(Easing::named(name)) {}
  template <class Function>
  requires(!std::same_as<Function, Ease> && std::invocable<const Function&, double>) Ease(Function function)
      : function_(std::move(function)) {}

  [[nodiscard]] double operator()(double time) const { return function_(time); }

 private:
  std::function<double(double)> function_;
};

}  // namespace kagari
