#pragma once

#include <cstdlib>
#include <string>

#include "core/native_path.hpp"

namespace kagari {

/// The path in an environment variable, in UTF-8. Empty if it is not set.
inline std::string path_variable(const std::string& name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(native(name).c_str());
#else
  const char* value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe)
#endif
  return value != nullptr ? utf8(value) : "";
}

}  // namespace kagari
