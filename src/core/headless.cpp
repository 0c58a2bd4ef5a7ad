#include "kagari/core/headless.hpp"

#include <cstdlib>
#include <string_view>

namespace kagari {

bool headless_requested() {
  const char* setting = std::getenv("KAGARI_HEADLESS");
  return setting != nullptr && *setting != '\0' && std::string_view(setting) != "0";
}

}  // namespace kagari
