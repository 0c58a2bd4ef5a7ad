#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "kagari/platform/input.hpp"
#include "kagari/render/canvas.hpp"
#include "kagari/scene/widget.hpp"
#include "kagari/text/font.hpp"
#include "kagari/text/text_editor.hpp"

namespace kagari {

namespace scene {
class FieldPicture;
}

struct TextFieldStyle {
  double width = 280;          ///< Pixels, from 1 to max_image_side. The height follows from the font.
  double size = 24;            ///< Pixels, of a line. At least 1.
  std::optional<Font> font{};  ///< In place of the default face at `size`.
  std::string placeholder{};   ///< Shown faintly while there is no text.
  Color color = Color::from_rgb(240, 242, 248);
  Color highlight = Color::from_rgb(255, 210, 90);  ///< Of the caret, the selection and the focused frame.
  std::optional<Color> background = Color::from_argb(230, 28, 31, 44);  ///< Without it there is no frame.
};

/// One line for the player to type in, with the system's input method and clipboard.
///
///     kagari::TextField name({.at = {320, 240}}, {.placeholder = "Your name"});
///     name.on_submit = [&](const std::string& text) { greet(text); };
///     name.focus(window);
class TextField : public Widget, public TextFieldStyle {
 public:
  explicit TextField(WidgetDef def = {}, TextFieldStyle style = {});

  TextEditor editor;
  std::function<void(const std::string& text)> on_change;  ///< Only for what the player does.
  std::function<void(const std::string& text)> on_submit;  ///< Enter.
  std::function<void()> on_cancel;                         ///< Escape.

  [[nodiscard]] const std::string& text() const { return editor.text(); }
  /// What the input method is working on. It is no part of `text` yet.
  [[nodiscard]] const std::string& composition() const { return composition_.text; }

  /// Takes the keyboard, from the next sample on: the key that opened the field does nothing in it. The field
  /// keeps it until another takes it, the player clicks elsewhere, or it is hidden.
  void focus(Window& window);
  /// Lets the keyboard go. Text that was being composed is kept.
  void blur();
  [[nodiscard]] bool focused() const;

  [[nodiscard]] Point extent() const;
  [[nodiscard]] std::size_t bytes() const override;

  /// The window must outlive all later use of the field.
  void read_input(Window& window) override { window_ = &window; }
  void update() override;

 private:
  /// A number from TextInput::take_focus, which a copy of the field does not get.
  struct Focus {
    Focus() = default;
    Focus(const Focus& /*other*/) {}
    Focus(Focus&& other) noexcept = default;
    Focus& operator=(const Focus& /*other*/) { return *this; }  // NOLINT(cert-oop54-cpp): it copies nothing.

    std::uint64_t editor = 0;
  };

  void paint(Canvas& canvas) override;
  [[nodiscard]] Font face() const;
  [[nodiscard]] bool take_typing(const Typing& typing);
  void take_mouse();
  void click(double x, Vec2 pointer);
  [[nodiscard]] bool report_change();

  Window* window_ = nullptr;
  Focus focus_;
  std::int64_t sample_ = -1;  // The latest that has been dealt with.
  Composition composition_;
  bool changed_ = false;
  std::int64_t idle_frames_ = 0;  // Times the caret's blink.

  bool dragging_ = false;
  int clicks_ = 0;
  Vec2 clicked_at_;

  mutable std::optional<Font> default_font_;
  std::shared_ptr<const scene::FieldPicture> picture_;  // As last drawn, at `corner_` through `view_`.
  Point corner_;
  View view_;
};

}  // namespace kagari
