#include "render/video.hpp"

#include <SDL.h>

#ifndef _WIN32
#include <pthread.h>
#endif

#include <cstdlib>
#include <string>
#include <string_view>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

bool forked = false;

bool has_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return value != nullptr && *value != '\0';
}

bool has_desktop() {
#if defined(_WIN32) || defined(__APPLE__)
  return true;
#else
  return has_variable("DISPLAY") || has_variable("WAYLAND_DISPLAY");
#endif
}

bool driver_is(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

[[noreturn]] void no_display(const std::string& reason) {
  throw Error("cannot open a window: there is no display (" + reason +
              "). To run without one, use `kagari run --headless` or set KAGARI_HEADLESS=1");
}

}  // namespace

Video::Video(bool needs_display) {
  const bool chosen = has_variable("SDL_VIDEODRIVER");
  if (!chosen && !has_desktop()) {
    if (needs_display) no_display("DISPLAY is not set");
    SDL_SetHint("SDL_VIDEODRIVER", "offscreen");  // Or SDL would take over a text console.
  }
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl-C belongs to the program.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // Sizes in points and drawing in pixels, as on other systems.
  SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    if (needs_display) no_display(SDL_GetError());
    throw Error(SDL_GetError());
  }
  if (needs_display && !chosen && (driver_is("offscreen") || driver_is("dummy"))) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    no_display("the one named by DISPLAY or WAYLAND_DISPLAY does not answer");
  }
  // X11 takes plain pixels through shared memory, which spares the CPU device loading OpenGL.
  if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
#ifndef _WIN32
  [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] { forked = true; });
#endif
}

Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

bool Video::inherited() { return forked; }

}  // namespace kagari
