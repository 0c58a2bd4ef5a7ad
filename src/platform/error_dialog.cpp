#include "kagari/platform/error_dialog.hpp"

#include <SDL.h>

#include "kagari/core/headless.hpp"

namespace kagari {

bool show_error(const std::string& title, const std::string& message) {
  return !headless_requested() &&
         SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr) == 0;
}

}  // namespace kagari
