#include "core/packing.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>

#include "kagari/core/error.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::string_view three = bytes.substr(first, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < three.size() ? static_cast<std::uint8_t>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= three.size() ? base64_digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

std::string from_base64(std::string_view text) {
  std::array<std::size_t, 256> digits{};
  for (std::size_t i = 0; i < digits.size(); ++i) digits[i] = base64_digits.find(static_cast<char>(i));
  std::string bytes;
  std::uint32_t bits = 0;
  unsigned held = 0;
  for (const char letter : text) {
    const std::size_t digit = digits[static_cast<std::uint8_t>(letter)];
    if (digit == std::string_view::npos) {
      if (std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
      throw Error("the data is not base64");
    }
    bits = bits << 6U | static_cast<std::uint32_t>(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

std::string inflated(std::string_view bytes, std::size_t max_bytes) {
  constexpr int gzip_or_zlib = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, gzip_or_zlib) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string result;
  std::array<char, 16384> chunk{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
      throw Error(std::string("the gzip data is damaged: ") +
                  (stream.msg != nullptr ? stream.msg : "it is cut short"));
    result.append(chunk.data(), chunk.size() - stream.avail_out);
    if (result.size() > max_bytes)
      throw Error("the data unpacks to more than the limit of " + std::to_string(max_bytes) + " bytes");
  }
  return result;
}

std::string folder_of(const std::string& path) { return path.substr(0, path.find_last_of("/\\") + 1); }

std::string path_from(const std::string& folder, const std::string& name) {
  if (name.find('\0') != std::string::npos) throw Error("the name of a file cannot hold a null byte");
  const bool absolute =
      name.starts_with('/') || name.starts_with('\\') || (name.size() > 1 && name[1] == ':');
  return absolute ? name : folder + name;
}

bool is_file(const std::string& path) {
  const std::string resolved = resolve_path(path);
  std::error_code unreadable;
  return std::filesystem::is_regular_file(std::u8string(resolved.begin(), resolved.end()), unreadable);
}

}  // namespace kagari
