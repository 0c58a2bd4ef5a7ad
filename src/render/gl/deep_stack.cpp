#include "render/gl/deep_stack.hpp"

#include <pthread.h>

#include <future>
#include <system_error>

#include "render/shader/limits.hpp"

namespace kagari::gl {

void on_deep_stack(const std::function<void()>& work) {
  constexpr std::size_t bytes_an_operation = 2048;
  using Task = std::packaged_task<void()>;
  Task task(work);
  const auto run = [](void* given) -> void* {
    (*static_cast<Task*>(given))();
    return nullptr;
  };

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, hlsl::limits::gl_code_cost * bytes_an_operation);
  pthread_t thread{};
  const int failure = pthread_create(&thread, &attributes, run, &task);
  pthread_attr_destroy(&attributes);
  if (failure != 0)
    throw std::system_error(failure, std::generic_category(), "cannot start a thread for OpenGL");
  pthread_join(thread, nullptr);
  task.get_future().get();
}

}  // namespace kagari::gl
