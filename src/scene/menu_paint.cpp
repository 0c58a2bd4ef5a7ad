// Where a menu's rows lie, and how they look.
#include <algorithm>
#include <array>
#include <cmath>

#include "kagari/platform/actions.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/menu.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

constexpr double settings_width = 5.5;  // In letter heights.
constexpr double faintness = 0.35;
constexpr std::size_t most_capsules = 8;

Color faint(Color color) { return color.with_alpha(static_cast<int>(color.alpha() * faintness)); }

Image paint_capsule(int width, int height) {
  Image picture(width, height);
  const double radius = height / 2.0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const double across = x + 0.5 - scene::clamped(x + 0.5, radius, width - radius);
      const double down = y + 0.5 - radius;
      const double cover = scene::clamped(radius + 0.5 - std::sqrt(across * across + down * down), 0, 1);
      picture.set_pixel(x, y, colors::white.with_alpha(static_cast<int>(cover * 255)));
    }
  }
  return picture;
}

}  // namespace

std::size_t Menu::bytes() const {
  std::size_t total = 0;
  for (const auto& [number, row] : page_.rows)
    total += row.label->bytes() + (row.button ? row.button->bytes() : 0);
  for (const auto& [sides, picture] : capsules_) total += picture.pixmap()->bytes();
  return total;
}

double Menu::letter_height() const { return font ? font->size() : scene::at_least(1, size, "size"); }
double Menu::row_height() const { return letter_height() * scene::at_least(0.1, spacing, "spacing"); }
double Menu::knob_size() const { return 2 * std::round(letter_height() * 0.3) + 2; }

Point Menu::to_world(Point on_screen) const {
  return Point(view_->origin) + rotated(on_screen, -view_->angle) / view_->zoom;
}

/// Makes the label if there is none.
std::shared_ptr<Label> Menu::styled(std::shared_ptr<Label> label, std::string text, std::size_t row,
                                    const Layout& where) const {
  if (!label) label = std::make_shared<Label>();
  const bool disabled = row_disabled(row);
  label->text = std::move(text);
  static_cast<LabelStyle&>(*label) = {size, font, !disabled && row == index() ? highlight : color, edge};
  label->align = align;
  label->alpha = disabled ? scene::clamped(alpha, 0, 255) * faintness : alpha;
  label->z = z;
  label->at = Anchor::following([grid = where.grid] { return Placement{.position = grid}; });
  label->offset = where.place - where.grid + Point{0, static_cast<double>(row) * row_height()};
  return label;
}

// With half a screen to spare on each side, for items of several lines.
Menu::Page Menu::page_in_sight(const Layout& where) const {
  const auto [sin, cos] = math::sin_cos(view_->angle);
  const double reach = (std::abs(sin) * screen_.x + std::abs(cos) * screen_.y) / view_->zoom;
  const double middle = to_world(screen_ / 2).y - where.place.y;
  const double step = row_height();
  const auto row_at = [&](double row) {
    return static_cast<std::size_t>(scene::clamped(row, 0, static_cast<double>(row_count())));
  };
  const std::size_t end = row_at(std::round((middle + reach) / step) + 1);

  Page page;
  double widest = 0;
  for (std::size_t number = row_at(std::round((middle - reach) / step)); number < std::min(end, row_count());
       ++number) {
    std::string text = row_text(number);
    MenuSetting setting = row_setting(number);
    const auto known = page_.rows.find(number);
    Row row = known != page_.rows.end() ? known->second : Row{};
    row.label = styled(row.label, std::move(text), number, where);
    row.setting = std::move(setting);
    const bool plain = std::holds_alternative<std::monostate>(row.setting);
    if (!plain) row.label->align = Align::left;
    if (const auto* rebind = std::get_if<MenuRebind>(&row.setting); rebind != nullptr && window_ != nullptr) {
      const Actions& actions = window_->actions();
      std::string name =
          actions.rebinding() == rebind->action ? "[ ... ]" : actions.button_name(rebind->action);
      row.button = styled(row.button, name.empty() ? "-" : std::move(name), number, where);
      row.button->align = Align::right;
    } else {
      row.button.reset();
    }
    widest = std::max(widest, row.label->extent().x + (plain ? 0 : (settings_width + 1) * letter_height()));
    page.rows.emplace(number, std::move(row));
  }
  page.left = where.corner({widest, 0}).x;
  page.right = page.left + widest;
  page.settings = page.right - settings_width * letter_height();
  for (const auto& [number, row] : page.rows) {
    if (row.label->align == Align::left) row.label->offset.x = page.left - where.grid.x;
    if (row.button) row.button->offset.x = page.right - where.grid.x;
  }
  return page;
}

