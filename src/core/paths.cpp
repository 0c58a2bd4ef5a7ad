#include "kagari/core/paths.hpp"

#ifndef _WIN32
#include <iconv.h>
#endif

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "core/native_path.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

}  // namespace

#ifdef _WIN32

std::string resolve_path(const std::string& path) { return path; }
std::string resolve_folder_of(const std::string& path) { return path; }

#else

namespace {

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::optional<std::u32string> decode(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-32LE", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

  std::u32string text(bytes.size(), 0);
  char* from = bytes.data();
  char* to = reinterpret_cast<char*>(text.data());
  std::size_t unread = bytes.size();
  std::size_t room = text.size() * sizeof(char32_t);
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room / sizeof(char32_t));
  return unread == 0 ? std::optional(text) : std::nullopt;
}

char32_t lower_case(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  const bool upper = within('A', 'Z') || within(U'Ａ', U'Ｚ') || within(U'À', U'Ö') || within(U'Ø', U'Þ') ||
                     within(U'Α', U'Ω') || within(U'А', U'Я');
  return upper ? c + 32 : c;
}

// Archives made on Japanese Windows unpack with their names still in Shift_JIS.
std::u32string folded(const std::string& name) {
  std::optional<std::u32string> text;
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0x80; })) {
    text = decode(name, "UTF-8");
    if (!text) text = decode(name, "CP932");
  }
  if (!text) text.emplace(name.begin(), name.end());
  std::ranges::transform(*text, text->begin(), lower_case);
  return *text;
}

// Windows drops `..` with the name before it, and the dots and spaces that end a name, without looking.
std::vector<std::string> names_in(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> names;
  for (const fs::path& part : fs::path(path).lexically_normal()) {
    if (!part.empty()) names.push_back(part.string());
  }
  return names;
}

void find_matches(const fs::path& folder, std::span<const std::string> names,
                  std::vector<fs::path>& matches) {
  if (names.empty()) {
    matches.push_back(folder);
    return;
  }
  const std::size_t earlier = matches.size();
  const std::string& name = names.front();
  if (is_there(folder / name)) find_matches(folder / name, names.subspan(1), matches);
  if (matches.size() > earlier) return;

  const std::u32string wanted = folded(name.substr(0, name.find_last_not_of(". ") + 1));
  std::error_code problem;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, problem);
       !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
    const std::string other = entry->path().filename().string();
    if (other != name && folded(other) == wanted) find_matches(folder / other, names.subspan(1), matches);
  }
}

}  // namespace

std::string resolve_path(const std::string& path) {
  constexpr std::size_t longest_path = 4096;
  if (path.empty() || path.size() > longest_path || is_there(path)) return path;

  std::vector<fs::path> matches;
  find_matches({}, names_in(path), matches);
  if (matches.size() > 1) {
    std::ranges::sort(matches);
    throw Error(path + " could mean " + matches[0].string() + " or " + matches[1].string());
  }
  return matches.empty() ? path : matches.front().string();
}

std::string resolve_folder_of(const std::string& path) {
  const std::size_t name = path.find_last_of("/\\") + 1;
  if (name == 0 || is_there(path)) return path;

  const std::string folder = resolve_path(path.substr(0, name));
  return is_there(folder) ? (fs::path(folder) / path.substr(name)).string() : path;
}

#endif

std::string file_version(const std::string& path) {
  constexpr auto clock_step = std::chrono::milliseconds(50);
  std::error_code problem;
  const fs::path file = fs::canonical(native(resolve_path(path)), problem);
  const std::uintmax_t size = problem ? 0 : fs::file_size(file, problem);
  const fs::file_time_type changed = problem ? fs::file_time_type() : fs::last_write_time(file, problem);
  if (problem || std::chrono::abs(fs::file_time_type::clock::now() - changed) < clock_step) return {};

  return std::to_string(size) + ' ' +
         std::to_string(static_cast<long long>(changed.time_since_epoch().count())) + ' ' + utf8(file);
}

}  // namespace kagari
