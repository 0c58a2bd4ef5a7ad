#include "core/file_names.hpp"

#ifndef _WIN32
#include <iconv.h>
#endif

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/native_path.hpp"

namespace kagari {
namespace {

#ifdef _WIN32

// The system compares names by itself. Here they are only matched against the game's folders.
std::optional<std::u32string> decode_name(const std::string& /*name*/) { return std::nullopt; }

#else

class Decoder {
 public:
  explicit Decoder(const char* encoding) : converter_(iconv_open("UTF-32LE", encoding)) {}
  ~Decoder() {
    if (is_open()) iconv_close(converter_);
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  std::optional<std::u32string> decode(std::string bytes) {
    if (!is_open()) return std::nullopt;

    std::u32string text(bytes.size(), 0);
    char* from = bytes.data();
    char* to = reinterpret_cast<char*>(text.data());
    std::size_t unread = bytes.size();
    std::size_t room = text.size() * sizeof(char32_t);
    iconv(converter_, &from, &unread, &to, &room);
    text.resize(text.size() - room / sizeof(char32_t));
    return unread == 0 ? std::optional(text) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_open() const { return reinterpret_cast<std::intptr_t>(converter_) != -1; }

  iconv_t converter_;
};

// Archives made on Japanese Windows unpack with their names still in Shift_JIS.
std::optional<std::u32string> decode_name(const std::string& name) {
  thread_local Decoder unicode("UTF-8");
  thread_local Decoder shift_jis("CP932");
  const std::optional<std::u32string> text = unicode.decode(name);
  return text ? text : shift_jis.decode(name);
}

#endif

char32_t lower_case(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  const bool upper = within('A', 'Z') || within(U'Ａ', U'Ｚ') || within(U'À', U'Ö') || within(U'Ø', U'Þ') ||
                     within(U'Α', U'Ω') || within(U'А', U'Я');
  return upper ? c + 32 : c;
}

}  // namespace

std::u32string folded_name(const std::string& name) {
  std::optional<std::u32string> text;
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0x80; })) text = decode_name(name);
  if (!text) text.emplace(name.begin(), name.end());
  std::ranges::transform(*text, text->begin(), lower_case);
  return *text;
}

std::string trimmed_name(const std::string& name) {
  const std::size_t last = name.find_last_not_of(". ");
  return last == std::string::npos ? name : name.substr(0, last + 1);
}

std::string with_slashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

std::vector<std::string> names_in(const std::string& path) {
  std::vector<std::string> names;
  for (const std::filesystem::path& part : native(with_slashes(path)).lexically_normal()) {
    if (!part.empty()) names.push_back(utf8(part));
  }
  return names;
}

}  // namespace kagari
