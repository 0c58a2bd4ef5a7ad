#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "kagari/scene/label.hpp"
#include "kagari/scene/menu_controls.hpp"

namespace kagari {

/// A number that left and right move by a step, and the mouse drags.
struct MenuSlider {
  double value = 0;
  double min = 0;
  double max = 100;
  double step = 10;  ///< Above 0.
  std::function<void(double value)> on_change{};
};

/// A switch that is flipped when its row is chosen.
struct MenuToggle {
  bool value = false;
  std::function<void(bool value)> on_change{};
};

/// Shows the button of one of the window's Actions, and asks for another when its row is chosen.
struct MenuRebind {
  std::string action;
};

using MenuSetting = std::variant<std::monostate, MenuSlider, MenuToggle, MenuRebind>;

struct MenuItem {
  std::string text;
  std::function<void()> action{};  ///< Called when an item with no setting is chosen.
  MenuSetting setting{};           ///< Shown beside the text.
  bool disabled = false;           ///< It is faint, and cannot be selected.
};

struct MenuStyle {
  double size = 28;            ///< Pixels, of a line. At least 1.
  std::optional<Font> font{};  ///< In place of the default face at `size`.
  Color color = Color::from_rgb(190, 195, 210);
  Color highlight = Color::from_rgb(255, 210, 90);  ///< Of the selected row and its pointer.
  std::optional<Color> edge{};                      ///< Of an outline.
  double spacing = 1.5;                             ///< From row to row, in lines. At least 0.1.
};

/// A column of choices for the window's Actions and the mouse. `at` is the first row. Only rows near the
/// screen cost time. It ignores input while it is hidden, and until it has been drawn. The window whose input
/// it has read must outlive all later use of it.
class Menu : public Widget, public MenuStyle {
 public:
  explicit Menu(std::vector<MenuItem> items, WidgetDef def = {}, MenuStyle style = {});

  std::vector<MenuItem> items;
  std::function<void(std::size_t row)> on_move;
  std::function<void(std::size_t row)> on_choose;  ///< Called after the item's own action.
  std::function<void()> on_cancel;

  /// The selected row. If that one is disabled, it is the next that is not.
  [[nodiscard]] std::size_t index() const;
  /// Throws InvalidArgument past the last row.
  void select(std::size_t row);

  void read_input(Window& window) override;
  void update() override;
  [[nodiscard]] std::size_t bytes() const override;

 protected:
  /// Override these to show a list of your own in place of `items`.
  [[nodiscard]] virtual std::size_t row_count() const { return items.size(); }
  [[nodiscard]] virtual std::string row_text(std::size_t row) const { return items.at(row).text; }
  [[nodiscard]] virtual MenuSetting row_setting(std::size_t row) const;
  [[nodiscard]] virtual bool row_disabled(std::size_t row) const;

 private:
  struct Row {
    std::shared_ptr<Label> label;
    MenuSetting setting;
    std::shared_ptr<Label> button;  ///< Of a MenuRebind.
  };

  /// The rows in sight, and where their columns are across the world.
  struct Page {
    std::map<std::size_t, Row> rows;
    double left = 0;
    double right = 0;
    double settings = 0;  ///< Where the settings start. They end at `right`.
  };

  [[nodiscard]] std::size_t next_enabled(std::size_t row, int direction) const;
  [[nodiscard]] std::optional<std::size_t> row_under(Point spot, const Page& page) const;
  void work(std::size_t row, const MenuControls& asked, bool clicked);
  void slide(std::size_t row, MenuSlider slider, const MenuControls& asked, bool clicked);
  void choose(std::size_t row);

  [[nodiscard]] double letter_height() const;
  [[nodiscard]] double row_height() const;
  [[nodiscard]] double knob_size() const;
  [[nodiscard]] Point to_world(Point on_screen) const;
  [[nodiscard]] Page page_in_sight(const Layout& where) const;
  [[nodiscard]] std::shared_ptr<Label> styled(std::shared_ptr<Label> label, std::string text, std::size_t row,
                                              const Layout& where) const;
  void paint(Canvas& canvas) override;
  void draw_pointer(Canvas& canvas, const Layout& where, Point base) const;
  void draw_setting(Canvas& canvas, const Layout& where, const Row& row, double y);
  void draw_capsule(Canvas& canvas, Point top_left, Point sides, Color paint);

  MenuControls controls_;
  Window* window_ = nullptr;
  std::size_t index_ = 0;
  bool dragging_ = false;
  Page page_;
  std::map<std::pair<int, int>, Image> capsules_;  ///< By width and height.
  std::optional<View> view_;  ///< Through which it was last drawn, on a canvas of `screen_`.
  Point screen_;
};

}  // namespace kagari
