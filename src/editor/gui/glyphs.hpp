#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "kagari/image/image.hpp"

namespace kagari::editor {

enum class Face : std::uint8_t { body, heading };

/// Fills ImGui's atlas from Kagari's own fonts, with just the characters that have been asked for.
class Glyphs {
 public:
  Glyphs();

  /// New characters of this UTF-8 text are blank until the next `update`.
  void learn(std::string_view text, Face face = Face::body);
  /// Builds the atlas again if it is out of date. Call it between frames.
  void update(float scale);

  [[nodiscard]] const Image& atlas() const { return atlas_; }
  [[nodiscard]] ImFont* font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
  [[nodiscard]] float line_height(Face face) const;

 private:
  std::array<std::map<char32_t, std::string>, 2> characters_;
  std::array<ImFont*, 2> fonts_{};
  float scale_ = 0;
  bool stale_ = true;
  Image atlas_;
};

}  // namespace kagari::editor
