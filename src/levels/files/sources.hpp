#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kagari/image/image.hpp"
#include "levels/budget.hpp"
#include "levels/files/node.hpp"

namespace kagari::levels {

/// The files that one map or sheet is made of. Each is read once.
class Sources {
 public:
  static constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;
  static constexpr std::size_t max_files = 16384;

  /// Notes `path`, and each file that it reads, in `files`.
  Sources(const std::string& path, Budget& budget, std::vector<std::string>& files);

  /// Both throw an Error that names the file.
  [[nodiscard]] const Node& document(const std::string& path);
  /// With `key`, pixels of that colour are clear.
  [[nodiscard]] Image image(const std::string& path, std::optional<Color> key = {});

  [[nodiscard]] Budget& budget() { return budget_; }

 private:
  void note(const std::string& path);

  Budget& budget_;
  std::vector<std::string>& files_;
  std::map<std::string, Node> documents_;
  std::map<std::string, Image> images_;
};

/// The path of a file that another, in `folder`, names.
[[nodiscard]] std::string path_in(const std::string& folder, const std::string& name);

}  // namespace kagari::levels
