#pragma once

#include <string>
#include <vector>

/// Paths as UTF-8 text, on every system. None of these throws.
namespace kagari::editor {

[[nodiscard]] std::string absolute_path(const std::string& path);
/// `name` itself if it is absolute.
[[nodiscard]] std::string path_in(const std::string& folder, const std::string& name);
[[nodiscard]] std::string folder_of(const std::string& path);
[[nodiscard]] std::string name_of(const std::string& path);
/// In lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::string& path);
[[nodiscard]] std::string with_extension(const std::string& path, const std::string& extension);

[[nodiscard]] bool is_folder(const std::string& path);
/// The names in a folder that are not hidden, in order. Those of folders come first, and end in a slash.
[[nodiscard]] std::vector<std::string> names_in(const std::string& folder);
void make_folder(const std::string& path);
void remove_file(const std::string& path);

}  // namespace kagari::editor
