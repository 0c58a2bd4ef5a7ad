#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <string>
#include <vector>

namespace kagari::text {

struct FaceStyle {
  int weight = 400;
  bool italic = false;
  bool normal_width = true;
};

/// What a face is called. The lists hold every language's names, through fold_name.
struct FaceNames {
  std::string family;                 ///< In Japanese where it has that, as Japanese Windows reports it.
  std::vector<std::string> families;  ///< Windows' families, each of at most four styles.
  std::vector<std::string> aliases;   ///< Full and PostScript names, and the wider typographic family.
};

struct FaceInfo {
  int index = 0;  ///< FreeType's: the face in its file, and above 16 bits the named instance.
  FaceStyle style;
  FaceNames names;
};

/// What a face says of itself.
FaceInfo describe(FT_Face face);
/// The named instances of a variable font, such as its Regular and its Bold.
std::vector<FaceInfo> instances_of(FT_Face face);

}  // namespace kagari::text
