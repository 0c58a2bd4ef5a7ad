#include "text/glyphs.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>
#include <vector>

#include "text/catalogue.hpp"
#include "text/substitutes.hpp"
#include "text/unicode.hpp"

#include FT_BITMAP_H
#include FT_OUTLINE_H

namespace kagari::text {
namespace {

constexpr int slant = 4;          // Imitated italics lean one pixel in this many.
constexpr int largest_glyph = 4;  // ems; anything larger comes from a damaged font

struct Source {
  Typeface* typeface;
  FT_UInt index;
};

FT_UInt index_in(const Typeface* typeface, char32_t c) {
  if (typeface == nullptr) return 0;

  const FT_CharMap charmap = typeface->face->charmap;
  const bool symbols = charmap != nullptr && charmap->encoding == FT_ENCODING_MS_SYMBOL;
  return FT_Get_Char_Index(typeface->face, symbols && c < 0x100 ? 0xF000 + c : c);
}

Source source_of(const SizedFace& face, char32_t c) {
  if (c == '\\' && face.substitute != nullptr && face.substitute->yen_backslash) c = U'¥';
  if (const FT_UInt index = index_in(face.typeface, c)) return {face.typeface, index};

  Typeface* japanese = japanese_typeface();
  if (const FT_UInt index = index_in(japanese, c)) return {japanese, index};
  Typeface* other = Catalogue::instance().find_with(c);
  if (const FT_UInt index = index_in(other, c)) return {other, index};

  static bool warned = false;
  if (japanese == nullptr && is_japanese(c) && !std::exchange(warned, true)) {
    std::fprintf(stderr, "kagari: warning: %s\n", no_japanese_font);
  }
  return {face.typeface, 0};
}

int strike_size(const FT_Bitmap_Size& strike) { return std::max(1, static_cast<int>(strike.y_ppem / 64)); }

// The largest strike that fits in `em`, or else the smallest.
int best_strike(FT_Face face, int em) {
  const auto misfit = [em](const FT_Bitmap_Size& strike) {
    return std::pair(strike_size(strike) > em, std::abs(strike_size(strike) - em));
  };
  const FT_Bitmap_Size* strikes = face->available_sizes;
  const auto* best = std::min_element(strikes, strikes + face->num_fixed_sizes,
                                      [&](const auto& a, const auto& b) { return misfit(a) < misfit(b); });
  return static_cast<int>(best - strikes);
}

// `grey` has a byte for each pixel.
Mask stretched(const FT_Bitmap& grey, int width, int height) {
  const int white = grey.num_grays - 1;
  std::array<std::uint8_t, 256> coverage_of{};
  for (int level = 0; level <= white; ++level)
    coverage_of.at(level) = (level * full_coverage + white / 2) / white;
  std::vector<unsigned> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = x * grey.width / width;

  Mask mask(width, height);
  for (int y = 0; y < height; ++y) {
    const unsigned char* row = grey.buffer + static_cast<std::ptrdiff_t>(y * grey.rows / height) * grey.pitch;
    std::ranges::transform(columns, mask.row(y), [&](unsigned x) { return coverage_of[row[x]]; });
  }
  return mask;
}

// Takes the slot's bitmap, enlarged by `to / from` with square pixels.
Glyph from_bitmap(FT_GlyphSlot slot, int from, int to) {
  const auto scaled = [&](long length) { return static_cast<int>(FT_MulDiv(length, to, from)); };
  Glyph glyph{.left = scaled(slot->bitmap_left),
              .top = scaled(slot->bitmap_top),
              .advance = scaled((slot->advance.x + 32) / 64)};
  const int width = scaled(slot->bitmap.width);
  const int height = scaled(slot->bitmap.rows);
  if (std::max(width, height) > largest_glyph * to + 2) return glyph;

  FT_Bitmap grey;
  FT_Bitmap_Init(&grey);
  if (FT_Bitmap_Convert(slot->library, &slot->bitmap, &grey, 1) == 0 && grey.num_grays > 1) {
    glyph.mask = stretched(grey, width, height);
  }
  FT_Bitmap_Done(slot->library, &grey);
  return glyph;
}

void restyle_bitmap(Glyph& glyph, bool bold, bool italic) {
  const Mask& plain = glyph.mask;
  const int lean = italic ? plain.height / slant : 0;
  Mask styled(plain.width + lean + (bold ? 1 : 0), plain.height);
  for (int y = 0; y < plain.height; ++y) {
    std::uint8_t* row = styled.row(y) + (italic ? (plain.height - 1 - y) / slant : 0);
    for (int x = 0; x < plain.width; ++x) {
      row[x] = std::max(row[x], plain.row(y)[x]);
      if (bold) row[x + 1] = plain.row(y)[x];
    }
  }
  glyph.mask = std::move(styled);
}

// Narrows an outline whose advance is `own` as far as it must to sit in `wanted`, and shares the room
// that is left between its sides as before. Measures are in 64ths of a pixel.
void fit_outline(FT_Outline& outline, FT_Pos own, FT_Pos wanted) {
  FT_BBox box;
  FT_Outline_Get_CBox(&outline, &box);
  const FT_Pos ink = box.xMax - box.xMin;
  if (ink <= 0 || own <= 0) return;

  const FT_Pos narrowed = std::min(ink, std::max(FT_MulDiv(ink, wanted, own), wanted * 3 / 4));
  const bool has_margins = box.xMin >= 0 && box.xMax < own;
  const FT_Pos left =
      has_margins ? FT_MulDiv(box.xMin, wanted - narrowed, own - ink) : FT_MulDiv(box.xMin, wanted, own);
  const FT_Matrix narrow{FT_DivFix(narrowed, ink), 0, 0, 0x10000};
  FT_Outline_Translate(&outline, -box.xMin, 0);
  FT_Outline_Transform(&outline, &narrow);
  FT_Outline_Translate(&outline, left, 0);
}

// Returns the advance in pixels.
int imitate_width(const SizedFace& face, char32_t c, FT_GlyphSlot slot) {
  const FT_Pos own = slot->linearHoriAdvance / 1024;
  const Widths widths = face.substitute != nullptr ? face.substitute->widths : Widths::own;
  const int own_units = static_cast<int>(FT_MulDiv(own, units_per_em, face.em * 64L));
  const int units = own > 0 ? imitated_advance(widths, c, own_units) : own_units;
  if (units == own_units) return static_cast<int>((own + 32) / 64);

  const FT_Pos advance = FT_MulDiv(units, face.em, units_per_em);
  fit_outline(slot->outline, own, advance * 64);
  return static_cast<int>(advance);
}

Glyph from_outline(const SizedFace& face, char32_t c, FT_GlyphSlot slot, bool bold, bool italic,
                   bool antialias) {
  const int advance = imitate_width(face, c, slot);
  if (bold) FT_Outline_EmboldenXY(&slot->outline, 32 + face.em * 2L, face.em / 2);
  if (italic) {
    const FT_Matrix lean{0x10000, 0x10000 / slant, 0, 0x10000};
    FT_Outline_Transform(&slot->outline, &lean);
  }
  FT_BBox box;
  FT_Outline_Get_CBox(&slot->outline, &box);
  Glyph glyph;
  if (std::max(box.xMax - box.xMin, box.yMax - box.yMin) <= largest_glyph * 64L * face.em &&
      FT_Render_Glyph(slot, antialias ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) == 0) {
    glyph = from_bitmap(slot, face.em, face.em);
  }
  glyph.advance = advance;
  return glyph;
}

// Loads the glyph into its face's slot. Returns the em size that it is loaded at, or 0 on failure.
int load(const SizedFace& face, const Source& source, bool antialias) {
  Typeface& typeface = *source.typeface;
  FT_Face ft = typeface.face;
  if (FT_IS_SCALABLE(ft)) {
    if (std::exchange(typeface.pixel_size, face.em) != face.em) FT_Set_Pixel_Sizes(ft, 0, face.em);
    // A stand-in may be narrowed, so only its heights are hinted. Other fonts keep their own bitmaps and
    // hints: pixel fonts must come out as they were drawn.
    const bool stand_in = face.substitute != nullptr || source.typeface != face.typeface;
    const FT_Int32 target = antialias ? FT_LOAD_TARGET_LIGHT : FT_LOAD_TARGET_MONO;
    if (FT_Load_Glyph(ft, source.index, stand_in ? FT_LOAD_NO_BITMAP | target : FT_LOAD_NO_AUTOHINT) != 0) {
      return 0;
    }
    // Some pixel fonts have strikes, and outlines that are all empty.
    const bool blank = ft->glyph->format == FT_GLYPH_FORMAT_OUTLINE && ft->glyph->outline.n_points == 0;
    if (!blank || stand_in || !FT_HAS_FIXED_SIZES(ft)) return face.em;
  }
  if (!FT_HAS_FIXED_SIZES(ft)) return 0;

  const int strike = best_strike(ft, face.em);
  typeface.pixel_size = 0;
  if (FT_Select_Size(ft, strike) != 0 || FT_Load_Glyph(ft, source.index, FT_LOAD_DEFAULT) != 0) return 0;
  return strike_size(ft->available_sizes[strike]);
}

}  // namespace

Glyph rasterise(const SizedFace& face, char32_t c, char32_t selector, bool antialias) {
  if (c == '\t') c = ' ';
  if (is_invisible(c)) return {};

  Source source = source_of(face, c);
  if (source.index == 0 && is_mark(c)) return {};

  const FT_UInt variant = selector == 0 ? 0 : FT_Face_GetCharVariantIndex(source.typeface->face, c, selector);
  if (variant != 0) source.index = variant;
  const int loaded_em = load(face, source, antialias);
  if (loaded_em == 0) return {};

  const bool bold = face.bold && source.typeface->info.style.weight < 600;
  const bool italic = face.italic && !source.typeface->info.style.italic;
  FT_GlyphSlot slot = source.typeface->face->glyph;
  Glyph glyph;
  if (slot->format == FT_GLYPH_FORMAT_OUTLINE && loaded_em == face.em) {
    glyph = from_outline(face, c, slot, bold, italic, antialias);
  } else if (FT_Render_Glyph(slot, FT_RENDER_MODE_MONO) == 0) {
    glyph = from_bitmap(slot, loaded_em, face.em);
    if (bold || italic) restyle_bitmap(glyph, bold, italic);
  }
  // Windows widens imitated bold by one pixel at every size.
  glyph.advance = std::clamp(glyph.advance, 0, largest_glyph * face.em) + (bold ? 1 : 0);
  return glyph;
}

}  // namespace kagari::text
