#include "text/substitutes.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "text/unicode.hpp"

namespace kagari::text {
namespace {

using namespace std::string_view_literals;

constexpr std::array proportional_gothics{"IPAPGothic"sv,   "TakaoPGothic"sv,       "IPAexGothic"sv,
                                          "VL PGothic"sv,   "Ume P Gothic"sv,       "Noto Sans CJK JP"sv,
                                          "Noto Sans JP"sv, "Source Han Sans JP"sv, "Hiragino Sans"sv,
                                          "Yu Gothic"sv,    "IPAGothic"sv};
constexpr std::array fixed_gothics{"IPAGothic"sv, "TakaoGothic"sv, "VL Gothic"sv, "Ume Gothic"sv,
                                   "Noto Sans Mono CJK JP"sv};
constexpr std::array proportional_minchos{"IPAPMincho"sv,   "TakaoPMincho"sv,      "IPAexMincho"sv,
                                          "Ume P Mincho"sv, "Noto Serif CJK JP"sv, "Hiragino Mincho ProN"sv};
constexpr std::array fixed_minchos{"IPAMincho"sv,  "TakaoMincho"sv,       "IPAexMincho"sv,
                                   "Ume Mincho"sv, "Noto Serif CJK JP"sv, "Hiragino Mincho ProN"sv};
constexpr std::array like_arial{"Liberation Sans"sv, "Arimo"sv, "Helvetica"sv, "Nimbus Sans"sv};
constexpr std::array like_times{"Liberation Serif"sv, "Tinos"sv, "Times"sv, "Nimbus Roman"sv};
constexpr std::array like_courier{"Liberation Mono"sv, "Cousine"sv, "DejaVu Sans Mono"sv, "Menlo"sv};
constexpr std::array like_verdana{"DejaVu Sans"sv, "Liberation Sans"sv};
constexpr std::array like_calibri{"Carlito"sv, "Liberation Sans"sv};
constexpr std::array like_comic_sans{"Comic Relief"sv, "Comic Neue"sv, "Liberation Sans"sv};
constexpr std::array like_impact{"Anton"sv, "Liberation Sans Narrow"sv, "Liberation Sans"sv};

constexpr Substitute p_gothic{"MS PGothic", proportional_gothics, Widths::p_gothic, 220, 36, true};
constexpr Substitute ui_gothic{"MS UI Gothic", proportional_gothics, Widths::ui_gothic, 220, 36, true};
constexpr Substitute gothic{"MS Gothic", fixed_gothics, Widths::fixed, 220, 36, true};
constexpr Substitute p_mincho{"MS PMincho", proportional_minchos, Widths::p_mincho, 220, 36, true};
constexpr Substitute mincho{"MS Mincho", fixed_minchos, Widths::fixed, 220, 36, true};
constexpr Substitute meiryo{"Meiryo", proportional_gothics, Widths::full_width_kana, 271, 113, true};
constexpr Substitute meiryo_ui{"Meiryo UI", proportional_gothics, Widths::own, 271, 54, true};
constexpr Substitute yu_gothic{"Yu Gothic", proportional_gothics, Widths::full_width_kana, 252, 77, true};
constexpr Substitute yu_mincho{"Yu Mincho", proportional_minchos, Widths::full_width_kana, 255, 75, true};
constexpr Substitute arial{"Arial", like_arial};
constexpr Substitute times{"Times New Roman", like_times};
constexpr Substitute courier{"Courier New", like_courier};
constexpr Substitute consolas{"Consolas", like_courier, Widths::consolas, 236, 64};
constexpr Substitute verdana{"Verdana", like_verdana, Widths::own, 257, 54};
constexpr Substitute tahoma{"Tahoma", like_arial, Widths::own, 256, 53};
constexpr Substitute segoe{"Segoe UI", like_arial, Widths::own, 276, 64};
constexpr Substitute calibri{"Calibri", like_calibri, Widths::own, 244, 69};
constexpr Substitute comic_sans{"Comic Sans MS", like_comic_sans, Widths::own, 282, 75};
constexpr Substitute impact{"Impact", like_impact, Widths::own, 258, 54};

// As Windows spells them. The first that is a family's name, or its first words, wins.
constexpr std::pair<std::string_view, const Substitute*> families[] = {{"ＭＳ Ｐゴシック", &p_gothic},
                                                                       {"MS PGothic", &p_gothic},
                                                                       {"ＭＳ ゴシック", &gothic},
                                                                       {"MS Gothic", &gothic},
                                                                       {"MS UI Gothic", &ui_gothic},
                                                                       {"ＭＳ Ｐ明朝", &p_mincho},
                                                                       {"MS PMincho", &p_mincho},
                                                                       {"ＭＳ 明朝", &mincho},
                                                                       {"MS Mincho", &mincho},
                                                                       {"Meiryo UI", &meiryo_ui},
                                                                       {"Meiryo", &meiryo},
                                                                       {"メイリオ", &meiryo},
                                                                       {"Yu Gothic", &yu_gothic},
                                                                       {"游ゴシック", &yu_gothic},
                                                                       {"Yu Mincho", &yu_mincho},
                                                                       {"游明朝", &yu_mincho},
                                                                       {"BIZ UDゴシック", &gothic},
                                                                       {"BIZ UDGothic", &gothic},
                                                                       {"BIZ UD明朝", &mincho},
                                                                       {"BIZ UDMincho", &mincho},
                                                                       {"BIZ UDP明朝", &p_mincho},
                                                                       {"BIZ UDPMincho", &p_mincho},
                                                                       {"Terminal", &gothic},
                                                                       {"FixedSys", &gothic},
                                                                       {"Arial", &arial},
                                                                       {"Helvetica", &arial},
                                                                       {"Times", &times},
                                                                       {"Georgia", &times},
                                                                       {"Century Gothic", &arial},
                                                                       {"Century", &times},
                                                                       {"Cambria", &times},
                                                                       {"Courier", &courier},
                                                                       {"Lucida Console", &courier},
                                                                       {"Consolas", &consolas},
                                                                       {"Verdana", &verdana},
                                                                       {"Tahoma", &tahoma},
                                                                       {"Trebuchet MS", &tahoma},
                                                                       {"Segoe UI", &segoe},
                                                                       {"Calibri", &calibri},
                                                                       {"Comic Sans MS", &comic_sans},
                                                                       {"Impact", &impact}};

struct KnownFamily {
  std::string exact;  ///< Through fold_case, with a space after it.
  std::string loose;  ///< Through fold_name.
  const Substitute* substitute;
};

const std::vector<KnownFamily>& known_families() {
  static const auto* const known = [] {
    auto* list = new std::vector<KnownFamily>;
    for (const auto& [name, substitute] : families)
      list->push_back({fold_case(name) + ' ', fold_name(name), substitute});
    return list;
  }();
  return *known;
}

// Office's HG families, by the style in their names. HGP is proportional; HG and HGS keep kana full-width.
const Substitute& office_substitute(std::string_view name) {
  constexpr std::array brush_styles{"明朝"sv, "行書"sv, "楷書"sv, "教科書"sv};
  bool brush = false;
  for (const std::string_view style : brush_styles) brush |= name.find(style) != std::string_view::npos;
  if (name.starts_with("hgp")) return brush ? p_mincho : p_gothic;
  return brush ? mincho : gothic;
}

}  // namespace

const Substitute& substitute_for(std::string_view family) {
  const std::string name = fold_case(family) + ' ';
  for (const KnownFamily& known : known_families()) {
    if (name.starts_with(known.exact)) return *known.substitute;
  }
  return name.starts_with("hg") ? office_substitute(name) : p_gothic;
}

bool is_misspelt(std::string_view family) {
  const std::string exact = fold_case(family) + ' ';
  const std::string loose = fold_name(family);
  return std::ranges::any_of(known_families(), [&](const KnownFamily& known) {
    return known.loose == loose && known.exact != exact;
  });
}

}  // namespace kagari::text
