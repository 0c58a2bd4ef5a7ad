// Reads a face's names and style as Windows does. Fontconfig and FreeType both prefer the typographic
// family, under which "M+ 1p heavy" is only "M+ 1p".
#include "text/face_info.hpp"

#include <algorithm>
#include <memory>
#include <string_view>

#include "text/unicode.hpp"

#include FT_MULTIPLE_MASTERS_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H
#include FT_TRUETYPE_TABLES_H

namespace kagari::text {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t max_languages = 64;
constexpr FT_UInt max_name_bytes = 512;
constexpr FT_UInt max_instances = 1024;

int preference(const FT_SfntName& name) {
  if (name.platform_id != TT_PLATFORM_MICROSOFT) return 2;
  if (name.language_id == TT_MS_LANGID_JAPANESE_JAPAN) return 0;
  return name.language_id == TT_MS_LANGID_ENGLISH_UNITED_STATES ? 1 : 2;
}

// One entry of the name table in each language: Japanese first, then English.
Names names_of(FT_Face face, FT_UInt id) {
  std::vector<FT_SfntName> records;
  for (FT_UInt i = 0; i < FT_Get_Sfnt_Name_Count(face) && records.size() < max_languages; ++i) {
    FT_SfntName name;
    if (FT_Get_Sfnt_Name(face, i, &name) != 0 || name.name_id != id) continue;

    const bool is_utf16 = name.platform_id == TT_PLATFORM_APPLE_UNICODE ||
                          (name.platform_id == TT_PLATFORM_MICROSOFT &&
                           (name.encoding_id <= TT_MS_ID_UNICODE_CS || name.encoding_id == TT_MS_ID_UCS_4));
    if (is_utf16 && name.string_len >= 2 && name.string_len <= max_name_bytes) records.push_back(name);
  }
  std::ranges::stable_sort(records, {}, preference);
  Names names;
  for (const FT_SfntName& name : records) {
    names.push_back(from_utf16be({reinterpret_cast<const char*>(name.string), name.string_len}));
  }
  return names;
}

void add_folded(Names& list, const Names& names) {
  for (const std::string& name : names) list.push_back(fold_name(name));
}

// Bitmap, Type 1 and old Mac fonts have only the name that FreeType finds.
Names families_of(FT_Face face) {
  Names names = names_of(face, TT_NAME_ID_FONT_FAMILY);
  if (names.empty() && face->family_name != nullptr) names.emplace_back(face->family_name);
  return names;
}

Names typographic_families_of(FT_Face face) {
  const Names names = names_of(face, TT_NAME_ID_TYPOGRAPHIC_FAMILY);
  return names.empty() ? families_of(face) : names;
}

FaceStyle style_of(FT_Face face) {
  const bool bold = (face->style_flags & FT_STYLE_FLAG_BOLD) != 0;
  FaceStyle style{.weight = bold ? 700 : 400, .italic = (face->style_flags & FT_STYLE_FLAG_ITALIC) != 0};
  const auto* os2 = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
  if (os2 == nullptr) return style;

  // Old fonts count weights from 1 to 9, and some bold faces have only the flag to show for it.
  const int weight = os2->usWeightClass < 10 ? os2->usWeightClass * 100 : os2->usWeightClass;
  if (weight > (bold ? 400 : 0)) style.weight = weight;
  style.normal_width = os2->usWidthClass == 5 || os2->usWidthClass == 0;
  return style;
}

FaceStyle style_at(const FT_MM_Var& variations, const FT_Fixed* coordinates, FaceStyle style) {
  for (FT_UInt i = 0; i < variations.num_axis; ++i) {
    const FT_ULong tag = variations.axis[i].tag;
    const auto value = static_cast<int>(coordinates[i] / 0x10000);
    if (tag == FT_MAKE_TAG('w', 'g', 'h', 't')) style.weight = value;
    if (tag == FT_MAKE_TAG('w', 'd', 't', 'h')) style.normal_width = value == 100;
    if (tag == FT_MAKE_TAG('i', 't', 'a', 'l') || tag == FT_MAKE_TAG('s', 'l', 'n', 't')) {
      style.italic = value != 0;
    }
  }
  return style;
}

// "Light Italic" belongs to the family "Name Light", and "Bold" to "Name" itself.
std::string family_suffix(std::string folded_style) {
  if (folded_style.ends_with("italic"))
    folded_style.resize(folded_style.size() - std::string_view("italic").size());
  return folded_style == "regular" || folded_style == "bold" ? "" : folded_style;
}

}  // namespace

FaceInfo describe(FT_Face face) {
  FaceInfo info{.index = static_cast<int>(face->face_index), .style = style_of(face)};
  const Names families = families_of(face);
  const Names typographic = typographic_families_of(face);
  if (families.empty()) return info;

  // A variable font's first name is that of its default instance, which may be "Name Thin".
  const bool variable = FT_HAS_MULTIPLE_MASTERS(face);
  info.names.family = variable ? typographic.front() : families.front();
  add_folded(info.names.families, families);
  add_folded(variable ? info.names.families : info.names.aliases, typographic);
  add_folded(info.names.aliases, names_of(face, TT_NAME_ID_FULL_NAME));
  add_folded(info.names.aliases, names_of(face, TT_NAME_ID_PS_NAME));
  return info;
}

std::vector<FaceInfo> instances_of(FT_Face face) {
  const Names families = typographic_families_of(face);
  FT_MM_Var* variations = nullptr;
  if (families.empty() || !FT_HAS_MULTIPLE_MASTERS(face) || FT_Get_MM_Var(face, &variations) != 0) return {};

  const auto release = [face](FT_MM_Var* done) { FT_Done_MM_Var(face->glyph->library, done); };
  const std::unique_ptr<FT_MM_Var, decltype(release)> owner(variations, release);
  std::vector<FaceInfo> instances;
  for (FT_UInt i = 0; i < std::min(variations->num_namedstyles, max_instances); ++i) {
    const FT_Var_Named_Style& instance = variations->namedstyle[i];
    FaceInfo info{.index = static_cast<int>((i + 1) << 16U | face->face_index),
                  .style = style_at(*variations, instance.coords, style_of(face)),
                  .names = {.family = families.front()}};
    add_folded(info.names.families, families);
    for (const std::string& style : names_of(face, instance.strid)) {
      for (const std::string& family : families) {
        info.names.families.push_back(fold_name(family) + family_suffix(fold_name(style)));
        info.names.aliases.push_back(fold_name(family + style));
      }
    }
    instances.push_back(std::move(info));
  }
  return instances;
}

}  // namespace kagari::text
