#pragma once

#include <string>
#include <utility>
#include <vector>

#include "kagari/core/error.hpp"

/// Paths are UTF-8, and may be written as only Windows would accept them.
namespace kagari {

/// Two files fit a path, and neither fits exactly.
class AmbiguousPath : public Error {
 public:
  AmbiguousPath(const std::string& path, std::string one, const std::string& other)
      : Error(path + " could mean " + one + " or " + other), sought(path), first(std::move(one)) {}

  std::string sought;
  std::string first;  ///< Of those that fit, in byte order.
};

/// Whether a file, a folder or a link has exactly this path.
[[nodiscard]] bool path_exists(const std::string& path);

/// The path on this system that `path` means. One that exists is returned as it is. Otherwise letter case,
/// backslashes, dots after a name, `..` after a file and names stored in Shift_JIS are allowed for. Throws
/// AmbiguousPath when two files fit. When none does, the path comes back unchanged.
[[nodiscard]] std::string resolve_path(const std::string& path);

/// The path of a file that need not exist yet. Its folder is resolved. Its name is too in a game's folder;
/// anywhere else it is kept, so that no other file is replaced.
[[nodiscard]] std::string resolve_destination(const std::string& path);

/// Where a program written for Windows keeps its files. Paths are absolute.
struct GameFolders {
  std::vector<std::string> folders;    ///< The current folder always counts too.
  std::vector<std::string> libraries;  ///< These do not count, even inside one that does.
};

/// Until this is called, no path is in a game's folder.
void set_game_folders(const GameFolders& game);
[[nodiscard]] bool in_game_folder(const std::string& path);

}  // namespace kagari
