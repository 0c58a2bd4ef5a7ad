#pragma once

#include <SDL.h>

#include <array>
#include <vector>

#include "kagari/platform/input.hpp"
#include "platform/pad_layouts.hpp"

namespace kagari::platform {

/// The first two pads, as they come and go. A pad keeps its number until it is pulled out.
class Pads {
 public:
  Pads();
  ~Pads();
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;

  /// Reports the pads that have come or gone.
  void read_plugs(std::vector<InputEvent>& events);

  /// Reports the buttons and axes that have changed. Without `focused`, all are at rest.
  void read_controls(bool focused, std::vector<InputEvent>& events);

  /// Runs the motors, each at 0 to 1 of its strength.
  void rumble(int pad, float low, float high, double seconds);

 private:
  struct Slot {
    SDL_Joystick* joystick = nullptr;
    SDL_GameController* controller = nullptr;  // Null for a pad whose layout SDL does not know.
    PadControls reported;
  };

  static void open(Slot& slot, int device);
  static void close(Slot& slot);

  bool available_;
  std::array<Slot, pad_count> slots_{};
};

}  // namespace kagari::platform
