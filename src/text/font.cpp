#include "kagari/text/font.hpp"

#include <algorithm>

#include "core/cache.hpp"
#include "kagari/core/error.hpp"
#include "text/catalogue.hpp"
#include "text/glyphs.hpp"
#include "text/substitutes.hpp"
#include "text/unicode.hpp"

#include FT_TRUETYPE_TABLES_H

namespace kagari {
namespace text {
namespace {

constexpr std::size_t remembered_fonts = 512;

using FaceCache = Cache<std::string, std::shared_ptr<const SizedFace>>;

FaceCache& face_cache() {
  static auto* const cache = new FaceCache(remembered_fonts);
  return *cache;
}

/// A line's extent above and below the baseline, in any unit.
struct Extent {
  long em;
  long ascent;
  long descent;
};

// Windows sizes a line by the OS/2 table's extent, where other systems use the hhea table's.
Extent extent_of(FT_Face face) {
  const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
  Extent extent{face->units_per_EM, face->ascender, -face->descender};
  if (os2 != nullptr && os2->usWinAscent > 0 && extent.em > 0) {
    // Some fonts store the descent as a negative number.
    extent = {extent.em, os2->usWinAscent, std::abs(static_cast<std::int16_t>(os2->usWinDescent))};
  } else if (!FT_IS_SCALABLE(face) && FT_Select_Size(face, 0) == 0) {
    const FT_Size_Metrics& strike = face->size->metrics;
    extent = {face->available_sizes[0].y_ppem, strike.ascender, -strike.descender};
  }
  const long height = extent.ascent + extent.descent;
  const bool sane = extent.em > 0 && extent.descent >= 0 && height >= extent.em / 2 && height > 0 &&
                    height <= extent.em * 4;
  return sane ? extent : Extent{units_per_em, 220, 36};
}

Typeface* stand_in_for(const Substitute& substitute, int weight, bool italic) {
  for (const std::string_view family : substitute.stand_ins) {
    if (Typeface* typeface = Catalogue::instance().find(family, weight, italic)) return typeface;
  }
  return nullptr;
}

void choose_typeface(SizedFace& face, const FontDef& def) {
  Catalogue& catalogue = Catalogue::instance();
  const int weight = def.weight > 0 ? std::min(def.weight, 1000) : 400;
  const Substitute& substitute = substitute_for(def.family);
  if (!is_misspelt(def.family)) face.typeface = catalogue.find(def.family, weight, def.italic);
  if (face.typeface == nullptr) face.typeface = catalogue.find(substitute.name, weight, def.italic);
  if (face.typeface != nullptr) return;

  face.substitute = &substitute;
  face.typeface = stand_in_for(substitute, weight, def.italic);
  if (face.typeface == nullptr) face.typeface = japanese_typeface();
  if (face.typeface == nullptr) face.typeface = stand_in_for(substitute_for("Verdana"), weight, def.italic);
  if (face.typeface == nullptr) face.typeface = catalogue.find_with('A');
  if (face.typeface == nullptr) throw Error(no_japanese_font);
}

SizedFace sized_face(const FontDef& def) {
  static std::uint64_t last_id = 0;
  SizedFace face{.id = ++last_id, .size = def.size, .bold = def.weight >= 600, .italic = def.italic};
  choose_typeface(face, def);

  const bool imitated = face.substitute != nullptr && face.substitute->ascent != 0;
  const Extent extent = imitated ? Extent{units_per_em, face.substitute->ascent, face.substitute->descent}
                                 : extent_of(face.typeface->face);
  const auto scale = [](long value, long by, long over) {
    return static_cast<int>(FT_MulDiv(value, by, over));
  };
  const long height = extent.ascent + extent.descent;
  face.em = def.size_is_em ? def.size : scale(def.size, extent.em, height);
  if (!def.size_is_em && scale(face.em, height, extent.em) > def.size) --face.em;
  face.em = std::clamp(face.em, 1, max_font_size);
  face.ascent = scale(face.em, extent.ascent, extent.em);
  face.descent = def.size_is_em ? scale(face.em, extent.descent, extent.em) : def.size - face.ascent;
  return face;
}

}  // namespace

const char* const no_japanese_font =
    "no Japanese font is installed; install fonts-ipafont-gothic (apt), ipa-pgothic-fonts (dnf) or "
    "font-ipafont (brew)";

Typeface* japanese_typeface() {
  const Substitute& standard = substitute_for("");
  Typeface* typeface = Catalogue::instance().find(standard.name);
  if (typeface == nullptr) typeface = stand_in_for(standard, 400, false);
  return typeface != nullptr ? typeface : Catalogue::instance().find_with(U'あ');
}

}  // namespace text

Font::Font(const FontDef& def) {
  if (def.size < 1 || def.size > max_font_size) {
    throw Error("font size " + std::to_string(def.size) + " is not between 1 and " +
                std::to_string(max_font_size));
  }
  const std::string key = std::to_string(def.size) + (def.size_is_em ? 'e' : 'l') +
                          std::to_string(def.weight) + (def.italic ? 'i' : 'r') + def.family;
  const std::lock_guard lock(text::text_mutex());
  face_ = text::face_cache().fetch(
      key, [&] { return std::make_shared<const text::SizedFace>(text::sized_face(def)); },
      [&](const auto&) { return 1 + key.size() / 256; });
}

const std::string& Font::family() const { return face_->typeface->info.names.family; }
int Font::size() const { return face_->size; }
int Font::ascent() const { return face_->ascent; }
int Font::descent() const { return face_->descent; }

long long Font::width(std::string_view text) const {
  long long sum = 0;
  const std::lock_guard lock(text::text_mutex());  // Taking it again for each glyph is then cheap.
  while (!text.empty()) sum += text::take_glyph(*face_, text)->advance;
  return sum;
}

GlyphMetrics Font::metrics(std::string_view text) const {
  if (text.empty()) throw Error("an empty string has no character to measure");

  const auto glyph = text::take_glyph(*face_, text);
  return {glyph->mask.width, glyph->mask.height, glyph->left, glyph->top, glyph->advance};
}

std::vector<std::string> install_font(const std::string& path) {
  const std::lock_guard lock(text::text_mutex());
  text::Catalogue& catalogue = text::Catalogue::instance();
  const std::size_t before = catalogue.installations();
  std::vector<std::string> families = catalogue.install(path);
  if (catalogue.installations() != before) {
    text::face_cache().clear();
    text::forget_glyphs();
    text::forget_runs();
  }
  return families;
}

std::string japanese_font_family() {
  const std::lock_guard lock(text::text_mutex());
  const text::Typeface* typeface = text::japanese_typeface();
  if (typeface == nullptr) throw Error(text::no_japanese_font);
  return typeface->info.names.family;
}

}  // namespace kagari
