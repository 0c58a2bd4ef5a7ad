#include "editor/model/folders.hpp"

#include <algorithm>
#include <filesystem>

namespace kagari::editor {
namespace {

namespace fs = std::filesystem;

fs::path native(const std::string& path) {
  try {
    return std::u8string(path.begin(), path.end());
  } catch (const fs::filesystem_error&) {
    return {};  // No file on Windows has a name that is not Unicode.
  }
}

std::string text_of(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace

std::string absolute_path(const std::string& path) {
  std::error_code error;
  const fs::path whole = fs::weakly_canonical(fs::absolute(native(path), error), error);
  return error ? path : text_of(whole);
}

std::string path_in(const std::string& folder, const std::string& name) {
  return text_of(native(folder) / native(name));
}

std::string folder_of(const std::string& path) { return text_of(native(path).parent_path()); }
std::string name_of(const std::string& path) { return text_of(native(path).filename()); }

std::string extension_of(const std::string& path) {
  std::string extension = text_of(native(path).extension());
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return extension;
}

std::string with_extension(const std::string& path, const std::string& extension) {
  return text_of(native(path).replace_extension(native(extension)));
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return fs::is_directory(native(path), error);
}

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator each(native(folder), error), end; !error && each != end;
       each.increment(error)) {
    const std::string name = text_of(each->path().filename());
    if (!name.starts_with('.')) names.push_back(is_folder(text_of(each->path())) ? name + '/' : name);
  }
  std::sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
    return a.ends_with('/') != b.ends_with('/') ? a.ends_with('/') : a < b;
  });
  return names;
}

void make_folder(const std::string& path) {
  std::error_code error;  // Writing a file there will say what is wrong.
  fs::create_directories(native(path), error);
}

void remove_file(const std::string& path) {
  std::error_code error;
  fs::remove(native(path), error);
}

}  // namespace kagari::editor
