#pragma once

#include <cstddef>

namespace kagari {

inline constexpr int max_threads = 64;

/// How many threads share the work: KAGARI_THREADS, or one for each core. Results never depend on it.
[[nodiscard]] int thread_count();
/// From 1 to max_threads.
void set_thread_count(int count);

namespace detail {
void run_tasks(std::size_t count, const void* context, void (*task)(const void*, std::size_t));
}

/// Calls `task(i)` for each i below `count`, on all threads, and waits. Allocates nothing. An exception is
/// thrown again here. A call from inside a task, or while the pool is busy, runs on the calling thread.
template <typename Task>
void parallel_for(std::size_t count, const Task& task) {
  detail::run_tasks(count, &task,
                    [](const void* context, std::size_t i) { (*static_cast<const Task*>(context))(i); });
}

}  // namespace kagari
