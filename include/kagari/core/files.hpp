#pragma once

#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

namespace kagari {

/// The bytes of a regular file. Paths are UTF-8 and go through resolve_path. Throws an Error naming the file.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t max_bytes);

/// Writes beside a file and replaces it in `commit`, so that a failure or a kill leaves the earlier one
/// whole.
class AtomicFile {
 public:
  explicit AtomicFile(const std::string& path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail(const std::string& reason) const;

  std::string name_;
  int process_;  ///< A forked child leaves its parent's draft alone.
  std::string destination_;
  std::string draft_;
  std::FILE* file_ = nullptr;
};

/// Writes a file whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace kagari
