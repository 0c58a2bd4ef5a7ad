#include "text/unicode.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>

namespace kagari::text {

char32_t take_character(std::string_view& text) {
  FcChar32 c = 0;
  const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &c,
                                  static_cast<int>(std::min<std::size_t>(text.size(), 4)));
  text.remove_prefix(std::max(length, 1));
  return length > 0 && c <= 0x10FFFF ? c : 0xFFFD;
}

std::string fold_name(std::string_view name) {
  std::string folded;
  while (!name.empty()) {
    char32_t c = take_character(name);
    if (c >= U'！' && c <= U'～') c -= U'！' - U'!';
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    if (c == ' ' || c == U'　') continue;

    std::array<FcChar8, FC_UTF8_MAX_LEN> bytes{};
    const int length = FcUcs4ToUtf8(c, bytes.data());
    folded.append(bytes.begin(), bytes.begin() + length);
  }
  return folded;
}

}  // namespace kagari::text
