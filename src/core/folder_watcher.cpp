#include "core/folder_watcher.hpp"

#ifdef __linux__

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace kagari {

FolderWatcher::~FolderWatcher() {
  if (descriptor_ >= 0) close(descriptor_);
}

void FolderWatcher::restart() {
  if (descriptor_ >= 0) close(descriptor_);
  descriptor_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

int FolderWatcher::watch(const std::string& folder) const {
  return inotify_add_watch(descriptor_, folder.c_str(), IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR);
}

bool FolderWatcher::report(const std::function<void(const Change&)>& take) const {
  if (descriptor_ < 0) return true;

  std::array<char, 4096> bytes{};
  ssize_t size = 0;
  while ((size = read(descriptor_, bytes.data(), bytes.size())) > 0) {
    inotify_event event{};
    for (const char* at = bytes.data(); at < bytes.data() + size; at += sizeof(event) + event.len) {
      std::memcpy(&event, at, sizeof(event));
      if ((event.mask & IN_Q_OVERFLOW) != 0) return false;
      if ((event.mask & (IN_CREATE | IN_MOVED_TO)) != 0) {
        take({event.wd, Change::Kind::added, at + sizeof(event)});
      } else {
        take({event.wd, (event.mask & IN_IGNORED) != 0 ? Change::Kind::watch_ended : Change::Kind::removed});
      }
    }
  }
  return errno == EAGAIN;
}

}  // namespace kagari

#else

namespace kagari {

FolderWatcher::~FolderWatcher() = default;
void FolderWatcher::restart() {}
int FolderWatcher::watch(const std::string& /*folder*/) const { return none; }
bool FolderWatcher::report(const std::function<void(const Change&)>& /*take*/) const { return true; }

}  // namespace kagari

#endif
