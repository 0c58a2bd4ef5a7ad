#pragma once

#include <string>

namespace kagari {

/// The path on this system that a UTF-8 path means.
[[nodiscard]] std::string resolve_path(const std::string& path);

}  // namespace kagari
