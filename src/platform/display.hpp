#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "kagari/platform/window.hpp"

namespace kagari::platform {

/// Keeps SDL's video running. Throws Error where there is no display.
class Video {
 public:
  Video();
  ~Video();
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
};

[[nodiscard]] std::vector<DisplayMode> list_display_modes();

/// A real window.
class Display {
 public:
  /// Not shown until configure().
  explicit Display(const WindowDef& def);

  /// Shows the window as `def` describes it.
  void configure(const WindowDef& def);
  void hide();
  void set_icon(const Image& icon);
  void set_cursor(Cursor cursor, bool shown);
  void present(const Image& frame);

  /// Takes the next event off SDL's queue. False once it is empty.
  bool next_event(SDL_Event& event);
  /// In the pixels of Input::mouse_x.
  [[nodiscard]] SDL_Point pointer() const;
  void move_pointer(int x, int y);
  /// Tells the input method where the caret is, in canvas pixels, so that it lists its candidates there.
  void place_input_method(Rect caret);

  [[nodiscard]] Rect place() const;
  [[nodiscard]] bool focused() const;
  [[nodiscard]] std::uintptr_t native_handle() const;

 private:
  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  void prepare_texture(int width, int height);
  void release_gl_context();
  /// Where the canvas lies in the window.
  [[nodiscard]] SDL_Rect picture_area(int window_width, int window_height) const;

  Video video_;
  WindowDef def_;
  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  Owned<SDL_Cursor> cursor_{nullptr, SDL_FreeCursor};
  bool accelerated_ = false;
};

}  // namespace kagari::platform
