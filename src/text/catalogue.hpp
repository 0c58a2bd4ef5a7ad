#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/font_list.hpp"

namespace kagari::text {

/// Guards the catalogue, its faces and the caches: FreeType's objects are not thread-safe.
std::recursive_mutex& text_mutex();

/// One face of a font file, or one named instance of a variable face.
struct Typeface {
  FaceInfo info;     ///< One of the machine's has no names until it is opened.
  std::string path;  ///< Of one of the machine's,
  const ListedFace* listed = nullptr;
  std::string_view bytes;  ///< or else the installed file,
  int installation = 0;    ///< and which that was, from 1.
  FT_Face face = nullptr;  ///< Null until opened.
  bool damaged = false;
  int pixel_size = 0;  ///< What `face` was last set to.
};

/// The faces of this machine and those that the program installed. They live as long as the process.
class Catalogue {
 public:
  static Catalogue& instance();

  /// The opened face nearest in style among those of a name, or null. The program's come before the
  /// machine's, and those whose Windows family it is before those that only answer to it.
  Typeface* find(std::string_view name, int weight = 400, bool italic = false);
  /// The most ordinary opened face that has the character, or null.
  Typeface* find_with(char32_t c);
  /// Adds the faces of a file and returns the family names that were unknown.
  std::vector<std::string> install(const std::string& path);
  /// How many different files have been installed.
  [[nodiscard]] std::size_t installations() const { return installed_files_.size(); }

 private:
  Catalogue();
  Typeface& add(Typeface typeface, const std::vector<std::string>& folded_names);
  void add_instances(const Typeface& variable);
  template <typename Wanted>
  void expand_variable_fonts(Wanted wanted);
  bool open(Typeface& typeface);

  FT_Library library_ = nullptr;
  std::vector<ListedFace> listed_;
  std::deque<Typeface> typefaces_;
  std::unordered_map<std::string, std::vector<Typeface*>> by_name_;
  std::vector<Typeface*> unexpanded_;        ///< The machine's variable fonts, until one is asked for.
  std::deque<std::string> installed_files_;  ///< FreeType reads from these bytes.
};

}  // namespace kagari::text
