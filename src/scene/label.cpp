#include "kagari/scene/label.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string_view>
#include <vector>

#include "kagari/render/canvas.hpp"
#include "kagari/text/text.hpp"
#include "kagari/text/wrap.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

// Room for the edge, and for letters that lean out of their boxes.
int margin_of(const Font& font) { return font.size() / 4 + 2; }

Image paint_lines(const std::vector<std::string_view>& lines, const Font& font, const TextStyle& style,
                  double share) {
  long long widest = 0;
  for (const std::string_view line : lines) widest = std::max(widest, font.width(line));
  const int margin = margin_of(font);
  const long long width = widest + 2LL * margin;
  const long long height = std::ssize(lines) * static_cast<long long>(font.size()) + 2LL * margin;
  if (std::max(width, height) > max_image_side) {
    throw Error("a label cannot be " + std::to_string(width) + "x" + std::to_string(height) +
                " pixels: each side must be at most " + std::to_string(max_image_side));
  }
  Image picture(static_cast<int>(width), static_cast<int>(height));
  int top = margin;
  for (const std::string_view line : lines) {
    const auto indent = static_cast<int>(static_cast<double>(widest - font.width(line)) * share);
    paint_text(picture, margin + indent, top, line, font, style);
    top += font.size();
  }
  return picture;
}

}  // namespace

Label::Label(std::string text, WidgetDef def, LabelStyle style)
    : Widget(std::move(def)), LabelStyle(std::move(style)), text(std::move(text)) {}

Label::Label(std::function<std::string()> source, WidgetDef def, LabelStyle style)
    : Widget(std::move(def)), LabelStyle(std::move(style)), source(std::move(source)) {}

Font Label::face() const {
  if (font) return *font;
  const auto pixels = static_cast<int>(std::lround(scene::within(1, max_font_size, size, "size")));
  return painted_in_default_font_ && painted_font_->size() == pixels ? *painted_font_
                                                                     : Font({.size = pixels});
}

double Label::line_width() const {
  return wrap ? scene::at_least(1, *wrap, "wrap") : std::numeric_limits<double>::infinity();
}

void Label::refresh() {
  if (const auto read = source) text = read();
  Font letters = face();
  Look look{text, &letters.face(), color.with_alpha(255), edge, align, line_width()};
  if (look == look_) return;

  const TextStyle style{.color = color,
                        .edge_width = edge ? letters.size() / 24 + 1 : 0,
                        .edge_color = edge.value_or(colors::black)};
  picture_ = paint_lines(wrap_text(text, letters, look.wrap), letters, style, aligned_share());
  look_ = std::move(look);
  painted_font_ = std::move(letters);
  painted_in_default_font_ = !font;
}

std::vector<std::string> Label::lines() {
  if (const auto read = source) text = read();
  const std::vector<std::string_view> broken = wrap_text(text, face(), line_width());
  return {broken.begin(), broken.end()};
}

Point Label::painted_extent() const {
  const double margins = 2.0 * margin_of(*painted_font_);
  return (Point(picture_.size()) - Point{margins, margins}) * scale;
}

Point Label::extent() {
  refresh();
  return painted_extent();
}

std::size_t Label::bytes() const { return sizeof(Color) * picture_.width() * picture_.height(); }

void Label::paint(Canvas& canvas) {
  refresh();
  const Layout where = layout();
  const Point inner = painted_extent();
  const Vec2 middle = picture_.size() / 2;
  const Vec2 top_left = where.snap(where.corner(inner) + inner / 2 - Point(middle));
  const Paint look{.tint = faded(colors::white.with_alpha(color.alpha())), .smooth = true};
  canvas.draw(picture_, Affine::about(middle, top_left + middle, 0, Point{scale, scale}), look, z);
}

}  // namespace kagari
