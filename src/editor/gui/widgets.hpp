#pragma once

#include <span>
#include <string>

#include "editor/gui/gui.hpp"
#include "editor/gui/icons.hpp"
#include "kagari/core/easing.hpp"

/// The parts that the panels are made of. Each that returns a bool tells whether it was clicked or changed.
namespace kagari::editor {

/// A part of the screen, in pixels.
struct Box {
  Vec2 at;
  Vec2 size;

  /// These cut a strip off this box, and return it.
  Box take_top(float height);
  Box take_bottom(float height);
  Box take_left(float width);
  Box take_right(float width);
  [[nodiscard]] Vec2 end() const { return at + size; }
  [[nodiscard]] Vec2 middle() const { return at + size / 2; }
};

/// A fixed window, for as long as this lives.
class Panel {
 public:
  Panel(const char* id, const Box& box, ImU32 color = ink::panel, ImGuiWindowFlags flags = 0);
  ~Panel() { ImGui::End(); }
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
};

/// Keeps the ids of the widgets inside it apart from others.
class Scope {
 public:
  explicit Scope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
  explicit Scope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
  ~Scope() { ImGui::PopID(); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
};

/// What a number may be, and how it is shown.
struct Scale {
  double from = 0;  ///< The usual values, which the slider spans.
  double to = 1;
  double least = -1e6;  ///< What may be dragged to or typed.
  double most = 1e6;
  int decimals = 2;
  std::string unit{};
};

/// The rest of the line, and the box of the last widget.
[[nodiscard]] float room();
[[nodiscard]] Box last_box();
/// A clickable box with nothing drawn in it.
bool hot_spot(const char* id, Vec2 size);

void heading(const std::string& text);
/// A small title over a group of controls.
void section(const char* text);
void wrapped(const std::string& text, ImU32 color);
void text_at(Vec2 top_left, ImU32 color, const std::string& text);
void tooltip(const char* text);
/// Starts a row: the label, and then the cursor at the controls' column.
void row_label(const std::string& text, ImU32 color = ink::dim);
/// A picture as large as fits in a box, in its middle.
void draw_picture(const Image& image, const Box& box, ImU32 tint = IM_COL32_WHITE);

/// As ImGui::BeginPopup, for one that hangs from a button.
bool begin_popup_under(const char* id, const Box& button);

bool icon_button(Icon icon, const char* help, bool lit = false, bool enabled = true);
bool primary_button(const char* label, float width = 0);
/// Side by side, with the chosen one underlined.
bool tabs(std::span<const char* const> labels, std::size_t& chosen, Vec2 size);
bool choice(const char* id, std::span<const char* const> labels, std::size_t& chosen, float width);
bool swatch(Color color, bool chosen, Vec2 size);
/// Dragged sideways, or clicked to type.
bool number_field(const char* id, double& number, const Scale& scale, float width);
bool easing_choice(Easing& easing, float width);

}  // namespace kagari::editor
