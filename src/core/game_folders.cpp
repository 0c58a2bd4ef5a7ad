#include <algorithm>
#include <filesystem>
#include <mutex>
#include <optional>

#include "core/file_names.hpp"
#include "core/native_path.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<std::string>;

struct Folders {
  std::vector<Names> game;
  std::vector<Names> libraries;
};

struct Setting {
  std::mutex mutex;
  std::optional<Folders> folders;
};

// Never destroyed, since other threads may still open files while the process exits.
Setting& setting() {
  static auto* const only = new Setting();
  return *only;
}

fs::path joined(const Names& names, std::size_t count) {
  fs::path path;
  for (std::size_t i = 0; i < count; ++i) path /= native(names[i]);
  return path;
}

// Another spelling of a folder counts, unless there is a different folder of that name.
bool is_inside(const Names& path, const Names& folder) {
  if (folder.empty() || path.size() < folder.size()) return false;
  if (std::equal(folder.begin(), folder.end(), path.begin())) return true;

  const auto alike = [](const std::string& ours, const std::string& given) {
    return ours == given || folded_name(ours) == folded_name(trimmed_name(given));
  };
  if (!std::equal(folder.begin(), folder.end(), path.begin(), alike)) return false;

  std::error_code ignored;
  const fs::path given = joined(path, folder.size());
  return !fs::exists(given, ignored) || fs::equivalent(given, joined(folder, folder.size()), ignored);
}

// How deep the innermost of `folders` that holds `path` is, or 0.
std::size_t depth_in(const Names& path, const std::vector<Names>& folders) {
  std::size_t depth = 0;
  for (const Names& folder : folders) {
    if (folder.size() > depth && is_inside(path, folder)) depth = folder.size();
  }
  return depth;
}

}  // namespace

void set_game_folders(const GameFolders& game) {
  Folders folders;
  for (const std::string& folder : game.folders) folders.game.push_back(names_in(folder));
  for (const std::string& folder : game.libraries) folders.libraries.push_back(names_in(folder));
  const std::scoped_lock lock(setting().mutex);
  setting().folders = std::move(folders);
}

bool in_game_folder(const std::string& path) {
  const std::scoped_lock lock(setting().mutex);
  const std::optional<Folders>& folders = setting().folders;
  if (!folders || path.empty()) return false;

  std::error_code ignored;
  const fs::path current = fs::current_path(ignored);
  const Names names = names_in(utf8(current / native(with_slashes(path))));
  const std::size_t depth =
      std::max(depth_in(names, {names_in(utf8(current))}), depth_in(names, folders->game));
  return depth > 0 && depth >= depth_in(names, folders->libraries);
}

}  // namespace kagari
