#pragma once

#include <optional>

#include "kagari/audio/sound.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// The Sound inside a Ruby object. It is empty before `initialize` and after `dispose`.
class HeldSound {
 public:
  explicit operator bool() const { return sound_.has_value(); }
  /// Raises `error_class` when empty.
  Sound& get(VALUE error_class = dxruby_error());
  /// Stops what was held before.
  void hold(const Clip& clip);
  void release();

 private:
  std::optional<Sound> sound_;
  HeldMemory memory_;
};

}  // namespace kagari::rb
