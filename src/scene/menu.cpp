#include "kagari/scene/menu.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/checks.hpp"

namespace kagari {
namespace {

Point to_world(const View& view, Point on_screen) {
  return Point(view.origin) + rotated(on_screen, -view.angle) / view.zoom;
}

}  // namespace

Menu::Menu(std::vector<MenuItem> items, WidgetDef def, MenuStyle style)
    : Widget(std::move(def)), MenuStyle(std::move(style)), items(std::move(items)) {}

std::size_t Menu::index() const { return std::min(index_, std::max<std::size_t>(row_count(), 1) - 1); }

void Menu::select(std::size_t row) {
  scene::within(0, static_cast<double>(row_count()) - 1, static_cast<double>(row), "index");
  index_ = row;
}

std::size_t Menu::bytes() const {
  std::size_t total = 0;
  for (const auto& [row, label] : rows_) total += label->bytes();
  return total;
}

double Menu::letter_height() const { return font ? font->size() : scene::at_least(1, size, "size"); }
double Menu::row_height() const { return letter_height() * scene::at_least(0.1, spacing, "spacing"); }

// Until it has been drawn it does nothing, so that the push that opened it does not also choose from it.
void Menu::update() {
  if (!view_ || !visible || vanished()) return;
  const MenuControls asked = controls_;
  const std::optional<std::size_t> pointed = asked.pointing ? row_under_mouse() : std::nullopt;
  const std::size_t count = row_count();
  if (count > 0) {
    const std::size_t row = pointed.value_or((index() + count + asked.step) % count);
    if (row != index()) {
      index_ = row;
      if (const auto tell = on_move) tell(row);
    }
  }
  if (asked.confirm || (pointed && asked.click)) {
    choose();
  } else if (asked.cancel) {
    if (const auto tell = on_cancel) tell();
  }
}

void Menu::choose() {
  if (row_count() == 0) return;
  const std::size_t row = index();
  const auto action = row < items.size() ? items[row].action : nullptr;
  const auto tell = on_choose;
  if (action) action();
  if (tell) tell(row);
}

// With half a screen to spare on each side, for items of several lines.
Menu::Rows Menu::rows_in_sight(const Layout& where) const {
  const auto [sin, cos] = math::sin_cos(view_->angle);
  const double reach = (std::abs(sin) * screen_.x + std::abs(cos) * screen_.y) / view_->zoom;
  const double middle = to_world(*view_, screen_ / 2).y - where.place.y;
  const double step = row_height();
  const auto row_at = [&](double row) {
    return static_cast<std::size_t>(scene::clamped(row, 0, static_cast<double>(row_count())));
  };
  const std::size_t end = row_at(std::round((middle + reach) / step) + 1);

  Rows rows;
  for (std::size_t row = row_at(std::round((middle - reach) / step)); row < std::min(end, row_count());
       ++row) {
    std::string text = row_text(row);
    const auto known = rows_.find(row);
    const std::shared_ptr<Label> label = known != rows_.end() ? known->second : std::make_shared<Label>();
    label->text = std::move(text);
    static_cast<LabelStyle&>(*label) = {size, font, row == index() ? highlight : color, edge};
    label->align = align;
    label->alpha = alpha;
    label->z = z;
    label->at = Anchor::following([grid = where.grid] { return Placement{.position = grid}; });
    label->offset = where.place - where.grid + Point{0, static_cast<double>(row) * step};
    rows.emplace(row, label);
  }
  return rows;
}

std::optional<std::size_t> Menu::row_under_mouse() const {
  const Layout where = layout();
  double widest = 0;
  for (const auto& [row, label] : rows_in_sight(where)) widest = std::max(widest, label->extent().x);
  const Point inside = to_world(*view_, controls_.pointer) - where.corner({widest, row_height()});
  const double row = std::floor(inside.y / row_height());
  const double slack = letter_height();
  const bool on_a_row = row >= 0 && row < static_cast<double>(row_count());
  if (!(on_a_row && inside.x >= -slack && inside.x <= widest + slack)) return std::nullopt;
  return static_cast<std::size_t>(row);
}

void Menu::paint(Canvas& canvas) {
  view_ = canvas.view;
  screen_ = Point(canvas.width(), canvas.height());
  const Layout where = layout();
  rows_ = rows_in_sight(where);
  for (const auto& [row, label] : rows_) label->draw(canvas);

  const auto selected = rows_.find(index());
  if (selected == rows_.end()) return;
  const Point beside{-0.8 * letter_height(), static_cast<double>(index()) * row_height()};
  draw_pointer(canvas, where, where.corner({selected->second->extent().x, 0}) + beside);
}

// A triangle, so that the selection does not show by colour alone.
void Menu::draw_pointer(Canvas& canvas, const Layout& where, Point base) const {
  const double half = std::round(letter_height() / 4) + 0.5;
  const Point left = where.snap(base) + Point{0, 0.5};
  const std::array corners{Vertex{left - Point{0, half}}, Vertex{left + Point{1.5 * half, 0}},
                           Vertex{left + Point{0, half}}};
  canvas.draw_triangles({}, corners, {.tint = faded(highlight)}, z);
}

}  // namespace kagari
