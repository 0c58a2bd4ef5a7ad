#include "core/folder_index.hpp"

#ifndef _WIN32

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "core/file_names.hpp"
#include "core/folder_watcher.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_folders = 1024;  // Watches are a resource that all the user's programs share.
constexpr auto coarsest_time_stamp = std::chrono::seconds(2);  // FAT's.

// Holds every name in a folder, and perhaps some that have gone since.
struct Listing {
  std::unordered_map<std::u32string, std::vector<std::string>> names;
  std::size_t room = 0;  ///< For more names, before it is worth dropping those that have gone.
  int watch = FolderWatcher::none;
  fs::file_time_type stamp;
  bool stamp_is_old = false;     ///< So that any later change has a different one.
  bool change_reported = false;  ///< Since `stamp` was read.

  void add(const std::string& name) {
    std::vector<std::string>& alike = names[folded_name(name)];
    if (std::ranges::find(alike, name) == alike.end()) alike.push_back(name);
  }

  // A new stamp that no report explains comes from another machine, on a shared folder.
  [[nodiscard]] bool is_current(fs::file_time_type now) const {
    if (room == 0) return false;
    return watch == FolderWatcher::none ? now == stamp && stamp_is_old : now == stamp || change_reported;
  }
};

class FolderIndex {
 public:
  std::vector<std::string> find(const fs::path& folder, const std::string& name) {
    struct stat status {};
    if (stat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) return {};
    std::error_code ignored;
    const fs::file_time_type stamp = fs::last_write_time(folder, ignored);

    if (process_ != getpid() || listings_.size() > most_folders || !take_reports()) start_again();
    const Identity identity{status.st_dev, status.st_ino};
    Listing& listing = listings_[identity];
    if (!listing.is_current(stamp)) scan(folder, identity, stamp, listing);
    listing.stamp = stamp;
    listing.change_reported = false;

    const auto found = listing.names.find(folded_name(name));
    if (found == listing.names.end()) return {};
    std::vector<std::string> present = found->second;
    std::erase_if(present, [&](const std::string& entry) { return !path_exists((folder / entry).string()); });
    return present;
  }

  std::mutex mutex;
  std::size_t scans = 0;

 private:
  using Identity = std::pair<dev_t, ino_t>;

  // A forked child must not take the reports that are meant for its parent.
  void start_again() {
    process_ = getpid();
    listings_.clear();
    watched_.clear();
    watcher_.restart();
  }

  bool take_reports() {
    return watcher_.report([this](const FolderWatcher::Change& change) {
      const auto folder = watched_.find(change.watch);
      if (folder == watched_.end()) return;
      if (change.kind == FolderWatcher::Change::Kind::watch_ended) {
        listings_.erase(folder->second);
        watched_.erase(folder);
        return;
      }
      Listing& listing = listings_[folder->second];
      listing.change_reported = true;
      if (change.kind != FolderWatcher::Change::Kind::added || listing.room == 0) return;
      listing.add(change.name);
      --listing.room;
    });
  }

  // The watch comes first, so that nothing added during the scan is missed.
  void scan(const fs::path& folder, Identity identity, fs::file_time_type stamp, Listing& listing) {
    constexpr std::size_t least_room = 4096;
    ++scans;
    listing.watch = watcher_.watch(folder.string());
    if (listing.watch != FolderWatcher::none) watched_[listing.watch] = identity;
    listing.stamp_is_old = fs::file_time_type::clock::now() - stamp > coarsest_time_stamp;
    listing.names.clear();
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem); !problem && entry != fs::directory_iterator();
         entry.increment(problem)) {
      listing.add(entry->path().filename().string());
    }
    listing.room = problem ? 0 : listing.names.size() + least_room;
  }

  pid_t process_ = 0;
  FolderWatcher watcher_;
  std::map<Identity, Listing> listings_;
  std::map<int, Identity> watched_;
};

// Never destroyed, since other threads may still open files while the process exits.
FolderIndex& folder_index() {
  static auto* const index = new FolderIndex();
  return *index;
}

}  // namespace

std::vector<std::string> entries_named(const std::string& folder, const std::string& name) {
  const std::scoped_lock lock(folder_index().mutex);
  return folder_index().find(folder, name);
}

std::size_t folder_scan_count() {
  const std::scoped_lock lock(folder_index().mutex);
  return folder_index().scans;
}

}  // namespace kagari

#else

namespace kagari {

// Windows has looked already.
std::vector<std::string> entries_named(const std::string& /*folder*/, const std::string& /*name*/) {
  return {};
}
std::size_t folder_scan_count() { return 0; }

}  // namespace kagari

#endif
