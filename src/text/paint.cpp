// Paints glyphs into images, with DXRuby's edges and shadows.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "kagari/core/error.hpp"
#include "kagari/text/text.hpp"
#include "text/glyphs.hpp"

namespace kagari {
namespace text {
namespace {

constexpr double max_edge_work = 1e10;  // Pixels times offsets: about a second.

Color composite(Color ink, int alpha, Color under) {
  if (alpha == 255 || under.alpha() == 0) return ink.with_alpha(alpha);

  const int above = 255 * alpha;
  const int below = (255 - alpha) * under.alpha();
  const auto mix = [&](int a, int b) { return (above * a + below * b) / (above + below); };
  return Color::from_argb((above + below) / 255, mix(ink.red(), under.red()), mix(ink.green(), under.green()),
                          mix(ink.blue(), under.blue()));
}

void stamp(Image& image, long long x, long long y, const Mask& mask, Color ink) {
  if (x >= image.width() || y >= image.height() || x <= -mask.width || y <= -mask.height) return;

  const Rect place{static_cast<int>(x), static_cast<int>(y), mask.width, mask.height};
  const Rect part = intersection(place, image.bounds());
  for (int row = part.y; row < part.bottom(); ++row) {
    const std::uint8_t* coverage = mask.row(row - place.y) + (part.x - place.x);
    Color* pixels = image.edit_row(row) + part.x;
    for (int i = 0; i < part.width; ++i) {
      if (coverage[i] != 0) pixels[i] = composite(ink, alpha_of(coverage[i]), pixels[i]);
    }
  }
}

struct Offset {
  int x;
  int y;
};

// The offsets of a cone's base, grouped by their distance from its middle, measured on an octagon.
std::vector<std::vector<Offset>> rings_within(int radius) {
  std::vector<std::vector<Offset>> rings(radius + 1);
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const int distance = std::max(std::abs(x), std::abs(y)) + std::min(std::abs(x), std::abs(y)) * 3 / 8;
      if (distance <= radius) rings[distance].push_back({x + radius, y + radius});
    }
  }
  return rings;
}

void accumulate(Mask& sum, const Mask& term, Offset at) {
  const int width = term.width;
  for (int y = 0; y < term.height; ++y) {
    const std::uint8_t* from = term.row(y);
    std::uint8_t* to = sum.row(y + at.y) + at.x;
    for (int x = 0; x < width; ++x) to[x] = std::min<std::uint8_t>(to[x] + from[x], full_coverage);
  }
}

// Blurs the body with a cone. The result is larger by `width` on each side.
Mask edge_of(const Mask& body, int width, int level) {
  if (static_cast<double>(body.coverage.size()) * 4 * width * width > max_edge_work) {
    throw Error("an edge " + std::to_string(width) + " wide is too much for a shape of " +
                std::to_string(body.width) + "x" + std::to_string(body.height));
  }
  const auto rings = rings_within(width);
  std::size_t total = 0;
  for (int distance = 0; distance <= width; ++distance)
    total += rings[distance].size() * (width - distance + 1);

  // DXRuby's weights are truncated to 18 binary places, and so is each term; both show in the pixels.
  constexpr int places = 18;
  const long long unit = std::max(1LL, (1LL << places) / static_cast<long long>(total));
  Mask edge(body.width + 2 * width, body.height + 2 * width);
  Mask term(body.width, body.height);
  for (int distance = 0; distance <= width; ++distance) {
    const int weight = static_cast<int>(std::min(unit * (width - distance + 1) * level, 64LL << places));
    std::transform(body.coverage.begin(), body.coverage.end(), term.coverage.begin(),
                   [weight](int coverage) { return std::min(coverage * weight >> places, full_coverage); });
    for (const Offset offset : rings[distance]) accumulate(edge, term, offset);
  }
  return edge;
}

void paint_shape(Image& image, long long x, long long y, const Mask& body, const TextStyle& style) {
  const bool has_edge = style.edge_width > 0 && style.edge_level > 0;
  const int margin = has_edge ? style.edge_width : 0;
  const auto shows = [&](long long left, long long top) {
    return left - margin < image.width() && left + body.width + margin > 0 && top - margin < image.height() &&
           top + body.height + margin > 0;
  };
  if (body.coverage.empty() || !(shows(x, y) || shows(x + style.shadow_x, y + style.shadow_y))) return;

  const Mask edge = has_edge ? edge_of(body, margin, style.edge_level) : Mask();
  if (style.shadow_x != 0 || style.shadow_y != 0) {
    const bool from_edge = has_edge && style.shadow_from_edge;
    const int outset = from_edge ? margin : 0;
    stamp(image, x + style.shadow_x - outset, y + style.shadow_y - outset, from_edge ? edge : body,
          style.shadow_color);
  }
  stamp(image, x - margin, y - margin, edge, style.edge_color);
  stamp(image, x, y, body, style.color);
}

}  // namespace

void check_style(const TextStyle& style) {
  if (style.edge_width < 0 || style.edge_width > max_edge_width) {
    throw Error("edge_width " + std::to_string(style.edge_width) + " is not between 0 and " +
                std::to_string(max_edge_width));
  }
  for (const int offset : {style.shadow_x, style.shadow_y}) {
    if (offset < -max_image_side || offset > max_image_side) {
      throw Error("shadow offset " + std::to_string(offset) + " is beyond " + std::to_string(max_image_side));
    }
  }
}

}  // namespace text

void paint_text(Image& image, int x, int y, std::string_view text, const Font& font, const TextStyle& style) {
  text::check_style(style);
  const long long baseline = 0LL + y + font.ascent();
  const long long end = 0LL + image.width() + font.face().em + style.edge_width + std::abs(style.shadow_x);
  for (long long pen = x; !text.empty() && pen < end;) {
    const auto glyph = text::take_glyph(font.face(), text, style.antialias);
    text::paint_shape(image, pen + glyph->left, baseline - glyph->top, glyph->mask, style);
    pen += glyph->advance;
  }
}

Image paint_as_glyph(const Image& picture, const TextStyle& style) {
  text::check_style(style);
  const int margin = style.edge_width;
  Image result(picture.width() + 2 * margin + style.shadow_x, picture.height() + 2 * margin + style.shadow_y);
  text::Mask body(picture.width(), picture.height());
  for (int y = 0; y < body.height; ++y) {
    std::transform(picture.row(y), picture.row(y) + body.width, body.row(y), [](Color pixel) {
      return pixel.red() * pixel.alpha() * text::full_coverage / (255 * 255);
    });
  }
  text::paint_shape(result, margin, margin, body, style);
  return result;
}

}  // namespace kagari
