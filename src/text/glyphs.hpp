#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "kagari/text/text.hpp"

namespace kagari::text {

struct Substitute;
struct Typeface;

/// The coverage of a pixel that is all ink. DXRuby's edges and blending are defined on this scale.
inline constexpr int full_coverage = 64;

constexpr int alpha_of(int coverage) { return coverage * 255 / full_coverage; }

/// Coverage from 0 to full_coverage, row by row.
struct Mask {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;

  Mask() = default;
  Mask(int columns, int rows)
      : width(columns), height(rows), coverage(static_cast<std::size_t>(columns) * rows) {}

  [[nodiscard]] std::uint8_t* row(int y) { return coverage.data() + static_cast<std::size_t>(y) * width; }
  [[nodiscard]] const std::uint8_t* row(int y) const {
    return coverage.data() + static_cast<std::size_t>(y) * width;
  }
};

struct Glyph {
  Mask mask;
  int left = 0;  ///< As in GlyphMetrics.
  int top = 0;
  int advance = 0;
};

/// What a Font stands for. Measures are in pixels.
struct SizedFace {
  std::uint64_t id = 0;  ///< Never reused, so that caches can be keyed on it.
  Typeface* typeface = nullptr;
  const Substitute* substitute = nullptr;  ///< Null when `typeface` is the one that was asked for.
  int size = 0;                            ///< As it was asked for.
  int em = 0;
  int ascent = 0;
  int descent = 0;
  bool bold = false;
  bool italic = false;
};

/// Draws a character, or its variant under a selector, from another typeface if this one lacks it. The caller
/// holds text_mutex.
Glyph rasterise(const SizedFace& face, char32_t c, char32_t selector, bool antialias);

/// Removes a character and its marks from non-empty `text`, and returns them as one glyph. Cached.
std::shared_ptr<const Glyph> take_glyph(const SizedFace& face, std::string_view& text, bool antialias = true);

/// These empty the caches, whose missing characters a newly installed font may have. The caller holds
/// text_mutex.
void forget_glyphs();
void forget_runs();

/// Throws an Error for an edge or shadow past its limit.
void check_style(const TextStyle& style);

/// The face that draws Japanese when no other is named, or null.
Typeface* japanese_typeface();

/// What to say when there is none.
extern const char* const no_japanese_font;

}  // namespace kagari::text
