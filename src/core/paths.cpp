#include "kagari/core/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "core/file_names.hpp"
#include "core/folder_index.hpp"
#include "core/native_path.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

void find_matches(const fs::path& folder, std::span<const std::string> names,
                  std::vector<std::string>& matches) {
  if (names.empty()) {
    matches.push_back(utf8(folder));
    return;
  }
  const std::size_t earlier = matches.size();
  const std::string& name = names.front();
  if (path_exists(utf8(folder / native(name))))
    find_matches(folder / native(name), names.subspan(1), matches);
  if (matches.size() > earlier) return;

  for (const std::string& other : entries_named(folder.empty() ? "." : utf8(folder), trimmed_name(name))) {
    if (other != name) find_matches(folder / native(other), names.subspan(1), matches);
  }
}

std::vector<std::string> matches_of(const std::string& path) {
  constexpr std::size_t longest_path = 4096;
  std::vector<std::string> matches;
  if (!path.empty() && path.size() <= longest_path) find_matches({}, names_in(path), matches);
  return matches;
}

std::string only_match(const std::string& path, std::vector<std::string> matches) {
  std::ranges::sort(matches);
  if (matches.size() > 1) throw AmbiguousPath(path, matches[0], matches[1]);
  return matches.empty() ? path : matches.front();
}

// A folder beside the game's may differ from it only in case, and is not to be written to on a guess.
std::vector<std::string> matches_in_game(const std::string& path) {
  std::vector<std::string> matches = matches_of(path);
  std::erase_if(matches, [](const std::string& match) { return !in_game_folder(match); });
  return matches;
}

std::string destination_in_game(const std::string& path) {
  const std::string slashed = with_slashes(path);
  const std::size_t end = slashed.find_last_not_of('/') + 1;
  const std::string ending = slashed.substr(end);
  if (std::vector<std::string> matches = matches_in_game(path); !matches.empty())
    return only_match(path, std::move(matches)) + ending;

  const std::size_t start = end == 0 ? 0 : slashed.rfind('/', end - 1) + 1;
  std::string folder = slashed.substr(0, start);
  if (!folder.empty() && !path_exists(folder)) folder = only_match(folder, matches_in_game(folder));
  if (!folder.empty() && !folder.ends_with('/')) folder += '/';
  return folder + trimmed_name(slashed.substr(start, end - start)) + ending;
}

}  // namespace

bool path_exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(native(path), ignored));
}

std::string resolve_path(const std::string& path) {
  return path_exists(path) ? path : only_match(path, matches_of(path));
}

std::string resolve_destination(const std::string& path) {
  if (path_exists(path)) return path;
  if (in_game_folder(path)) return destination_in_game(path);

  const std::size_t name = path.find_last_of("/\\") + 1;
  if (name == 0) return path;
  const std::string folder = resolve_path(path.substr(0, name));
  return path_exists(folder) ? utf8(native(folder) / native(path.substr(name))) : path;
}

}  // namespace kagari
