#include "platform/display.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>

#include "kagari/core/error.hpp"

// Last, since it brings in Xlib, which has a Window, a Display and a Cursor of its own outside our namespace.
#include <SDL_syswm.h>

namespace kagari::platform {
namespace {

/// In the order of Cursor.
constexpr std::array system_cursors{
    SDL_SYSTEM_CURSOR_ARROW,     SDL_SYSTEM_CURSOR_IBEAM,    SDL_SYSTEM_CURSOR_WAIT,
    SDL_SYSTEM_CURSOR_CROSSHAIR, SDL_SYSTEM_CURSOR_HAND,     SDL_SYSTEM_CURSOR_NO,
    SDL_SYSTEM_CURSOR_WAITARROW, SDL_SYSTEM_CURSOR_SIZEALL,  SDL_SYSTEM_CURSOR_SIZEWE,
    SDL_SYSTEM_CURSOR_SIZENS,    SDL_SYSTEM_CURSOR_SIZENWSE, SDL_SYSTEM_CURSOR_SIZENESW};

bool has_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0';
}

bool driver_is(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

[[noreturn]] void no_display(const std::string& reason) {
  throw Error("cannot open a window: there is no display (" + reason +
              "). To run without one, use `kagari run --headless` or set KAGARI_HEADLESS=1");
}

template <class T>
T* made(T* object) {
  if (object == nullptr) throw Error(std::string("cannot open a window: ") + SDL_GetError());
  return object;
}

int placement(std::optional<int> edge) {
  constexpr int farthest = 1 << 15;  // SDL gives larger numbers other meanings.
  return edge ? std::clamp(*edge, -farthest, farthest) : static_cast<int>(SDL_WINDOWPOS_CENTERED);
}

int scaled(int side, float scale) { return static_cast<int>(static_cast<float>(side) * scale); }

}  // namespace

Video::Video() {
  const bool chosen = has_variable("SDL_VIDEODRIVER");
#if !defined(_WIN32) && !defined(__APPLE__)
  if (!chosen && !has_variable("DISPLAY") && !has_variable("WAYLAND_DISPLAY"))
    no_display("DISPLAY is not set");
#endif
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl-C belongs to the program.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) no_display(SDL_GetError());
  if (!chosen && (driver_is("offscreen") || driver_is("dummy"))) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    no_display("the one named by DISPLAY or WAYLAND_DISPLAY does not answer");
  }
  // X11 takes plain pixels through shared memory, which spares loading OpenGL.
  if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

std::vector<DisplayMode> list_display_modes() {
  const Video video;
  std::vector<DisplayMode> modes;
  const auto add = [&](const SDL_DisplayMode& found) {
    const DisplayMode mode{found.w, found.h, found.refresh_rate > 0 ? found.refresh_rate : 60};
    if (std::find(modes.begin(), modes.end(), mode) == modes.end()) modes.push_back(mode);
  };
  SDL_DisplayMode mode{};
  if (SDL_GetDesktopDisplayMode(0, &mode) != 0) no_display(SDL_GetError());
  add(mode);
  for (int index = SDL_GetNumDisplayModes(0) - 1; index >= 0; --index) {
    if (SDL_GetDisplayMode(0, index, &mode) == 0) add(mode);
  }
  return modes;
}

Display::Display(const WindowDef& def) : def_(def) {
  def_.full_screen = false;
  window_.reset(
      made(SDL_CreateWindow(def.title.c_str(), placement(def.x), placement(def.y),
                            scaled(def.width, def.scale), scaled(def.height, def.scale), SDL_WINDOW_HIDDEN)));
  SDL_StopTextInput();  // Or an input method would swallow the game's keys.
}

void Display::configure(const WindowDef& def) {
  const bool reshaped = def.width != def_.width || def.height != def_.height || def.scale != def_.scale ||
                        def.full_screen != def_.full_screen || def.x != def_.x || def.y != def_.y;
  if (def.title != def_.title) SDL_SetWindowTitle(window_.get(), def.title.c_str());
  def_ = def;
  if (reshaped) {
    SDL_SetWindowFullscreen(window_.get(), 0);
    SDL_SetWindowSize(window_.get(), scaled(def.width, def.scale), scaled(def.height, def.scale));
    SDL_SetWindowPosition(window_.get(), placement(def.x), placement(def.y));
    if (def.full_screen) SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
  }
  if (reshaped || !texture_) prepare_texture(def.width, def.height);
  SDL_ShowWindow(window_.get());
}

void Display::hide() {
  SDL_HideWindow(window_.get());
  SDL_PumpEvents();
}

void Display::prepare_texture(int width, int height) {
  texture_.reset();
  // Stretching is worth a GPU. Once there is one we stay with it, since changing re-creates the window.
  const bool stretched = def_.full_screen || def_.scale != 1 || !driver_is("x11");
  if (!renderer_ || (stretched && !accelerated_)) {
    renderer_.reset();
    renderer_.reset(made(SDL_CreateRenderer(window_.get(), -1, stretched ? 0 : SDL_RENDERER_SOFTWARE)));
    accelerated_ = stretched;
  }
  texture_.reset(
      SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height));
  release_gl_context();
  made(texture_.get());
}