void Menu::paint(Canvas& canvas) {
  view_ = canvas.view;
  screen_ = Point(canvas.width(), canvas.height());
  const Layout where = layout();
  page_ = page_in_sight(where);
  for (const auto& [number, row] : page_.rows) {
    row.label->draw(canvas);
    draw_setting(canvas, where, row, where.place.y + static_cast<double>(number) * row_height());
  }

  const auto selected = page_.rows.find(index());
  if (selected == page_.rows.end() || row_disabled(selected->first)) return;
  Label& label = *selected->second.label;
  const double left = label.align == Align::left ? page_.left : where.corner({label.extent().x, 0}).x;
  draw_pointer(
      canvas, where,
      {left - 0.8 * letter_height(), where.place.y + static_cast<double>(selected->first) * row_height()});
}

// A triangle, so that the selection does not show by colour alone.
void Menu::draw_pointer(Canvas& canvas, const Layout& where, Point base) const {
  const double half = std::round(letter_height() / 4) + 0.5;
  const Point left = where.snap(base) + Point{0, 0.5};
  const std::array corners{Vertex{left - Point{0, half}}, Vertex{left + Point{1.5 * half, 0}},
                           Vertex{left + Point{0, half}}};
  canvas.draw_triangles({}, corners, {.tint = faded(highlight)}, z);
}

// A switch is filled when it is on, and its knob is on the right, so that it needs no word of any language.
void Menu::draw_setting(Canvas& canvas, const Layout& where, const Row& row, double y) {
  const Color ink = row.label->alpha < alpha ? faint(row.label->color) : row.label->color;
  const double letter = letter_height();
  const double knob = knob_size();
  const auto capsule = [&](double left, Point sides, Color paint) {
    draw_capsule(canvas, where.snap({left, y - sides.y / 2}), sides, paint);
  };
  if (row.button) row.button->draw(canvas);
  if (const auto* slider = std::get_if<MenuSlider>(&row.setting)) {
    const double thickness = 2 * std::round(letter / 14) + 2;
    const double length = page_.right - page_.settings;
    const double share = scene::clamped((slider->value - slider->min) / (slider->max - slider->min), 0, 1);
    const Point corner = where.snap({page_.settings, y - thickness / 2});
    fill(canvas, corner, {length, thickness}, faint(ink));
    fill(canvas, corner, {(length - knob) * share + knob / 2, thickness}, ink);
    capsule(page_.settings + (length - knob) * share, {knob, knob}, ink);
  } else if (const auto* toggle = std::get_if<MenuToggle>(&row.setting)) {
    const double rim = std::round(letter / 10);
    const Point track{2 * (knob + rim), knob + 2 * rim};
    const double left = std::round(page_.right - track.x);
    const Color dark = Color::from_argb(ink.alpha(), ink.red() / 6, ink.green() / 6, ink.blue() / 5);
    capsule(left, track, toggle->value ? ink : faint(ink));
    capsule(left + rim + (toggle->value ? knob : 0), {knob, knob}, toggle->value ? dark : ink);
  }
}

void Menu::draw_capsule(Canvas& canvas, Point top_left, Point sides, Color paint) {
  const std::pair key{static_cast<int>(sides.x), static_cast<int>(sides.y)};
  if (!capsules_.contains(key)) {
    if (capsules_.size() >= most_capsules) capsules_.clear();
    capsules_.emplace(key, paint_capsule(key.first, key.second));
  }
  canvas.draw(capsules_.at(key), Affine::about({}, top_left, 0, Point{1, 1}),
              {.tint = faded(paint), .smooth = true}, z);
}

}  // namespace kagari
