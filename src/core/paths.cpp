#include "kagari/core/paths.hpp"

namespace kagari {

std::string resolve_path(const std::string& path) { return path; }

}  // namespace kagari
