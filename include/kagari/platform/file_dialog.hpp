#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kagari {

struct FileFilter {
  std::string label;
  std::string patterns;  ///< Such as "*.png;*.jpg".
};

struct FileDialog {
  enum class Kind : std::uint8_t { open, save, folder };

  Kind kind = Kind::open;
  std::string title;
  std::vector<FileFilter> filters;
  std::string start_folder;  ///< Empty leaves it to the desktop.
};

/// Shows the desktop's own dialog and returns the full path chosen, or nothing if the user cancels.
/// `pause` is called again and again meanwhile, to sleep a little; if it throws, the dialog closes.
/// Throws Error where the desktop has no dialog program.
[[nodiscard]] std::optional<std::string> ask_for_path(const FileDialog& dialog,
                                                      const std::function<void()>& pause = {});

}  // namespace kagari
