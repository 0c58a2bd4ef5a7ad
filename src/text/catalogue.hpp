#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

struct _FcPattern;  // NOLINT(bugprone-reserved-identifier): Fontconfig's name

namespace kagari::text {

/// Guards the catalogue, its faces and the caches: FreeType's objects are not thread-safe.
std::recursive_mutex& text_mutex();

/// One face of a font file.
struct Typeface {
  std::string family;  ///< The Japanese name where it has one, as Japanese Windows reports it.
  std::string path;
  int index = 0;
  int weight = 400;
  bool italic = false;
  bool normal_width = true;
  const _FcPattern* pattern = nullptr;
  FT_Face face = nullptr;  ///< Null until opened.
  bool damaged = false;
  int pixel_size = 0;  ///< What `face` was last set to.
};

/// The faces of this machine and those that the program installed. They live as long as the process.
class Catalogue {
 public:
  static Catalogue& instance();

  /// The opened face nearest in style among those of a family or full name, or null.
  Typeface* find(std::string_view name, int weight = 400, bool italic = false);
  /// The most ordinary opened face that has the character, or null.
  Typeface* find_with(char32_t c);
  /// Adds the faces of a file and returns the family names that were unknown.
  std::vector<std::string> install(const std::string& path);

 private:
  Catalogue();
  /// Files the face under each of its names. Returns whether its family is new.
  bool add(const _FcPattern* pattern, Typeface typeface);
  bool open(Typeface& typeface);

  FT_Library library_ = nullptr;
  std::deque<Typeface> typefaces_;
  std::unordered_map<std::string, std::vector<Typeface*>> by_name_;
  std::deque<std::string> installed_files_;  ///< FreeType reads from these bytes.
};

}  // namespace kagari::text
