#pragma once

#include <filesystem>
#include <string>

namespace kagari {

/// Our paths are UTF-8, which a plain std::string does not mean on Windows.
inline std::filesystem::path native(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

inline std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace kagari
