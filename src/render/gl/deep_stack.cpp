#include "render/gl/deep_stack.hpp"

#include <SDL.h>

#include <future>
#include <string>

#include "kagari/hlsl/limits.hpp"
#include "kagari/render/device.hpp"

namespace kagari::gl {

void on_deep_stack(const std::function<void()>& work) {
#ifdef __EMSCRIPTEN__
  return work();  // A browser compiles shaders in a process of its own.
#endif
  constexpr std::size_t bytes_an_operation = 2048;
  using Task = std::packaged_task<void()>;
  Task task(work);
  const auto run = [](void* given) {
    (*static_cast<Task*>(given))();
    return 0;
  };
  SDL_Thread* thread =
      SDL_CreateThreadWithStackSize(run, "OpenGL", hlsl::limits::gl_code_cost * bytes_an_operation, &task);
  if (thread == nullptr)
    throw Unsupported(std::string("cannot start a thread for OpenGL: ") + SDL_GetError());
  SDL_WaitThread(thread, nullptr);
  task.get_future().get();
}

int operations_that_fit() {
#ifdef _WIN32
  // Wine runs the driver on a stack of its own, of 1 MB whatever the thread's, and hangs if that overflows.
  static const bool under_wine = SDL_LoadFunction(SDL_LoadObject("ntdll.dll"), "wine_get_version") != nullptr;
  if (under_wine) return 1024;
#endif
  return hlsl::limits::gl_code_cost;
}

}  // namespace kagari::gl
