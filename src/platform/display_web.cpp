// The window as a canvas in a web page. SDL's own driver has no input method, and loses its WebGL context
// with each window, so SDL only keeps the state of typing and of the clipboard here.
#ifdef __EMSCRIPTEN__

#include <emscripten.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "kagari/core/error.hpp"
#include "kagari/platform/file_dialog.hpp"
#include "platform/display.hpp"
#include "platform/events.hpp"
#include "platform/page.hpp"

// The page gives these their bodies: see lib/kagari/web/window.js.
EM_JS(void, kagari_show_window, (const char* title, int width, int height, int flags), {});
EM_JS(void, kagari_window_state, (void* state), {});
EM_JS(void, kagari_set_icon, (const void* rgba, int width, int height), {});
EM_JS(void, kagari_set_cursor, (int cursor), {});
EM_JS(void, kagari_present, (const void* rgba, int width, int height), {});
EM_JS(void, kagari_set_typing, (int mode), {});
EM_JS(void, kagari_place_caret, (int x, int y, int height), {});
EM_JS(void, kagari_move_pointer, (int x, int y), {});
EM_JS(void, kagari_copy, (const char* text), {});
EM_JS(int, kagari_next_event, (void* event), {});
EM_JS(void, kagari_show_error, (const char* message), {});
EM_JS(void, kagari_stay_responsive, (), {});
EM_JS(void, kagari_wait_for_refresh, (double seconds), {});
EM_JS(void, kagari_sleep, (double seconds), {});
EM_JS(char*, kagari_choose_file, (int save, const char* patterns), {});

// Every sleep of the C library ends here, where Emscripten's own would keep the browser busy.
extern "C" void __wrap_emscripten_thread_sleep(double milliseconds) { kagari_sleep(milliseconds / 1000); }

namespace kagari {
namespace platform {
namespace {

/// All in CSS pixels, but for the pointer, which is in the canvas's.
struct PageState {
  int width;
  int height;
  int density_percent;
  int screen_width;
  int screen_height;
  int focused;
  float pointer_x;
  float pointer_y;
};

struct PageEvent {
  enum Kind : int { key, button, wheel, text, composition, clipboard, drop };

