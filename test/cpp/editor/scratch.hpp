#pragma once

#include <filesystem>
#include <random>
#include <string>

#include "editor/model/folders.hpp"

namespace kagari::editor {

/// An empty folder, for as long as this lives.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder_); }
  ~Scratch() { std::filesystem::remove_all(folder_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string operator/(const std::string& name) const {
    return absolute_path((folder_ / name).string());
  }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("kagari-editor-" + std::to_string(std::random_device()()));
};

}  // namespace kagari::editor
