#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "kagari/scene/label.hpp"
#include "kagari/scene/menu_controls.hpp"

namespace kagari {

struct MenuItem {
  std::string text;
  std::function<void()> action{};  ///< Called when the item is chosen.
};

struct MenuStyle {
  double size = 28;            ///< Pixels, of a line. At least 1.
  std::optional<Font> font{};  ///< In place of the default face at `size`.
  Color color = Color::from_rgb(190, 195, 210);
  Color highlight = Color::from_rgb(255, 210, 90);  ///< Of the selected row and its pointer.
  std::optional<Color> edge{};                      ///< Of an outline.
  double spacing = 1.5;                             ///< From row to row, in lines. At least 0.1.
};

/// A column of choices for the keys, a pad and the mouse. `at` is the first row. Only rows near the screen
/// cost time. It ignores input while it is hidden, and until it has been drawn.
class Menu : public Widget, public MenuStyle {
 public:
  explicit Menu(std::vector<MenuItem> items, WidgetDef def = {}, MenuStyle style = {});

  std::vector<MenuItem> items;
  std::function<void(std::size_t row)> on_move;
  std::function<void(std::size_t row)> on_choose;  ///< Called after the item's own action.
  std::function<void()> on_cancel;

  /// The selected row.
  [[nodiscard]] std::size_t index() const;
  /// Throws InvalidArgument past the last row.
  void select(std::size_t row);

  void read_input(Window& window) override { controls_.read(window); }
  void update() override;
  [[nodiscard]] std::size_t bytes() const override;

 protected:
  /// Override both to show a list of your own in place of `items`.
  [[nodiscard]] virtual std::size_t row_count() const { return items.size(); }
  [[nodiscard]] virtual std::string row_text(std::size_t row) const { return items.at(row).text; }

 private:
  using Rows = std::map<std::size_t, std::shared_ptr<Label>>;

  void paint(Canvas& canvas) override;
  void draw_pointer(Canvas& canvas, const Layout& where, Point base) const;
  void choose();
  [[nodiscard]] double letter_height() const;
  [[nodiscard]] double row_height() const;
  [[nodiscard]] Rows rows_in_sight(const Layout& where) const;
  [[nodiscard]] std::optional<std::size_t> row_under_mouse() const;

  MenuControls controls_;
  std::size_t index_ = 0;
  Rows rows_;
  std::optional<View> view_;  ///< Through which it was last drawn, on a canvas of `screen_`.
  Point screen_;
};

}  // namespace kagari
