// The fonts that a web page offers. Opening one downloads it, so each is listed by its file's name alone.
#ifdef __EMSCRIPTEN__

#include <filesystem>

#include "text/font_list.hpp"
#include "text/unicode.hpp"

namespace kagari::text {

std::vector<ListedFace> machine_faces(FT_Library /*library*/) {
  std::vector<ListedFace> faces;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator("/usr/share/fonts", ignored)) {
    const std::string family = file.path().stem();
    // These have the same characters as the default font, so none is downloaded to look for one.
    const bool repeats = family.starts_with("Ume ") && family != "Ume P Gothic";
    faces.push_back({.path = file.path(),
                     .folded_names = {fold_name(family)},
                     .may_have = [repeats](char32_t /*c*/) { return !repeats; }});
  }
  return faces;
}

FT_Error open_face(FT_Library library, const std::string& path, FT_Long index, FT_Face* face) {
  return FT_New_Face(library, path.c_str(), index, face);
}

}  // namespace kagari::text

#endif
