#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "kagari/platform/window.hpp"
#include "kagari/render/device.hpp"
#include "render/video.hpp"

namespace kagari::platform {

[[nodiscard]] std::vector<DisplayMode> list_display_modes();

/// A real window.
class Display {
 public:
  /// Not shown until configure().
  explicit Display(const WindowDef& def);

  /// Shows the window as `def` describes it.
  void configure(const WindowDef& def);
  /// Makes the window anew if it is of the wrong kind for the device.
  void suit(const Device& device);
  void hide();
  void set_icon(const Image& icon);
  void set_cursor(Cursor cursor, bool shown);
  void present(const Image& frame, Device& device);

  /// Takes the next event off SDL's queue. False once it is empty.
  bool next_event(SDL_Event& event);
  /// In the pixels of Input::mouse_x.
  [[nodiscard]] SDL_Point pointer() const;
  void move_pointer(int x, int y);
  /// Tells the input method where the caret is, in canvas pixels, so that it lists its candidates there.
  void place_input_method(Rect caret);

  /// The `resize` event that would make the canvas match the window's pixels.
  [[nodiscard]] InputEvent real_size() const;
  /// Says that the canvas now has this size, and leaves the window as it is.
  void take_size(int width, int height);

  [[nodiscard]] Rect place() const;
  [[nodiscard]] bool focused() const;
  [[nodiscard]] std::uintptr_t native_handle() const;

 private:
  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  void create_window();
  void reshape();
  /// Whether it was Alt+Enter, which the game then never sees.
  bool take_full_screen_key(const SDL_Event& event);
  /// Where the canvas lies in the window, in the desktop's units.
  [[nodiscard]] Rect picture_area() const;
  /// What Input::mouse_x and mouse_y count across the picture, whatever size the player has given the window.
  [[nodiscard]] SDL_Point pointer_range() const;

  Video video_{true};
  WindowDef def_;
  Image icon_;
  bool opengl_ = false;
  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Cursor> cursor_{nullptr, SDL_FreeCursor};
};

}  // namespace kagari::platform
