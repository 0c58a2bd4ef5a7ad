#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kagari/core/geometry.hpp"
#include "kagari/core/headless.hpp"
#include "kagari/image/image.hpp"
#include "kagari/platform/input.hpp"
#include "kagari/platform/input_file.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari {

class Actions;
class Saves;
class TextInput;

struct WindowDef {
  static constexpr int max_shown_side = 16384;

  std::string title = "Kagari";
  int width = 640;   ///< Canvas pixels, at least 1.
  int height = 480;  ///< Canvas pixels, at least 1.
  /// Window pixels for each canvas pixel. Each side of the window must come to 1..max_shown_side.
  float scale = 1;
  bool full_screen = false;  ///< Fills the desktop, keeping the canvas's shape. `scale` plays no part.
  std::optional<int> x{};    ///< The window's left edge on the desktop; centred if absent.
  std::optional<int> y{};    ///< Its top edge, likewise.
  int fps = 60;              ///< Frames a second; 0 never waits.
  bool frame_skip = false;   ///< Leaves a late frame undrawn, but never two in a row.
  /// Needs no display, reads no device and never waits.
  bool headless = headless_requested();
  /// Lets the player toggle full screen with Alt+Enter. The game sees neither the key nor the change.
  bool full_screen_key = false;
  /// Makes `width` and `height` follow the window's real pixels, in place of stretching the picture.
  bool fills = false;
};

// clang-format off
enum class Cursor : std::uint8_t {
  arrow, text, wait, cross, hand, forbidden, busy_arrow,
  resize_all, resize_horizontal, resize_vertical, resize_falling, resize_rising,
};
// clang-format on

struct DisplayMode {
  int width = 0;
  int height = 0;
  int hertz = 0;

  bool operator==(const DisplayMode&) const = default;
};

/// A canvas on the screen, its input and its clock. Only one can be open at a time.
///
///     kagari::Window window({.title = "Hello"});
///     window.run([&] { if (window.input().pushed(kagari::Key::escape)) window.close(); });
class Window {
 public:
  /// Shows nothing yet.
  explicit Window(WindowDef def = {});
  /// Shows a canvas of your own, which must outlive the window, and is resized to fit it.
  Window(WindowDef def, Canvas& canvas);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Opens the window, and calls `frame` once a frame until the window is closed, by the user or by close().
  /// Where KAGARI_FRAMES is set, it also returns after that many frames.
  void run(const std::function<void()>& frame);
  /// One frame of that, with no waiting, for a host that owns the loop. Returns false once the window has
  /// closed.
  bool tick(const std::function<void()>& frame);

  [[nodiscard]] Canvas& canvas();
  [[nodiscard]] Input& input();
  [[nodiscard]] TextInput& text_input();
  [[nodiscard]] Actions& actions();
  [[nodiscard]] Saves& saves();

  // What run() is made of, for a loop of your own: open, then poll, draw, wait and present in turn.

  /// Does nothing if already open. Throws Error where there is no display. Unless a renderer has been chosen,
  /// it draws on the GPU if `make_gpu_device` gives one and time is not counted in frames.
  void open();
  /// Hides the window. It can be opened again.
  void close();
  [[nodiscard]] bool is_open() const;
  /// Samples the input.
  void poll();
  /// Waits until the frame is due. `sleep`, if given, passes the time in place of the thread's own sleep.
  void wait(const std::function<void(double seconds)>& sleep = {});
  /// Renders the canvas, shows it and moves the clock on.
  void present();

  [[nodiscard]] const WindowDef& def() const;
  /// Also true in the forked child of a process that had opened a window.
  [[nodiscard]] bool headless() const;
  /// Takes effect at once. A size that cannot be shown throws Error, now or when the window is next opened.
  void configure(const WindowDef& def);
  void set_icon(const Image& icon);
  void set_cursor(Cursor cursor);
  void show_pointer(bool shown);
  /// In window pixels, like Input::mouse_x.
  void move_pointer(int x, int y);
  /// The mouse pointer in canvas pixels.
  [[nodiscard]] Vec2 pointer() const;
  /// Also answers before the first poll().
  [[nodiscard]] int plugged_pads();
  /// Takes the place of the pad's last rumble. Does nothing without motors, when headless or in a replay.
  void rumble(const Rumble& rumble, int pad = 0);
  /// UTF-8. A headless run or a replay has a clipboard of its own, and leaves the system's alone.
  [[nodiscard]] std::string clipboard();
  void set_clipboard(const std::string& text);
  /// Of a window that `fills`: canvas pixels for each of the desktop's units, such as 2 on a dense screen.
  [[nodiscard]] float density() const;
  /// Where the window lies on the desktop.
  [[nodiscard]] Rect place() const;
  [[nodiscard]] bool focused() const;
  /// The X11 Window, HWND or NSWindow; 0 where there is none.
  [[nodiscard]] std::uintptr_t native_handle() const;
  /// Keeps the desktop from taking the window for hung, while no frames are being drawn.
  void stay_responsive();
  /// The desktop's own mode comes first.
  [[nodiscard]] std::vector<DisplayMode> display_modes() const;

  [[nodiscard]] std::int64_t frames_presented() const;
  /// Milliseconds since the window was opened. It holds still within a frame.
  [[nodiscard]] double running_time() const;
  /// Sets running_time to 0, as opening the window does.
  void restart_time();
  /// Frames drawn in the last second.
  [[nodiscard]] int measured_fps() const;
  /// The time that the last frame's work took, as a share of its period. 0 while time is counted in frames.
  [[nodiscard]] double load() const;
  /// Seconds that a frame stands for: 1 / fps, or 1 / 60 when fps is 0.
  [[nodiscard]] double period() const;
  /// An opaque copy of the frame last presented, stretched by `scale`.
  [[nodiscard]] Image screenshot(float scale = 1) const;

  /// From now on, time advances by one period a frame and no frame is skipped, so that a run can be repeated.
  /// It always does when headless, replaying or recording input.
  void count_time_in_frames();
  [[nodiscard]] bool counts_time_in_frames() const;
  /// Whether it is headless, replaying or recording input, so that nothing of the player's may play a part.
  [[nodiscard]] bool isolated() const;
  /// Takes input from `file` in place of the devices. The next frame is its frame 1.
  void replay(InputFile file);
  void record_input();
  [[nodiscard]] const InputFile& recorded_input() const;
  /// Adds an event to the next poll().
  void inject(const InputEvent& event);
  /// `filter` gets each poll's events once they are recorded, and may take out those that the game is not to
  /// see. There is one at a time, or none.
  void filter_input(std::function<void(std::vector<InputEvent>&)> filter);
  /// Lets go of every button, ends any replay or recording, and restores the usual links and repeats.
  void reset_input();

 private:
  bool step(const std::function<void()>& frame, bool waits);
  Renderer& choose_renderer();
  void take_size(const InputEvent& resize);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kagari
