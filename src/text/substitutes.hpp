#pragma once

#include <span>
#include <string_view>

namespace kagari::text {

/// Measures in this file are in 256ths of the em, as in Microsoft's Japanese fonts.
inline constexpr int units_per_em = 256;

/// Whose advances a stand-in is fitted to.
enum class Widths { own, fixed, full_width_kana, consolas, p_gothic, ui_gothic, p_mincho };

/// How to imitate a Windows family that this machine lacks.
struct Substitute {
  std::string_view name;                        ///< The family that is imitated.
  std::span<const std::string_view> stand_ins;  ///< Installed families to try, best first.
  Widths widths = Widths::own;
  int ascent = 0;  ///< 0 keeps the stand-in's ascent and descent.
  int descent = 0;
  bool yen_backslash = false;  ///< Japanese fonts of Windows show a backslash as a yen sign.
};

/// The substitute for a family name. Unknown names get MS PGothic's, as they do on Japanese Windows.
const Substitute& substitute_for(std::string_view family);

/// Whether a name differs from one of Windows' own families in spaces or the width of its letters, as "MS
/// 明朝" does. Windows does not know such a name, so a game that uses it was laid out in the default font.
bool is_misspelt(std::string_view family);

/// The advance of `c` under `widths`, given the stand-in's `own`.
int imitated_advance(Widths widths, char32_t c, int own);

}  // namespace kagari::text
