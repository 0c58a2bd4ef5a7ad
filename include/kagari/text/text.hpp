#pragma once

#include <string_view>

#include "kagari/image/image.hpp"
#include "kagari/text/font.hpp"

/// Text is UTF-8, and its position is the top left of its line. Advances are whole pixels, with no kerning.
namespace kagari {

class Canvas;

inline constexpr int max_edge_width = 128;

/// How glyphs are painted: the shadow, then the edge, then the body. The alpha of each colour is ignored.
struct TextStyle {
  Color color = colors::white;
  bool antialias = true;
  int edge_width = 0;  ///< Pixels, up to max_edge_width. 0 is no edge.
  int edge_level = 4;  ///< The edge's strength. 1 is a faint blur; 4 is solid beside the ink.
  Color edge_color = colors::black;
  int shadow_x = 0;  ///< Pixels. With both offsets 0 there is no shadow.
  int shadow_y = 0;
  Color shadow_color = colors::black;
  bool shadow_from_edge = false;  ///< Casts the shadow of the edge instead of the body's.
};

/// Queues text on a canvas. "\n" starts a new line. The colour's alpha counts.
void draw_text(Canvas& canvas, std::string_view text, const Font& font, Vec2 top_left,
               Color color = colors::white, float z = 0);
void draw_text(Canvas& canvas, std::string_view text, const Font& font, const Affine& transform,
               Color color = colors::white, float z = 0);

/// Paints one line into an image at once.
void paint_text(Image& image, int x, int y, std::string_view text, const Font& font,
                const TextStyle& style = {});

/// One painted line, in an image just large enough for its edge and shadow.
struct PaintedText {
  Image image;  ///< Shared with later calls: `copy` it before editing.
  Vec2 offset;  ///< From the text's position to the image's top left.
};

/// Cheap for a label that was asked for lately.
[[nodiscard]] PaintedText make_label(std::string_view text, const Font& font, const TextStyle& style);

/// Treats a picture as one glyph, whose ink is its red times its alpha. The result is larger by the edge on
/// each side and by the shadow's offset.
[[nodiscard]] Image paint_as_glyph(const Image& picture, const TextStyle& style);

}  // namespace kagari
