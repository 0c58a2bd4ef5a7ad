#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace kagari {

/// The entries of `folder` that Windows would take for `name`. A folder is listed once, and the list is kept
/// up to date, whoever changes the folder. Any thread may call this.
[[nodiscard]] std::vector<std::string> entries_named(const std::string& folder, const std::string& name);

/// How many times a folder has been listed.
[[nodiscard]] std::size_t folder_scan_count();

}  // namespace kagari
