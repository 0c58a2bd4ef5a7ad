#include "text/font_list.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "core/native_path.hpp"
#include "kagari/core/bundle.hpp"

namespace kagari::text {

std::vector<ListedFace> faces_in(FT_Library library, const std::string& path) {
  std::vector<ListedFace> faces;
  FT_Face face = nullptr;
  for (FT_Long index = 0, count = 1; index < count && open_face(library, path, index, &face) == 0; ++index) {
    count = face->num_faces;
    if (FT_IS_SCALABLE(face)) {
      const FaceInfo info = describe(face);
      std::vector<std::string> names = info.names.families;
      names.insert(names.end(), info.names.aliases.begin(), info.names.aliases.end());
      faces.push_back({.path = path,
                       .index = info.index,
                       .style = info.style,
                       .variable = FT_HAS_MULTIPLE_MASTERS(face),
                       .folded_names = std::move(names)});
    }
    FT_Done_Face(face);
  }
  return faces;
}

std::vector<ListedFace> bundled_faces(FT_Library library) {
  std::vector<ListedFace> faces;
  if (bundle_folder().empty()) return faces;

  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(native(bundle_folder()) / "fonts", ignored))
    std::ranges::move(faces_in(library, utf8(file.path())), std::back_inserter(faces));
  return faces;
}

}  // namespace kagari::text
