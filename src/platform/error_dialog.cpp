#include "kagari/platform/error_dialog.hpp"

#include <SDL.h>

#include "kagari/core/headless.hpp"
#include "platform/page.hpp"

namespace kagari {

bool show_error(const std::string& title, const std::string& message) {
#ifdef __EMSCRIPTEN__
  platform::show_error_in_page(title.empty() ? message : title + "\n" + message);
  return true;
#else
  return !headless_requested() &&
         SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr) == 0;
#endif
}

}  // namespace kagari
