#pragma once

#include <memory>

#include "platform/display.hpp"
#include "platform/pads.hpp"

namespace kagari::platform {

/// The display and the pads, each started on first use. A forked child must leave its parent's alone, and
/// cannot start its own, so there they are never at hand.
class Devices {
 public:
  Devices() = default;
  ~Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;

  /// Whether this process was forked from one that had started any.
  [[nodiscard]] static bool inherited();

  /// Null until `start_display`.
  [[nodiscard]] Display* display() const { return inherited() ? nullptr : display_.get(); }
  Display& start_display(const WindowDef& def);
  [[nodiscard]] Pads& pads();
  void stop_rumble();

 private:
  std::unique_ptr<Display> display_;
  std::unique_ptr<Pads> pads_;
};

}  // namespace kagari::platform
