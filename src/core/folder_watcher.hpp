#pragma once

#include <functional>
#include <string>

namespace kagari {

/// Tells of changes to the names in folders. A time stamp cannot: it is too coarse to show a second change,
/// and does not say what changed. Only Linux has watches, since the other systems ignore letter case.
class FolderWatcher {
 public:
  struct Change {
    enum class Kind { added, removed, watch_ended };

    int watch;
    Kind kind;
    std::string name;
  };

  static constexpr int none = -1;

  FolderWatcher() = default;
  ~FolderWatcher();
  FolderWatcher(const FolderWatcher&) = delete;
  FolderWatcher& operator=(const FolderWatcher&) = delete;

  /// Ends every watch, and makes ready for new ones.
  void restart();

  /// Returns a number for the folder, or `none`.
  [[nodiscard]] int watch(const std::string& folder) const;

  /// Gives every change that was complete before this call. False if some were lost.
  [[nodiscard]] bool report(const std::function<void(const Change&)>& take) const;

 private:
  [[maybe_unused]] int descriptor_ = -1;
};

}  // namespace kagari