  Kind kind;
  int code;
  int value;
  int label;
  char* words;  ///< From malloc.
};

PageState page_state() {
  PageState state{};
  kagari_window_state(&state);
  return state;
}

const std::uint32_t* as_rgba(const Image& image, std::uint32_t alpha) {
  static std::vector<std::uint32_t> pixels;
  pixels.resize(static_cast<std::size_t>(image.width()) * image.height());
  for (int y = 0; y < image.height(); ++y) {
    std::transform(image.row(y), image.row(y) + image.width(), &pixels[y * image.width()], [=](Color color) {
      return (color.argb & 0xFF00FF00U) | (color.argb >> 16U & 0xFFU) | (color.argb & 0xFFU) << 16U | alpha;
    });
  }
  return pixels.data();
}

std::string& known_clipboard() {
  static std::string text;
  return text;
}

// False for what is not an event of SDL's.
bool translate(const PageEvent& from, SDL_Event& event) {
  std::unique_ptr<char, void (*)(void*)> words(from.words, std::free);
  const Uint8 state = from.value != 0 ? SDL_PRESSED : SDL_RELEASED;
  event = {};
  switch (from.kind) {
    case PageEvent::key:
      event.key = {.type = from.value != 0 ? SDL_KEYDOWN : SDL_KEYUP,
                   .state = state,
                   .repeat = from.value > 1,
                   .keysym = {.scancode = static_cast<SDL_Scancode>(from.code), .sym = from.label}};
      return true;
    case PageEvent::button:
      event.button = {.type = from.value != 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                      .button = static_cast<Uint8>(from.code),
                      .state = state};
      return true;
    case PageEvent::wheel:
      event.wheel = {.type = SDL_MOUSEWHEEL, .y = from.value};
      return true;
    case PageEvent::text:
      event.type = SDL_TEXTINPUT;
      SDL_utf8strlcpy(event.text.text, words.get(), sizeof event.text.text);
      return true;
    case PageEvent::composition:
      event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = words.release(), .start = from.code};
      return true;
    case PageEvent::drop:
      event.drop = {.type = SDL_DROPFILE, .file = words.release()};
      return true;
    case PageEvent::clipboard:
      write_clipboard(words.get());
      known_clipboard() = read_clipboard();
  }
  return false;
}

}  // namespace

void wait_for_refresh(double period) { kagari_wait_for_refresh(period); }
void show_error_in_page(const std::string& message) { kagari_show_error(message.c_str()); }

std::vector<DisplayMode> list_display_modes() {
  const PageState state = page_state();
  return {{state.screen_width, state.screen_height, 60}, {640, 480, 60}, {800, 600, 60}, {1024, 768, 60}};
}

Display::Display(const WindowDef& def) : def_(def) { SDL_StopTextInput(); }

void Display::suit(const Device& device) { opengl_ = device.uses_opengl(); }

void Display::configure(const WindowDef& def) {
  def_ = def;
  kagari_show_window(def.title.c_str(), def.width, def.height,
                     (def.full_screen ? 1 : 0) | (def.full_screen_key ? 2 : 0));
}

void Display::hide() {}
void Display::set_icon(const Image& icon) { kagari_set_icon(as_rgba(icon, 0), icon.width(), icon.height()); }
void Display::set_cursor(Cursor cursor, bool shown) {
  kagari_set_cursor(shown ? static_cast<int>(cursor) : -1);
}

// The browser stretches plain pixels by itself.
void Display::present(const Image& frame, Device& device) {
  suit(device);
  if (opengl_) device.present(frame, {this});
  kagari_present(opengl_ ? nullptr : as_rgba(frame, 0xFF000000U), frame.width(), frame.height());
}

bool Display::next_event(SDL_Event& event) {
  for (PageEvent found{}; kagari_next_event(&found) != 0;) {
    if (translate(found, event)) return true;
  }
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  kagari_set_typing(SDL_GetEventState(SDL_TEXTINPUT) + SDL_GetEventState(SDL_TEXTEDITING));
  if (const std::string text = read_clipboard(); std::exchange(known_clipboard(), text) != text)
    kagari_copy(text.c_str());
  kagari_stay_responsive();
  return false;
}

SDL_Point Display::pointer() const {
  const PageState state = page_state();
  const float scale = def_.full_screen ? 1 : def_.scale;
  return {static_cast<int>(SDL_floorf(state.pointer_x * scale)),
          static_cast<int>(SDL_floorf(state.pointer_y * scale))};
}

void Display::move_pointer(int x, int y) {
  const float scale = def_.full_screen ? 1 : def_.scale;
  kagari_move_pointer(static_cast<int>(SDL_ceilf(x / scale)), static_cast<int>(SDL_ceilf(y / scale)));
}

void Display::place_input_method(Rect caret) { kagari_place_caret(caret.x, caret.y, caret.height); }

InputEvent Display::real_size() const {
  const PageState state = page_state();
  const int percent = std::clamp(state.density_percent, 100, 400);
  return {.kind = InputEvent::Kind::resize,
          .value = percent,
          .x = std::clamp(state.width * percent / 100, 1, max_image_side),
          .y = std::clamp(state.height * percent / 100, 1, max_image_side)};
}

void Display::take_size(int width, int height) {
  def_.width = width;
  def_.height = height;
  def_.scale = 1;
  configure(def_);
}

Rect Display::place() const {
  const PageState state = page_state();
  return {0, 0, state.width, state.height};
}

bool Display::focused() const { return page_state().focused != 0; }
std::uintptr_t Display::native_handle() const { return 0; }

}  // namespace platform

std::optional<std::string> ask_for_path(const FileDialog& dialog, const std::function<void()>& /*pause*/) {
  if (dialog.kind == FileDialog::Kind::folder) throw Error("a browser cannot choose a folder for a game");
  std::string patterns;
  for (const FileFilter& filter : dialog.filters) patterns += filter.patterns + ";";
  const std::unique_ptr<char, void (*)(void*)> path(
      kagari_choose_file(dialog.kind == FileDialog::Kind::save, patterns.c_str()), std::free);
  return path ? std::optional<std::string>(path.get()) : std::nullopt;
}

}  // namespace kagari

#endif
