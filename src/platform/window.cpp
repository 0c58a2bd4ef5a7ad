// Opening and closing the window, and how it looks.
#include "kagari/platform/window.hpp"

#include <cstdlib>
#include <string_view>
#include <utility>

#include "kagari/core/error.hpp"
#include "platform/window_state.hpp"
#include "render/choice.hpp"

namespace kagari {
namespace {

void check_size(const WindowDef& def) {
  const std::string size = std::to_string(def.width) + "x" + std::to_string(def.height);
  for (const int side : {def.width, def.height}) {
    if (side < 1 || side > max_image_side) {
      throw Error("a window cannot be " + size + ": each side must be from 1 to " +
                  std::to_string(max_image_side));
    }
    const float shown = static_cast<float>(side) * def.scale;
    if (!(shown >= 1 && shown <= WindowDef::max_shown_side)) {
      throw Error("a window of " + size + " cannot have the scale " + to_text(def.scale) +
                  ": each side must come to 1 to " + std::to_string(WindowDef::max_shown_side) + " pixels");
    }
  }
}

void fit(Canvas& canvas, const WindowDef& def) {
  if (canvas.width() != def.width || canvas.height() != def.height) canvas.resize(def.width, def.height);
}

}  // namespace

Window::Window(WindowDef def) : state_(std::make_unique<State>(*this)) {
  check_size(def);
  state_->canvas = &state_->own_canvas.emplace(def.width, def.height);
  state_->def = std::move(def);
}

Window::Window(WindowDef def, Canvas& canvas) : state_(std::make_unique<State>(*this)) {
  state_->canvas = &canvas;
  state_->def = std::move(def);
}

Window::~Window() {
  if (state_->gpu) offer_window_renderer(nullptr);
}

// A run that can be repeated must give the same pixels, which only the CPU device does.
Renderer& Window::choose_renderer() {
  if (!counts_time_in_frames() && !state_->gpu && window_chooses_renderer()) {
    try {
      state_->gpu = std::make_unique<Renderer>(make_gpu_device());
    } catch (const Error&) {
      state_->gpu = nullptr;  // `kagari doctor` says why.
    }
  }
  if (state_->gpu) offer_window_renderer(counts_time_in_frames() ? nullptr : state_->gpu->get());
  return default_renderer();
}

Canvas& Window::canvas() { return *state_->canvas; }
const WindowDef& Window::def() const { return state_->def; }
bool Window::headless() const { return def().headless || platform::Devices::inherited(); }
bool Window::is_open() const { return state_->open; }

void Window::open() {
  if (is_open()) return;
  check_size(def());
  fit(canvas(), def());
  if (!headless()) {
    platform::Display& display = state_->devices.start_display(def());
    display.suit(choose_renderer().device());
    if (state_->icon) display.set_icon(state_->icon);
    display.set_cursor(state_->cursor, state_->pointer_shown);
    display.configure(def());
  }
  state_->open = true;
  input().take_close_request();
  restart_time();
}

void Window::close() {
  if (platform::Display* display = state_->shown()) display->hide();
  state_->devices.stop_rumble();
  state_->open = false;
}

void Window::configure(const WindowDef& def) {
  if (is_open()) {
    if (def.headless != state_->def.headless) throw Error("close the window before changing `headless`");
    check_size(def);
    fit(canvas(), def);
  }
  state_->def = def;
  if (platform::Display* display = state_->shown()) display->configure(def);
}

void Window::take_size(const InputEvent& resize) {
  WindowDef resized = def();
  resized.width = resize.x;
  resized.height = resize.y;
  resized.scale = 1;
  check_size(resized);
  fit(canvas(), resized);
  state_->def = std::move(resized);
  state_->density_percent = resize.value;
  if (platform::Display* display = state_->shown()) display->take_size(resize.x, resize.y);
}

float Window::density() const { return static_cast<float>(state_->density_percent) / 100; }

void Window::set_icon(const Image& icon) {
  if (!icon) throw InvalidArgument("the icon has no image");
  state_->icon = icon.copy();
  if (platform::Display* display = state_->shown()) display->set_icon(icon);
}

void Window::set_cursor(Cursor cursor) {
  if (std::exchange(state_->cursor, cursor) == cursor) return;
  if (platform::Display* display = state_->shown()) display->set_cursor(cursor, state_->pointer_shown);
}

void Window::show_pointer(bool shown) {
  if (std::exchange(state_->pointer_shown, shown) == shown) return;
  if (platform::Display* display = state_->shown()) display->set_cursor(state_->cursor, shown);
}

Rect Window::place() const {
  const platform::Display* display = state_->shown();
  return display != nullptr ? display->place()
                            : Rect{def().x.value_or(0), def().y.value_or(0), def().width, def().height};
}

// Focus is not part of a recording, so a game that pauses without it would replay differently.
bool Window::focused() const {
  const platform::Display* display = state_->shown();
  return display != nullptr && !counts_time_in_frames() ? display->focused() : is_open();
}

std::uintptr_t Window::native_handle() const {
  const platform::Display* display = state_->devices.display();
  return display != nullptr ? display->native_handle() : 0;
}

void Window::stay_responsive() {
  if (state_->shown() != nullptr) SDL_PumpEvents();
}

std::vector<DisplayMode> Window::display_modes() const {
  if (!headless()) return platform::list_display_modes();
  return {{1920, 1080, 60}, {640, 480, 60}, {800, 600, 60}, {1024, 768, 60}, {1280, 720, 60}};
}

}  // namespace kagari
