#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kagari/platform/actions.hpp"
#include "kagari/platform/save.hpp"
#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"
#include "platform/devices.hpp"
#include "platform/events.hpp"
#include "platform/frame_clock.hpp"
#include "platform/input_feed.hpp"

namespace kagari {

struct Window::State {
  explicit State(Window& window) : actions(window), saves(window) {}

  WindowDef def;
  std::optional<Canvas> own_canvas;
  Canvas* canvas = nullptr;
  bool open = false;
  int density_percent = 100;
  platform::Devices devices;
  std::optional<std::unique_ptr<Renderer>> gpu;  // Null once it has been tried in vain.

  Image icon;
  Cursor cursor = Cursor::arrow;
  bool pointer_shown = true;

  Input input;
  TextInput text_input;
  Actions actions;
  Saves saves;
  platform::EventReader reader;
  platform::InputFeed feed;
  std::function<void(std::vector<InputEvent>&)> filter;
  std::vector<InputEvent> events;  // Kept between frames for its capacity.

  platform::Pacer pacer;
  platform::GameClock clock;
  bool time_in_frames = false;
  bool drop_frame = false;
  std::int64_t frames_presented = 0;
  Image last_frame;  // Outlives a resize of the canvas.

  /// Null unless there is a window on the screen.
  [[nodiscard]] platform::Display* shown() const {
    return open && !def.headless ? devices.display() : nullptr;
  }
};

}  // namespace kagari
