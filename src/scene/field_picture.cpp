#include "scene/field_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "kagari/image/edit.hpp"
#include "kagari/text/graphemes.hpp"
#include "kagari/text/text.hpp"

namespace kagari::scene {
namespace {

int line_height(const Font& font) { return std::max(font.size(), font.line_height()); }

Color thinned(Color color, double share) {
  return color.with_alpha(static_cast<int>(std::lround(color.alpha() * std::clamp(share, 0.0, 1.0))));
}

void blend_box(Image& image, const Rect& box, Color color) {
  const Rect part = intersection(box, image.bounds());
  for (int y = part.y; y < part.bottom(); ++y) {
    Color* row = image.edit_row(y);
    for (int x = part.x; x < part.right(); ++x) row[x] = composite(color, row[x]);
  }
}

/// Unlike paint_text, it heeds the colour's alpha.
void blend_text(Image& image, int x, int y, std::string_view text, const Font& font, Color color) {
  Image ink(image.width(), image.height());
  paint_text(ink, x, y, text, font, {.color = color});
  for (int row = 0; row < image.height(); ++row) {
    std::transform(ink.row(row), ink.row(row) + ink.width(), image.row(row), image.edit_row(row),
                   [&](Color top, Color under) {
                     return composite(top.with_alpha(top.alpha() * color.alpha() / 255), under);
                   });
  }
}

}  // namespace

FieldPicture::FieldPicture(FieldLook look, Font font, const FieldPicture* before)
    : look_(std::move(look)), font_(std::move(font)), image_(look_.width, height_for(font_)) {
  const std::string_view text = look_.text;
  stops_.push_back({0, 0});
  while (stops_.back().offset < text.size()) {
    const auto [start, x] = stops_.back();
    const std::size_t end = next_grapheme(text, start);
    stops_.push_back({end, x + static_cast<int>(font_.width(text.substr(start, end - start)))});
  }

  paint_frame();
  const int room = look_.width - 2 * padding();
  if (room <= caret_width()) return;
  if (look_.focused) {
    const int caret = x_of(look_.caret) - padding();
    const int clause_end = x_of(std::max(look_.caret, look_.clause.end)) - padding();
    const int least = std::min(caret, clause_end + caret_width() - room);
    scroll_ = std::clamp(before != nullptr ? before->scroll_ : 0, least, caret);
    scroll_ = std::max(0, std::min(scroll_, stops_.back().x + caret_width() - room));
  }
  paint_line(image_.view({padding(), 0, room, image_.height()}));
}

int FieldPicture::height_for(const Font& font) { return line_height(font) + 2 * (font.size() / 4 + 3); }
int FieldPicture::padding() const { return font_.size() / 3 + 3; }
int FieldPicture::caret_width() const { return font_.size() / 20 + 1; }

bool FieldPicture::shows(const FieldLook& look, const Font& font) const {
  return &font.face() == &font_.face() && look == look_;
}

int FieldPicture::x_of(std::size_t offset) const {
  const auto stop = std::partition_point(stops_.begin(), stops_.end() - 1,
                                         [&](const Stop& each) { return each.offset < offset; });
  return padding() - scroll_ + stop->x;
}

std::size_t FieldPicture::stop_under(double x) const {
  const auto next = std::partition_point(stops_.begin() + 1, stops_.end(),
                                         [&](const Stop& each) { return padding() - scroll_ + each.x <= x; });
  return static_cast<std::size_t>(next - stops_.begin()) - 1;
}

std::size_t FieldPicture::offset_under(double x) const { return stops_[stop_under(x)].offset; }

std::size_t FieldPicture::offset_at(double x) const {
  const std::size_t stop = stop_under(x);
  const std::size_t left = stops_[stop].offset;
  const std::size_t right = stops_[std::min(stop + 1, stops_.size() - 1)].offset;
  return x - x_of(left) < x_of(right) - x ? left : right;
}

std::size_t FieldPicture::bytes() const {
  return image_.pixmap()->bytes() + look_.text.size() + look_.placeholder.size() +
         stops_.capacity() * sizeof(Stop);
}

// A box with round corners. A pixel's depth inside its outline gives the coverage of the fill and of the rim.
void FieldPicture::paint_frame() {
  if (!look_.background) return;
  const Point half = Point(image_.size()) / 2;
  const double radius = std::min({font_.size() / 4.0, half.x, half.y});
  const Color rim = look_.focused ? look_.highlight : thinned(look_.color, 0.3);
  const double rim_width = look_.focused ? caret_width() : 1;
  for (int y = 0; y < image_.height(); ++y) {
    Color* row = image_.edit_row(y);
    const double down = std::abs(y + 0.5 - half.y) - (half.y - radius);
    for (int x = 0; x < image_.width(); ++x) {
      const double across = std::abs(x + 0.5 - half.x) - (half.x - radius);
      const double beyond =
          across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down);
      const double depth = radius - beyond;
      row[x] = thinned(composite(thinned(rim, rim_width + 0.5 - depth), *look_.background), depth + 0.5);
    }
  }
}

void FieldPicture::paint_line(Image line) const {
  const int height = line_height(font_);
  const int top = (line.height() - height) / 2;
  const int thin = caret_width() / 2 + caret_width() % 2;
  const auto box = [&](FieldLook::Span span, int y, int rows, int gap = 0) {
    return Rect{x_of(span.start) - padding() + gap, y, x_of(span.end) - x_of(span.start) - 2 * gap, rows};
  };
  for (const FieldLook::Span& marked : {look_.selection, look_.clause}) {
    blend_box(line, box(marked, top - thin, height + 2 * thin), thinned(look_.highlight, 0.35));
  }

  if (look_.text.empty()) {
    blend_text(line, caret_width(), top, look_.placeholder, font_, thinned(look_.color, 0.42));
  } else {
    const Stop& first = stops_[stop_under(padding() - font_.size())];  // Its ink may lean into sight.
    blend_text(line, first.x - scroll_, top, std::string_view(look_.text).substr(first.offset), font_,
               look_.color);
  }

  // Each clause has an underline of its own, and the one being converted a heavier one.
  const auto [start, end] = look_.composition;
  const bool converting = look_.clause.start != look_.clause.end;
  const int under = top + height + thin;
  if (converting) {
    blend_box(line, box({start, look_.clause.start}, under, thin, thin), look_.color);
    blend_box(line, box(look_.clause, under, 2 * thin), look_.highlight);
    blend_box(line, box({look_.clause.end, end}, under, thin, thin), look_.color);
  } else {
    blend_box(line, box({start, end}, under, thin), look_.color);
  }
  if (look_.caret_lit && !converting) {
    blend_box(line, {x_of(look_.caret) - padding(), top - thin, caret_width(), height + 2 * thin},
              look_.highlight);
  }
}

}  // namespace kagari::scene
