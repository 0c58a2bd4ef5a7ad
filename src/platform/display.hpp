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

/// A real window, with its keyboard and mouse.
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

  /// Reports what has happened since `input` was last sampled.
  void read_events(const Input& input, std::vector<InputEvent>& events);
  void move_pointer(int x, int y);

  [[nodiscard]] Rect place() const;
  [[nodiscard]] bool focused() const;
  [[nodiscard]] std::uintptr_t native_handle() const;

 private:
  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  void prepare_texture(int width, int height);
  void release_gl_context();
  void translate(const SDL_Event& event, std::vector<InputEvent>& events);
  [[nodiscard]] SDL_Point pointer() const;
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
