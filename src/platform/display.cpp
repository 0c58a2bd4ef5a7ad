#ifndef __EMSCRIPTEN__

#include "platform/display.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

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

int placement(std::optional<int> edge) {
  constexpr int farthest = 1 << 15;  // SDL gives larger numbers other meanings.
  return edge ? std::clamp(*edge, -farthest, farthest) : static_cast<int>(SDL_WINDOWPOS_CENTERED);
}

int scaled(int side, float scale) { return static_cast<int>(static_cast<float>(side) * scale); }

bool has_flag(SDL_Window* window, Uint32 flag) { return (SDL_GetWindowFlags(window) & flag) != 0; }

int rescaled(double length, int from, int to) { return static_cast<int>(std::floor(length * to / from)); }

}  // namespace

std::vector<DisplayMode> list_display_modes() {
  const Video video(true);
  std::vector<DisplayMode> modes;
  const auto add = [&](const SDL_DisplayMode& found) {
    const DisplayMode mode{found.w, found.h, found.refresh_rate > 0 ? found.refresh_rate : 60};
    if (std::find(modes.begin(), modes.end(), mode) == modes.end()) modes.push_back(mode);
  };
  SDL_DisplayMode mode{};
  if (SDL_GetDesktopDisplayMode(0, &mode) != 0)
    throw Error(std::string("cannot ask the display: ") + SDL_GetError());
  add(mode);
  for (int index = SDL_GetNumDisplayModes(0) - 1; index >= 0; --index) {
    if (SDL_GetDisplayMode(0, index, &mode) == 0) add(mode);
  }
  return modes;
}

Display::Display(const WindowDef& def) : def_(def) {
  def_.full_screen = false;
  create_window();
  SDL_StopTextInput();  // Or an input method would swallow the game's keys.
}

void Display::create_window() {
  window_.reset();
  window_.reset(SDL_CreateWindow(def_.title.c_str(), placement(def_.x), placement(def_.y),
                                 scaled(def_.width, def_.scale), scaled(def_.height, def_.scale),
                                 SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                     (opengl_ ? SDL_WINDOW_OPENGL : 0)));
  if (!window_) throw Error(std::string("cannot open a window: ") + SDL_GetError());
}

void Display::suit(const Device& device) {
  if (window_ && opengl_ == device.uses_opengl()) return;
  const bool shown = window_ && !has_flag(window_.get(), SDL_WINDOW_HIDDEN);
  opengl_ = device.uses_opengl();
  create_window();
  if (icon_) set_icon(icon_);
  if (def_.full_screen) reshape();
  if (shown) SDL_ShowWindow(window_.get());
}

void Display::configure(const WindowDef& def) {
  const bool reshaped = def.width != def_.width || def.height != def_.height || def.scale != def_.scale ||
                        def.full_screen != def_.full_screen || def.x != def_.x || def.y != def_.y;
  if (def.title != def_.title) SDL_SetWindowTitle(window_.get(), def.title.c_str());
  def_ = def;
  if (reshaped) reshape();
  SDL_ShowWindow(window_.get());
}

void Display::reshape() {
  SDL_SetWindowFullscreen(window_.get(), 0);
  if (has_flag(window_.get(), SDL_WINDOW_MAXIMIZED)) SDL_RestoreWindow(window_.get());
  SDL_SetWindowSize(window_.get(), scaled(def_.width, def_.scale), scaled(def_.height, def_.scale));
  SDL_SetWindowPosition(window_.get(), placement(def_.x), placement(def_.y));
  if (def_.full_screen) SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Display::hide() {
  SDL_HideWindow(window_.get());
  SDL_PumpEvents();
}

void Display::set_icon(const Image& icon) {
  icon_ = icon;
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

Rect Display::picture_area() const {
  const Rect window = place();
  return letterbox(Point{1.0 * def_.width, 1.0 * def_.height}, window.width, window.height);
}

void Display::present(const Image& frame, Device& device) {
  suit(device);
  SDL_PumpEvents();  // Learns of a new window size.
  device.present(frame, {window_.get()});
}

bool Display::take_full_screen_key(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN || !def_.full_screen_key) return false;
  const SDL_Keysym& key = event.key.keysym;
  if ((key.mod & KMOD_ALT) == 0 || (key.sym != SDLK_RETURN && key.sym != SDLK_KP_ENTER)) return false;
  if (event.key.repeat == 0) {
    const bool full = has_flag(window_.get(), SDL_WINDOW_FULLSCREEN);
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }
  return true;
}

bool Display::next_event(SDL_Event& event) {
  while (SDL_PollEvent(&event) != 0) {
    // SDL itself would quit only when the last window closes, and OpenGL keeps a hidden one.
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) event.type = SDL_QUIT;
    if (!take_full_screen_key(event)) return true;
  }
  return false;
}

SDL_Point Display::pointer_range() const {
  const float scale = def_.full_screen ? 1 : def_.scale;
  return {scaled(def_.width, scale), scaled(def_.height, scale)};
}

SDL_Point Display::pointer() const {
  SDL_Point point{};
  // Wayland never tells what lies outside the window.
  if (SDL_GetMouseFocus() == window_.get() || SDL_GetCurrentVideoDriver() == std::string_view("wayland")) {
    SDL_GetMouseState(&point.x, &point.y);
  } else {
    SDL_GetGlobalMouseState(&point.x, &point.y);
    point = {point.x - place().x, point.y - place().y};
  }
  const Rect area = picture_area();
  const SDL_Point range = pointer_range();
  return {rescaled(point.x - area.x, area.width, range.x), rescaled(point.y - area.y, area.height, range.y)};
}

void Display::move_pointer(int x, int y) {
  const Rect area = picture_area();
  const SDL_Point range = pointer_range();
  SDL_WarpMouseInWindow(window_.get(), area.x + rescaled(placement(x) + 0.5, range.x, area.width),
                        area.y + rescaled(placement(y) + 0.5, range.y, area.height));
}

void Display::place_input_method(Rect caret) {
  const Rect area = picture_area();
  const auto across = [&](int length) {
    return rescaled(std::clamp(length, 0, def_.width), def_.width, area.width);
  };
  const auto down = [&](int length) {
    return rescaled(std::clamp(length, 0, def_.height), def_.height, area.height);
  };
  SDL_Rect place{area.x + across(caret.x), area.y + down(caret.y), across(caret.width), down(caret.height)};
  SDL_SetTextInputRect(&place);
}

InputEvent Display::real_size() const {
  SDL_Point pixels{};
  SDL_GL_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
  return {.kind = InputEvent::Kind::resize,
          .value = std::clamp(pixels.x * 100 / std::max(place().width, 1), 100, 400),
          .x = std::clamp(pixels.x, 1, max_image_side),
          .y = std::clamp(pixels.y, 1, max_image_side)};
}

void Display::take_size(int width, int height) {
  def_.width = width;
  def_.height = height;
  def_.scale = 1;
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

#endif
