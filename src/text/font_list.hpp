#pragma once

#include <functional>
#include <string>
#include <vector>

#include "text/face_info.hpp"

namespace kagari::text {

/// What is known of a face in a file without keeping it open.
struct ListedFace {
  std::string path;
  int index = 0;
  FaceStyle style;
  bool variable = false;
  std::vector<std::string> folded_names;
  std::function<bool(char32_t)> may_have = [](char32_t /*c*/) { return true; };
};

/// The outline faces of a file: none if it is no font.
std::vector<ListedFace> faces_in(FT_Library library, const std::string& path);
/// Those that ship in the bundle folder.
std::vector<ListedFace> bundled_faces(FT_Library library);

// Each system has its own way to do these.
std::vector<ListedFace> machine_faces(FT_Library library);
FT_Error open_face(FT_Library library, const std::string& path, FT_Long index, FT_Face* face);

}  // namespace kagari::text
