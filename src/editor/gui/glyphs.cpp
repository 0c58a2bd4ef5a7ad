#include "editor/gui/glyphs.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <vector>

#include "editor/gui/versions.hpp"
#include "kagari/text/text.hpp"

namespace kagari::editor {
namespace {

struct FaceSize {
  float em;
  float line;
  int weight;
};
constexpr std::array<FaceSize, 2> sizes{{{13, 16, 400}, {18, 24, 700}}};
constexpr char32_t first_wide_character = 0x2E80;

struct Reserved {
  int number;
  const std::string* text;
  Font font;
  int margin;
  int baseline;
};

int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

void paint(Image cell, const Reserved& glyph) {
  Image ink(cell.width(), cell.height());
  paint_text(ink, glyph.margin, glyph.baseline - glyph.font.ascent(), *glyph.text, glyph.font);
  for (int y = 0; y < cell.height(); ++y) {
    std::transform(ink.row(y), ink.row(y) + ink.width(), cell.edit_row(y),
                   [](Color pixel) { return colors::white.with_alpha(pixel.alpha()); });
  }
}

}  // namespace

Glyphs::Glyphs() {
  for (char letter = ' '; letter <= '~'; ++letter) {
    for (const Face face : {Face::body, Face::heading}) learn({&letter, 1}, face);
  }
  learn("°²×·…");
}

void Glyphs::learn(std::string_view text, Face face) {
  auto& known = characters_.at(static_cast<std::size_t>(face));
  while (!text.empty()) {
    unsigned code = 0;
    const auto length = static_cast<std::size_t>(
        std::max(ImTextCharFromUtf8(&code, text.data(), text.data() + text.size()), 1));
    if (code >= ' ' && code < IM_UNICODE_CODEPOINT_INVALID && !known.contains(code)) {
      known[code] = text.substr(0, length);
      stale_ = true;
    }
    text.remove_prefix(std::min(length, text.size()));
  }
}

float Glyphs::line_height(Face face) const {
  return std::round(sizes.at(static_cast<std::size_t>(face)).line * scale_);
}

void Glyphs::update(float scale) {
  if (!stale_ && scale == scale_) return;
  stale_ = false;
  scale_ = scale;
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.Clear();
  fonts.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;

  std::vector<Reserved> reserved;
  for (std::size_t face = 0; face < sizes.size(); ++face) {
    static constexpr std::array<ImWchar, 3> only_a_space{' ', ' ', 0};
    ImFontConfig config;
    config.SizePixels = line_height(static_cast<Face>(face));
    config.GlyphRanges = only_a_space.data();
    fonts_.at(face) = fonts.AddFontDefault(&config);

    FontDef def{
        .size = whole(sizes.at(face).em * scale), .weight = sizes.at(face).weight, .size_is_em = true};
    const Font wide(def);
    def.family = "Arial";
    const Font latin(def);
    const int height = whole(config.SizePixels);
    const int margin = whole(2 * scale);
    for (const auto& [code, text] : characters_.at(face)) {
      const Font& font = code < first_wide_character ? latin : wide;
      const int advance = static_cast<int>(font.width(text));
      const int number = reserve_glyph(fonts_.at(face), code, advance + 2 * margin, height, advance, -margin);
      reserved.push_back({number, &text, font, margin, whole(config.SizePixels * 0.79F)});
    }
  }

  unsigned char* bytes = nullptr;
  int width = 0;
  int height = 0;
  fonts.GetTexDataAsRGBA32(&bytes, &width, &height);
  atlas_ = Image(width, height, colors::white.with_alpha(0));
  for (const Reserved& glyph : reserved) paint(atlas_.view(place_of_glyph(glyph.number)), glyph);
}

}  // namespace kagari::editor
