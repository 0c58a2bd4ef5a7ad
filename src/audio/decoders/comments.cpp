#include "audio/decoders/comments.hpp"

#include <algorithm>
#include <charconv>

namespace kagari::audio {
namespace {

char capital(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter; }

}  // namespace

std::optional<std::int64_t> number_in(std::span<const std::string_view> comments, std::string_view name) {
  for (const std::string_view comment : comments) {
    const std::size_t equals = comment.find('=');
    if (!std::ranges::equal(comment.substr(0, equals), name, {}, capital)) continue;

    std::string_view value = comment.substr(equals + 1);
    value.remove_prefix(std::min(value.find_first_not_of(' '), value.size()));
    value = value.substr(0, value.find_first_of(" \r\n"));
    const bool hex = value.starts_with("0x") || value.starts_with("0X");
    const char* last = value.data() + value.size();
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(value.data() + (hex ? 2 : 0), last, number, hex ? 16 : 10);
    if (error == std::errc{} && end == last) return number;
  }
  return std::nullopt;
}

}  // namespace kagari::audio
