// What a text field shows.
#include <algorithm>
#include <cmath>

#include "kagari/platform/text_input.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/text_field.hpp"
#include "scene/checks.hpp"
#include "scene/field_picture.hpp"

namespace kagari {
namespace {

constexpr double blink_seconds = 0.5;

/// Where the text is after so many more code points.
std::size_t skip_code_points(std::string_view text, std::size_t offset, int count) {
  const auto continues = [&](std::size_t at) {
    return (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
  };
  for (; count > 0 && offset < text.size(); --count) {
    for (++offset; offset < text.size() && continues(offset);) ++offset;
  }
  return offset;
}

/// It stands in the place of the selection, which it will replace.
void show_composition(const Composition& composition, scene::FieldLook& look) {
  const auto [start, end] = look.selection;
  const std::string_view text = std::string_view(composition.text).substr(0, TextEditor::max_bytes);
  const std::size_t cursor = skip_code_points(text, 0, composition.cursor);
  look.text.replace(start, end - start, text);
  look.selection = {};
  look.composition = {start, start + text.size()};
  look.clause = {start + cursor, start + skip_code_points(text, cursor, composition.target_length)};
  look.caret = start + cursor;
}

int whole(double pixels) { return static_cast<int>(scene::clamped(pixels, -max_image_side, max_image_side)); }

}  // namespace

Font TextField::face() const {
  if (font) return *font;
  const auto pixels = static_cast<int>(std::lround(scene::within(1, max_font_size, size, "size")));
  if (!default_font_ || default_font_->size() != pixels) default_font_ = Font({.size = pixels});
  return *default_font_;
}

Point TextField::extent() const {
  return Point(std::round(scene::within(1, max_image_side, width, "width")),
               scene::FieldPicture::height_for(face()));
}

std::size_t TextField::bytes() const { return editor.memory() + (picture_ ? picture_->bytes() : 0); }

void TextField::paint(Canvas& canvas) {
  const Layout where = layout();
  const Point box = extent();
  scene::FieldLook look{.text = text(),
                        .placeholder = placeholder,
                        .focused = focused(),
                        .width = static_cast<int>(box.x),
                        .color = color,
                        .highlight = highlight,
                        .background = background};
  if (look.focused) {
    const auto blinks =
        static_cast<long long>(static_cast<double>(idle_frames_) * window_->period() / blink_seconds);
    look.caret = editor.caret();
    look.selection = {editor.selection_start(), editor.selection_end()};
    if (!composition().empty()) show_composition(composition_, look);
    look.caret_lit = blinks % 2 == 0 && look.selection.start == look.selection.end;
  }
  if (const Font letters = face(); !picture_ || !picture_->shows(look, letters)) {
    picture_ = std::make_shared<scene::FieldPicture>(look, letters, picture_.get());
  }
  corner_ = where.snap(where.corner(box));
  view_ = canvas.view;
  canvas.draw(picture_->image(), Vec2(corner_), {.tint = faded(colors::white), .smooth = true}, z);
  if (!look.focused) return;

  // The candidates stay under the clause that they are for, and do not creep along as it is typed.
  const bool still_typing = !composition().empty() && look.clause.start == look.clause.end;
  const double x =
      scene::clamped(picture_->x_of(still_typing ? look.composition.start : look.caret), 0, box.x);
  const Vec2 top = view_.to_canvas(corner_ + Point{x, 0});
  window_->text_input().set_caret({whole(top.x), whole(top.y), 1, whole(box.y * view_.zoom)});
}

}  // namespace kagari
