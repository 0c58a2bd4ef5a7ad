#include "text/catalogue.hpp"

#include <fontconfig/fontconfig.h>
// This needs the one above.
#include <fontconfig/fcfreetype.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "kagari/core/error.hpp"
#include "kagari/core/files.hpp"
#include "text/unicode.hpp"

namespace kagari::text {
namespace {

constexpr std::size_t max_font_file = 256 << 20;

std::vector<std::string> strings_of(const FcPattern* pattern, const char* property) {
  std::vector<std::string> values;
  FcChar8* value = nullptr;
  for (int i = 0; FcPatternGetString(pattern, property, i, &value) == FcResultMatch; ++i) {
    values.emplace_back(reinterpret_cast<const char*>(value));
  }
  return values;
}

int integer_of(const FcPattern* pattern, const char* property, int otherwise) {
  FcPatternGetInteger(pattern, property, 0, &otherwise);
  return otherwise;
}

bool has_character(const Typeface& typeface, char32_t c) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(typeface.pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, c) != 0;
}

// The path breaks ties, so that the choice does not depend on the order of Fontconfig's cache.
auto distance(const Typeface& typeface, int weight, bool italic) {
  return std::tuple(typeface.italic != italic, !typeface.normal_width, std::abs(typeface.weight - weight),
                    std::string_view(typeface.path), typeface.index);
}

void sort_by_style(std::vector<Typeface*>& typefaces, int weight, bool italic) {
  std::sort(typefaces.begin(), typefaces.end(), [&](const Typeface* a, const Typeface* b) {
    return distance(*a, weight, italic) < distance(*b, weight, italic);
  });
}

// Symbol and Windows bitmap fonts have no Unicode table, which is all that FreeType selects by itself.
void select_charmap(FT_Face face) {
  if (face->charmap == nullptr && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
}

}  // namespace

std::recursive_mutex& text_mutex() {
  static auto* const mutex = new std::recursive_mutex;
  return *mutex;
}

Catalogue& Catalogue::instance() {
  static auto* const catalogue = new Catalogue;
  return *catalogue;
}

Catalogue::Catalogue() {
  if (FT_Init_FreeType(&library_) != 0) throw Error("FreeType could not start");

  // The patterns belong to this configuration, so the reference is kept.
  const FcFontSet* fonts = FcConfigGetFonts(FcConfigReference(nullptr), FcSetSystem);
  for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
    const FcPattern* pattern = fonts->fonts[i];
    const std::vector<std::string> files = strings_of(pattern, FC_FILE);
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    if (files.empty() || outline == FcFalse) continue;

    add(pattern, {.path = files.front(), .index = integer_of(pattern, FC_INDEX, 0)});
  }
}

bool Catalogue::add(const FcPattern* pattern, Typeface typeface) {
  std::vector<std::string> names = strings_of(pattern, FC_FAMILY);
  if (names.empty()) return false;

  const std::vector<std::string> languages = strings_of(pattern, FC_FAMILYLANG);
  const std::size_t japanese = std::find(languages.begin(), languages.end(), "ja") - languages.begin();
  typeface.family = names[japanese < std::min(names.size(), languages.size()) ? japanese : 0];
  typeface.weight = FcWeightToOpenType(integer_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR));
  typeface.italic = integer_of(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
  typeface.normal_width = integer_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL) == FC_WIDTH_NORMAL;
  typeface.pattern = pattern;

  const bool is_new = !by_name_.contains(fold_name(typeface.family));
  Typeface* stored = &typefaces_.emplace_back(std::move(typeface));
  for (std::string& name : strings_of(pattern, FC_FULLNAME)) names.push_back(std::move(name));
  for (const std::string& name : names) by_name_[fold_name(name)].push_back(stored);
  return is_new;
}

bool Catalogue::open(Typeface& typeface) {
  if (typeface.face == nullptr && !typeface.damaged) {
    typeface.damaged = FT_New_Face(library_, typeface.path.c_str(), typeface.index, &typeface.face) != 0;
    if (!typeface.damaged) select_charmap(typeface.face);
  }
  return !typeface.damaged;
}

Typeface* Catalogue::find(std::string_view name, int weight, bool italic) {
  const auto found = by_name_.find(fold_name(name));
  if (found == by_name_.end()) return nullptr;

  sort_by_style(found->second, weight, italic);
  for (Typeface* typeface : found->second) {
    if (open(*typeface)) return typeface;
  }
  return nullptr;
}

Typeface* Catalogue::find_with(char32_t c) {
  std::vector<Typeface*> candidates;
  for (Typeface& typeface : typefaces_) {
    if (has_character(typeface, c)) candidates.push_back(&typeface);
  }
  sort_by_style(candidates, 400, false);
  for (Typeface* typeface : candidates) {
    if (open(*typeface)) return typeface;
  }
  return nullptr;
}

std::vector<std::string> Catalogue::install(const std::string& path) {
  std::string file = read_file(path, max_font_file);
  if (std::find(installed_files_.begin(), installed_files_.end(), file) != installed_files_.end()) return {};

  const std::string& bytes = installed_files_.emplace_back(std::move(file));
  std::vector<std::string> new_families;
  FT_Face face = nullptr;
  int index = 0;
  for (FT_Long count = 1; index < count; ++index) {
    if (FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), index, &face) != 0) {
      break;
    }
    count = face->num_faces;
    const FcPattern* pattern =
        FcFreeTypeQueryFace(face, reinterpret_cast<const FcChar8*>(path.c_str()), index, nullptr);
    FT_Select_Charmap(face, FT_ENCODING_UNICODE);  // The query tries every table.
    select_charmap(face);
    // With no path it sorts first, so the program's own copy of a family wins over the machine's.
    if (pattern != nullptr && add(pattern, {.index = index, .face = face})) {
      new_families.push_back(typefaces_.back().family);
    }
  }
  if (index == 0) {
    installed_files_.pop_back();
    throw Error("cannot install " + path + ": it is not a font file, or it is damaged");
  }
  return new_families;
}

}  // namespace kagari::text
