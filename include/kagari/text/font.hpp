#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kagari {

namespace text {
struct SizedFace;
}

inline constexpr int max_font_size = 2048;

struct FontDef {
  int size = 24;            ///< Pixels, 1 to max_font_size: the height of a line.
  std::string family;       ///< UTF-8. Empty or unknown gives a Japanese face with MS PGothic's widths.
  int weight = 400;         ///< 400 is regular; 600 and more is bold.
  bool italic = false;      ///< Like bold, imitated when the family has no such face.
  bool size_is_em = false;  ///< Makes `size` the height of the em square rather than of the line.
};

/// The measures of one character, in pixels.
struct GlyphMetrics {
  int width = 0;    ///< Of the ink.
  int height = 0;   ///< Of the ink.
  int left = 0;     ///< From the pen to the left edge of the ink.
  int top = 0;      ///< From the baseline up to the top edge of the ink.
  int advance = 0;  ///< From this pen position to the next.
};

/// A typeface at one size. Cheap to make and to copy: equal fonts share their glyphs.
class Font {
 public:
  /// Throws Error for a size out of range, or when the machine has no font at all.
  explicit Font(const FontDef& def = {});

  /// The family that really supplies the glyphs.
  [[nodiscard]] const std::string& family() const;
  [[nodiscard]] int size() const;
  [[nodiscard]] int ascent() const;
  [[nodiscard]] int descent() const;
  [[nodiscard]] int line_height() const { return ascent() + descent(); }

  /// The sum of the advances of UTF-8 `text`, taken as one line.
  [[nodiscard]] long long width(std::string_view text) const;
  /// The measures of the first character of `text`, with its marks. Throws Error when there is none.
  [[nodiscard]] GlyphMetrics metrics(std::string_view text) const;

  [[nodiscard]] const text::SizedFace& face() const { return *face_; }

 private:
  std::shared_ptr<const text::SizedFace> face_;
};

/// Makes the faces of a font file available to this process, and returns the family names that are new.
std::vector<std::string> install_font(const std::string& path);

/// The family that draws Japanese text by default. Throws Error, naming the package, when there is none.
std::string japanese_font_family();

}  // namespace kagari
