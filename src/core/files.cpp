#include "kagari/core/files.hpp"

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>
#include <random>
#include <utility>

#include "core/native_path.hpp"
#include "kagari/core/error.hpp"
#include "kagari/core/paths.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* open_file(const fs::path& path, bool create) {
  return _wfopen(path.c_str(), create ? L"wb" : L"rb");
}
int flush_to_disk(std::FILE* file) { return _commit(_fileno(file)); }
int this_process() { return _getpid(); }
bool may_write(const fs::path& path) { return _waccess(path.c_str(), 2) == 0; }
#else
std::FILE* open_file(const fs::path& path, bool create) {
  return std::fopen(path.c_str(), create ? "wbx" : "rb");
}
int flush_to_disk(std::FILE* file) { return fsync(fileno(file)); }
int this_process() { return getpid(); }
bool may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }
#endif

// A rename would replace such a file without asking. Its mode counts even for root, who may write anything.
bool is_read_only(const fs::path& path) {
  constexpr fs::perms write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return fs::exists(status) && ((status.permissions() & write) == fs::perms::none || !may_write(path));
}

// Windows' own messages are in the code page of the user's language, which is not UTF-8.
std::string reason_of(const std::error_code& problem) { return problem.default_error_condition().message(); }

struct CloseFile {
  void operator()(std::FILE* file) const { (void)std::fclose(file); }
};

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const auto failure = [&](const std::string& reason) {
    return Error("cannot read " + path + ": " + reason);
  };
  const fs::path found = native(resolve_path(path));
  std::error_code problem;
  const std::uintmax_t size = fs::file_size(found, problem);
  if (problem) throw failure(reason_of(problem));
  if (size > max_bytes) {
    throw failure("it has " + std::to_string(size) + " bytes and the limit is " + std::to_string(max_bytes));
  }
  const std::unique_ptr<std::FILE, CloseFile> file(open_file(found, false));
  if (!file) throw failure(std::strerror(errno));
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) throw failure(std::strerror(errno));
  return bytes;
}

AtomicFile::AtomicFile(const std::string& path) : name_(path), process_(this_process()) {
  // Links are followed and the folder is fixed now, since the program may change folder before `commit`.
  std::error_code problem;
  const fs::path destination =
      fs::weakly_canonical(fs::absolute(native(resolve_destination(path)), problem), problem);
  if (problem) fail(reason_of(problem));
  const fs::file_status earlier = fs::status(destination, problem);
  if (path.empty() || (fs::exists(earlier) && !fs::is_regular_file(earlier)))
    fail("it is not a regular file");
  if (is_read_only(destination)) fail("it is read-only");

  destination_ = utf8(destination);
  draft_ = utf8(destination.parent_path() / (".kagari-" + std::to_string(std::random_device()()) + ".tmp"));
  file_ = open_file(native(draft_), true);
  if (file_ == nullptr) fail(std::strerror(errno));
  // A forked child would write a buffer's contents a second time.
  (void)std::setvbuf(file_, nullptr, _IONBF, 0);
  if (fs::exists(earlier)) fs::permissions(native(draft_), earlier.permissions(), problem);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) (void)std::fclose(file_);
  std::error_code ignored;
  if (process_ == this_process()) fs::remove(native(draft_), ignored);
}

void AtomicFile::write(std::string_view bytes) {
  if (file_ == nullptr) fail("it is already closed");
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(std::strerror(errno));
}

void AtomicFile::commit() {
  if (file_ == nullptr) fail("it is already closed");
  if (std::ferror(file_) != 0) fail("an earlier write failed");
  if (std::fflush(file_) != 0 || flush_to_disk(file_) != 0) fail(std::strerror(errno));
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(std::strerror(errno));
  if (is_read_only(native(destination_))) fail("it is read-only");
  std::error_code problem;
  fs::rename(native(draft_), native(destination_), problem);
  if (problem) fail(reason_of(problem));
}

void AtomicFile::fail(const std::string& reason) const {
  throw Error("cannot write " + name_ + ": " + reason);
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace kagari
