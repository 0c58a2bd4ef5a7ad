// The machine's fonts, as Fontconfig lists them.
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include <fontconfig/fontconfig.h>

#include <new>
#include <set>
#include <utility>

#include "text/font_list.hpp"
#include "text/unicode.hpp"

namespace kagari::text {
namespace {

constexpr int face_bits = 0xFFFF;  // Of an index; the rest is the instance.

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

bool flag_of(const FcPattern* pattern, const char* property) {
  FcBool flag = FcFalse;
  FcPatternGetBool(pattern, property, 0, &flag);
  return flag != FcFalse;
}

FaceStyle style_of(const FcPattern* pattern) {
  return {.weight = FcWeightToOpenType(integer_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR)),
          .italic = integer_of(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN,
          .normal_width = integer_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL) == FC_WIDTH_NORMAL};
}

std::vector<std::string> folded_names_of(const FcPattern* pattern) {
  std::vector<std::string> names;
  for (const char* property : {FC_FAMILY, FC_FULLNAME, FC_POSTSCRIPT_NAME}) {
    for (const std::string& name : strings_of(pattern, property)) names.push_back(fold_name(name));
  }
  return names;
}

bool lists_character(const FcPattern* pattern, char32_t c) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, c) != 0;
}

// The default configuration would print a complaint on a machine that has no file for it. The patterns belong
// to this one, so it is never destroyed.
const FcFontSet* listed_fonts() {
  static FcConfig* const config = FcConfigCreate();
  if (config == nullptr) throw std::bad_alloc();

  FcConfigParseAndLoad(config, nullptr, FcFalse);
  FcConfigBuildFonts(config);
  return FcConfigGetFonts(config, FcSetSystem);
}

}  // namespace

std::vector<ListedFace> machine_faces(FT_Library /*library*/) {
  std::vector<ListedFace> faces;
  std::set<std::pair<std::string, int>> variable;
  const FcFontSet* fonts = listed_fonts();
  for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
    const FcPattern* pattern = fonts->fonts[i];
    const std::vector<std::string> files = strings_of(pattern, FC_FILE);
    if (files.empty() || !flag_of(pattern, FC_OUTLINE)) continue;

    const int index = integer_of(pattern, FC_INDEX, 0);
    if (index > face_bits || flag_of(pattern, FC_VARIABLE)) {
      variable.emplace(files.front(), index & face_bits);
    } else {
      faces.push_back({.path = files.front(),
                       .index = index,
                       .style = style_of(pattern),
                       .folded_names = folded_names_of(pattern),
                       .may_have = [pattern](char32_t c) { return lists_character(pattern, c); }});
    }
  }
  for (ListedFace& face : faces) face.variable = variable.contains({face.path, face.index});
  return faces;
}

FT_Error open_face(FT_Library library, const std::string& path, FT_Long index, FT_Face* face) {
  return FT_New_Face(library, path.c_str(), index, face);
}

}  // namespace kagari::text

#endif
