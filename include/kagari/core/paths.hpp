#pragma once

#include <string>

/// Paths are UTF-8, and may be written as only Windows would accept them.
namespace kagari {

/// The path on this system that `path` means. One that exists is returned as it is. Otherwise letter case,
/// backslashes, dots after a name, `..` after a file and names stored in Shift_JIS are allowed for. Throws an
/// Error naming both when two files fit. When none does, the path comes back unchanged.
[[nodiscard]] std::string resolve_path(const std::string& path);

/// For a file to be written: resolves its folder and keeps its name, so that no other file is replaced.
[[nodiscard]] std::string resolve_folder_of(const std::string& path);

/// A key for caching what is in a file, which changes when the file does. It is empty for a file that is
/// missing, or too new for its time stamp to show the next change.
[[nodiscard]] std::string file_version(const std::string& path);

}  // namespace kagari
