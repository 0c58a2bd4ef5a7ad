// Text on a canvas. Games draw the same strings frame after frame, so each is kept as an image and costs one
// draw command.
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <string>
#include <vector>

#include "core/cache.hpp"
#include "kagari/core/error.hpp"
#include "kagari/render/canvas.hpp"
#include "kagari/text/text.hpp"
#include "text/catalogue.hpp"
#include "text/glyphs.hpp"
#include "text/unicode.hpp"

namespace kagari {
namespace text {
namespace {

constexpr std::size_t cache_budget = 12 << 20;  // bytes
constexpr int max_text_pixels = 1 << 26;        // In one call.
constexpr int run_length = 2048;                // Pixels, if every character is an em wide.

/// Part of a line, painted.
struct Run {
  PaintedText label;
  int advance = 0;
};

Cache<std::string, Run>& run_cache() {
  static auto* const cache = new Cache<std::string, Run>(cache_budget);
  return *cache;
}

template <typename Make>
Run cached_run(std::string_view text, const SizedFace& face, std::initializer_list<std::uint32_t> style,
               Make make) {
  const std::lock_guard lock(text_mutex());
  static auto* const key = new std::string;  // Reused, so that a hit allocates nothing.
  key->assign(1, static_cast<char>(style.size()));
  key->append(reinterpret_cast<const char*>(&face.id), sizeof face.id);
  key->append(reinterpret_cast<const char*>(std::data(style)), style.size() * sizeof(std::uint32_t));
  key->append(text);
  return run_cache().fetch(*key, make, [](const Run& run) {
    const Image& image = run.label.image;
    return 256 + key->size() + sizeof(Color) * (image.width() + Pixmap::row_slack) * image.height();
  });
}

struct PlacedGlyph {
  std::shared_ptr<const Glyph> glyph;
  Rect box;
};

// The image is all one colour, so where glyphs overlap the greater alpha is the greater pixel.
void copy_glyph(Image& image, const Mask& mask, const Rect& box, Color clear_ink) {
  const Rect part = intersection(box, image.bounds());
  const int width = part.width;
  for (int y = 0; y < part.height; ++y) {
    const std::uint8_t* coverage = mask.row(y);
    Color* pixels = image.edit_row(part.y + y) + part.x;
    for (int x = 0; x < width; ++x) {
      const auto alpha = static_cast<std::uint32_t>(alpha_of(coverage[x]));
      pixels[x].argb = std::max(pixels[x].argb, alpha << 24U | clear_ink.argb);
    }
  }
}

Run paint_run(std::string_view text, const SizedFace& face, Color clear_ink) {
  Run run;
  std::vector<PlacedGlyph> glyphs;
  glyphs.reserve(text.size());
  int left = INT_MAX;
  int top = INT_MAX;
  int right = INT_MIN;
  int bottom = INT_MIN;
  while (!text.empty()) {
    auto glyph = take_glyph(face, text);
    const Rect box{run.advance + glyph->left, face.ascent - glyph->top, glyph->mask.width,
                   glyph->mask.height};
    run.advance += glyph->advance;
    if (box.empty()) continue;

    // A clear border keeps the edges smooth when the text is turned or scaled.
    left = std::min(left, box.x - 1);
    top = std::min(top, box.y - 1);
    right = std::max(right, box.right() + 1);
    bottom = std::max(bottom, box.bottom() + 1);
    glyphs.push_back({std::move(glyph), box});
  }
  if (glyphs.empty()) return run;

  Image image(std::min(right - left, max_image_side), std::min(bottom - top, max_image_side), clear_ink);
  for (const auto& [glyph, box] : glyphs) {
    copy_glyph(image, glyph->mask, {box.x - left, box.y - top, box.width, box.height}, clear_ink);
  }
  run.label = {std::move(image), {static_cast<float>(left), static_cast<float>(top)}};
  return run;
}

// Removes up to `count` characters, with their marks, from the start of a line and returns them.
std::string_view take_run(std::string_view& line, std::size_t count) {
  const std::string_view whole = line;
  if (line.size() <= count) line = {};
  for (; count > 0 && !line.empty(); --count) {
    take_character(line);
    take_marks(line);
  }
  return whole.substr(0, whole.size() - line.size());
}

// Whether a box of the text may reach the canvas. What cannot is never painted, however long the text.
bool may_show(const Canvas& canvas, const Affine& transform, Vec2 low, Vec2 high) {
  std::array<bool, 4> inside{};
  for (const Vec2 corner : {low, Vec2{high.x, low.y}, Vec2{low.x, high.y}, high}) {
    const Vec2 point = canvas.view.to_canvas(transform(corner));
    inside[0] |= point.x > 0;
    inside[1] |= point.y > 0;
    inside[2] |= point.x < static_cast<float>(canvas.width());
    inside[3] |= point.y < static_cast<float>(canvas.height());
  }
  return inside[0] && inside[1] && inside[2] && inside[3];
}

// Text that lands on whole pixels needs no clear border, which is an eighth of a small font's rows.
void draw_run(Canvas& canvas, const PaintedText& label, Affine transform, const Paint& paint, float z) {
  transform.origin = transform(label.offset);
  const Vec2 corner = transform.origin - canvas.view.origin;
  const bool aligned = transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1} &&
                       !canvas.view.warps() && corner == Vec2{std::trunc(corner.x), std::trunc(corner.y)};
  const Image& image = label.image;
  if (aligned) transform.origin += {1, 1};
  canvas.draw(aligned ? image.view({1, 1, image.width() - 2, image.height() - 2}) : image, transform, paint,
              z);
}

// Text that is scaled down can show far more pixels than the canvas has.
void spend(long long& pixels_left, const Image& image) {
  pixels_left -= 1LL * image.width() * image.height();
  if (pixels_left < 0) {
    throw Error("the text covers over " + std::to_string(max_text_pixels) +
                " pixels before it is scaled down; use a smaller font");
  }
}

void draw_line(Canvas& canvas, std::string_view line, const Font& font, Affine transform, Color color,
               float z, long long& pixels_left) {
  const SizedFace& face = font.face();
  const Color clear_ink = color.with_alpha(0);
  const Paint paint{.tint = colors::white.with_alpha(color.alpha())};
  const auto em = static_cast<float>(face.em);
  while (!line.empty()) {
    const std::string_view text = take_run(line, std::max(1, run_length / face.em));
    const Vec2 reach{em * static_cast<float>(2 * text.size()), static_cast<float>(font.line_height()) + em};
    long long advance = 0;
    if (may_show(canvas, transform, {-em, -em}, reach)) {
      const Run run =
          cached_run(text, face, {clear_ink.argb}, [&] { return paint_run(text, face, clear_ink); });
      spend(pixels_left, run.label.image);
      if (run.label.image) draw_run(canvas, run.label, transform, paint, z);
      advance = run.advance;
    } else if (!line.empty()) {
      advance = font.width(text);
    }
    transform.origin = transform({static_cast<float>(advance), 0});
  }
}

PaintedText paint_label(std::string_view text, const Font& font, const TextStyle& style) {
  const int left = style.edge_width + std::max(0, -style.shadow_x);
  const int top = style.edge_width + std::max(0, -style.shadow_y);
  // DXRuby leaves half a size for italic overhang, and the default pivot shows it.
  const long long width =
      font.width(text) + font.size() / 2 + 2LL * style.edge_width + std::abs(style.shadow_x);
  const int height = font.line_height() + 2 * style.edge_width + std::abs(style.shadow_y);
  Image image(static_cast<int>(std::clamp<long long>(width, 1, max_image_side)),
              std::clamp(height, 1, max_image_side));
  paint_text(image, left, top, text, font, style);
  return {std::move(image), {static_cast<float>(-left), static_cast<float>(-top)}};
}

}  // namespace

void forget_runs() { run_cache().clear(); }

}  // namespace text

void draw_text(Canvas& canvas, std::string_view text, const Font& font, Vec2 top_left, Color color, float z) {
  draw_text(canvas, text, font, Affine::translation(top_left), color, z);
}

void draw_text(Canvas& canvas, std::string_view text, const Font& font, const Affine& transform, Color color,
               float z) {
  long long pixels_left = text::max_text_pixels;
  Affine line_transform = transform;
  for (float y = 0; !text.empty(); y += static_cast<float>(font.line_height())) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    line_transform.origin = transform({0, y});
    text::draw_line(canvas, text.substr(0, end), font, line_transform, color, z, pixels_left);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

PaintedText make_label(std::string_view text, const Font& font, const TextStyle& style) {
  text::check_style(style);
  const auto word = [](int value) { return static_cast<std::uint32_t>(value); };
  return text::cached_run(
             text, font.face(),
             {style.color.argb, word(style.antialias ? 1 : 0), word(style.edge_width), word(style.edge_level),
              style.edge_color.argb, word(style.shadow_x), word(style.shadow_y), style.shadow_color.argb,
              word(style.shadow_from_edge ? 1 : 0)},
             [&] { return text::Run{text::paint_label(text, font, style)}; })
      .label;
}

}  // namespace kagari
