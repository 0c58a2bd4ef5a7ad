// What the actions and the mouse do to a menu.
#include "kagari/scene/menu.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/platform/actions.hpp"
#include "kagari/platform/window.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

/// The value so many steps above the least. Tenths add up to 0.3, and not to 0.30000000000000004.
double value_at(const MenuSlider& slider, double steps) {
  constexpr double fineness = 1e9;
  const double value = slider.min + steps * slider.step;
  const bool tidy = slider.step >= 1e-6 && std::abs(value) < 1e6;
  return scene::clamped(tidy ? std::round(value * fineness) / fineness : value, slider.min, slider.max);
}

/// From between two steps, it goes to the nearer one that way.
double stepped(const MenuSlider& slider, int direction) {
  constexpr double slack = 1e-6;
  const double steps = (scene::clamped(slider.value, slider.min, slider.max) - slider.min) / slider.step;
  return value_at(slider, direction > 0 ? std::floor(steps + slack) + 1 : std::ceil(steps - slack) - 1);
}

template <class Setting, class Value>
void change(std::vector<MenuItem>& items, std::size_t row, Setting setting, Value value) {
  if (setting.value == value) return;
  setting.value = value;
  if (row < items.size()) items[row].setting = setting;
  if (setting.on_change) setting.on_change(value);
}

}  // namespace

Menu::Menu(std::vector<MenuItem> items, WidgetDef def, MenuStyle style)
    : Widget(std::move(def)), MenuStyle(std::move(style)), items(std::move(items)) {}

MenuSetting Menu::row_setting(std::size_t row) const {
  return row < items.size() ? items[row].setting : MenuSetting{};
}
bool Menu::row_disabled(std::size_t row) const { return row < items.size() && items[row].disabled; }

std::size_t Menu::index() const {
  const std::size_t row = std::min(index_, std::max<std::size_t>(row_count(), 1) - 1);
  return row_disabled(row) ? next_enabled(row, 1) : row;
}

void Menu::select(std::size_t row) {
  scene::within(0, static_cast<double>(row_count()) - 1, static_cast<double>(row), "index");
  index_ = row;
}

/// `row` itself if there is no other.
std::size_t Menu::next_enabled(std::size_t row, int direction) const {
  const std::size_t count = row_count();
  for (std::size_t away = 1; away < count; ++away) {
    const std::size_t next = (row + (direction > 0 ? away : count - away)) % count;
    if (!row_disabled(next)) return next;
  }
  return row;
}

void Menu::read_input(Window& window) {
  window_ = &window;
  controls_.read(window);
}

// Until it has been drawn it does nothing, so that the push that opened it does not also choose from it.
void Menu::update() {
  if (!view_ || !visible || vanished()) return;
  const MenuControls asked = controls_;
  const auto self = address();
  dragging_ = dragging_ && asked.drag && !asked.click;
  std::optional<std::size_t> pointed;
  if (asked.pointing && !dragging_) pointed = row_under(to_world(asked.pointer), page_in_sight(layout()));

  const std::size_t before = index_ = index();
  index_ = pointed.value_or(asked.step != 0 && !dragging_ ? next_enabled(before, asked.step) : before);
  if (const auto tell = on_move; tell && index_ != before) tell(index_);
  if (*self != this) return;

  const bool clicked = pointed && asked.click;
  if (asked.cancel && !asked.confirm && !clicked) {
    if (const auto tell = on_cancel) tell();
  } else if (asked.confirm || clicked || dragging_ || asked.slide != 0) {
    if (row_count() > 0 && !row_disabled(index())) work(index(), asked, clicked);
  }
}

std::optional<std::size_t> Menu::row_under(Point spot, const Page& page) const {
  const double row = std::floor((spot.y - layout().place.y) / row_height() + 0.5);
  const double slack = letter_height();
  const bool on_a_row = row >= 0 && row < static_cast<double>(row_count());
  if (!(on_a_row && spot.x >= page.left - slack && spot.x <= page.right + slack)) return std::nullopt;
  const auto found = static_cast<std::size_t>(row);
  return row_disabled(found) ? std::nullopt : std::optional(found);
}

void Menu::work(std::size_t row, const MenuControls& asked, bool clicked) {
  const MenuSetting setting = row_setting(row);
  const bool chosen = asked.confirm || clicked;
  if (const auto* slider = std::get_if<MenuSlider>(&setting)) {
    slide(row, *slider, asked, clicked);
  } else if (const auto* toggle = std::get_if<MenuToggle>(&setting)) {
    if (chosen || asked.slide != 0) change(items, row, *toggle, chosen ? !toggle->value : asked.slide > 0);
  } else if (const auto* rebind = std::get_if<MenuRebind>(&setting)) {
    if (chosen && window_ != nullptr) window_->actions().rebind(rebind->action);
  } else if (chosen) {
    choose(row);
  }
}

void Menu::slide(std::size_t row, MenuSlider slider, const MenuControls& asked, bool clicked) {
  scene::at_least(scene::finite(slider.min, "min"), slider.max, "max");
  if (!(slider.step > 0)) throw InvalidArgument("step must be above 0, not " + to_text(slider.step));
  const double x = to_world(asked.pointer).x;
  const double share = (x - page_.settings - knob_size() / 2) / (page_.right - page_.settings - knob_size());
  dragging_ = dragging_ || (clicked && x >= page_.settings);
  if (dragging_) {
    const double steps = std::round(share * (slider.max - slider.min) / slider.step);
    change(items, row, slider, share >= 1 ? slider.max : value_at(slider, steps));
  } else if (asked.slide != 0) {
    change(items, row, slider, stepped(slider, asked.slide));
  }
}

void Menu::choose(std::size_t row) {
  const auto action = row < items.size() ? items[row].action : nullptr;
  const auto tell = on_choose;
  if (action) action();
  if (tell) tell(row);
}

}  // namespace kagari