/// The next frame may come from another thread, and the OpenGL renderer needs this one for its own context.
void Display::release_gl_context() {
  if (SDL_GL_GetCurrentContext() != nullptr) SDL_GL_MakeCurrent(window_.get(), nullptr);
}

void Display::set_icon(const Image& icon) {
  const Owned<SDL_Surface> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(icon.row(0)), icon.width(), icon.height(), 32,
                                         icon.pixmap()->stride() * 4, SDL_PIXELFORMAT_ARGB8888),
      SDL_FreeSurface);
  if (surface) SDL_SetWindowIcon(window_.get(), surface.get());
}

void Display::set_cursor(Cursor cursor, bool shown) {
  Owned<SDL_Cursor> next(SDL_CreateSystemCursor(system_cursors.at(static_cast<std::size_t>(cursor))),
                         SDL_FreeCursor);
  if (next) SDL_SetCursor(next.get());
  cursor_ = std::move(next);
  SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

SDL_Rect Display::picture_area(int window_width, int window_height) const {
  if (!def_.full_screen) return {0, 0, window_width, window_height};
  const double scale = std::min(1.0 * window_width / def_.width, 1.0 * window_height / def_.height);
  const int width = std::max(1, static_cast<int>(std::lround(def_.width * scale)));
  const int height = std::max(1, static_cast<int>(std::lround(def_.height * scale)));
  return {(window_width - width) / 2, (window_height - height) / 2, width, height};
}

void Display::present(const Image& frame) {
  if (!texture_ || frame.width() != def_.width || frame.height() != def_.height) return;
  SDL_PumpEvents();  // Tells the renderer of a new window size.
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  const SDL_Rect area = picture_area(width, height);
  const bool whole_multiple = area.w % frame.width() == 0 && area.h % frame.height() == 0;
  SDL_SetTextureScaleMode(texture_.get(), whole_multiple ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  SDL_UpdateTexture(texture_.get(), nullptr, frame.row(0), frame.pixmap()->stride() * 4);
  if (accelerated_) SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &area);
  SDL_RenderPresent(renderer_.get());
  release_gl_context();
}

bool Display::next_event(SDL_Event& event) {
  if (SDL_PollEvent(&event) != 0) return true;
  release_gl_context();  // The renderer watches events, and may have taken it.
  return false;
}

SDL_Point Display::pointer() const {
  SDL_Point point{};
  if (SDL_GetMouseFocus() == window_.get() ||
      driver_is("wayland")) {  // Wayland never tells what lies outside.
    SDL_GetMouseState(&point.x, &point.y);
  } else {
    SDL_Point corner{};
    SDL_GetGlobalMouseState(&point.x, &point.y);
    SDL_GetWindowPosition(window_.get(), &corner.x, &corner.y);
    point = {point.x - corner.x, point.y - corner.y};
  }
  if (!def_.full_screen) return point;
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  const SDL_Rect area = picture_area(width, height);
  return {(point.x - area.x) * def_.width / area.w, (point.y - area.y) * def_.height / area.h};
}

void Display::move_pointer(int x, int y) {
  SDL_Point point{placement(x), placement(y)};
  if (def_.full_screen) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    const SDL_Rect area = picture_area(width, height);
    point = {area.x + (2 * point.x + 1) * area.w / (2 * def_.width),
             area.y + (2 * point.y + 1) * area.h / (2 * def_.height)};
  }
  SDL_WarpMouseInWindow(window_.get(), point.x, point.y);
}

void Display::place_input_method(Rect caret) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window_.get(), &width, &height);
  const SDL_Rect area = picture_area(width, height);
  const auto across = [&](int length) { return std::clamp(length, 0, def_.width) * area.w / def_.width; };
  const auto down = [&](int length) { return std::clamp(length, 0, def_.height) * area.h / def_.height; };
  SDL_Rect place{area.x + across(caret.x), area.y + down(caret.y), across(caret.width), down(caret.height)};
  SDL_SetTextInputRect(&place);
}

Rect Display::place() const {
  Rect place;
  SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
  SDL_GetWindowSize(window_.get(), &place.width, &place.height);
  return place;
}

bool Display::focused() const { return SDL_GetKeyboardFocus() == window_.get(); }

std::uintptr_t Display::native_handle() const {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  if (SDL_GetWindowWMInfo(window_.get(), &info) == SDL_FALSE) return 0;
#if defined(SDL_VIDEO_DRIVER_WINDOWS)
  return reinterpret_cast<std::uintptr_t>(info.info.win.window);
#elif defined(SDL_VIDEO_DRIVER_COCOA)
  return reinterpret_cast<std::uintptr_t>(info.info.cocoa.window);
#elif defined(SDL_VIDEO_DRIVER_X11)
  return info.subsystem == SDL_SYSWM_X11 ? info.info.x11.window : 0;
#else
  return 0;
#endif
}

}  // namespace kagari::platform
