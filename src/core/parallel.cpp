#include "kagari/core/parallel.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "core/simd_setting.hpp"
#include "kagari/core/error.hpp"

namespace kagari {
namespace {

struct Job {
  std::size_t count;
  const void* context;
  void (*task)(const void*, std::size_t);
  std::atomic<std::size_t> next{0};
  std::atomic<int> helpers{0};
  std::atomic_flag failed = ATOMIC_FLAG_INIT;
  std::exception_ptr failure;

  void work() {
    try {
      for (std::size_t i = next++; i < count; i = next++) task(context, i);
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  }
};

// Waking a sleeping core costs more than the gaps between one frame's jobs, so waits start awake.
template <typename Condition>
void spin_briefly(const Condition& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(150);
  while (!done() && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
}

// The caller always works too, and never waits for a helper that has not started on its job.
class Pool {
 public:
  bool try_run(Job& job, int helpers) {
    {
      const std::lock_guard lock(mutex_);
      if (job_ != nullptr) return false;
      for (; started_ < helpers; ++started_) std::thread([this] { serve(); }).detach();
      job_ = &job;
      vacancies_ = helpers;
    }
    posted_.notify_all();
    job.work();

    spin_briefly([&] { return job.helpers == 0; });
    std::unique_lock lock(mutex_);
    vacancies_ = 0;
    finished_.wait(lock, [&] { return job.helpers == 0; });
    job_ = nullptr;
    return true;
  }

 private:
  [[noreturn]] void serve() {
    for (;;) {
      spin_briefly([&] { return vacancies_ > 0; });
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [&] { return vacancies_ > 0; });
      --vacancies_;
      Job& job = *job_;
      ++job.helpers;
      lock.unlock();
      job.work();
      lock.lock();
      vacancies_ = 0;
      --job.helpers;
      finished_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  Job* job_ = nullptr;
  std::atomic<int> vacancies_{0};
  int started_ = 0;
};

// Never destroyed, since its threads sleep until the process ends. A forked child has none of them.
Pool& pool() {
  static Pool* current = [] {
#ifndef _WIN32
    pthread_atfork(nullptr, nullptr, [] { current = new Pool; });
#endif
    return new Pool;
  }();
  return *current;
}

int default_thread_count() {
  const char* setting = std::getenv("KAGARI_THREADS");
  if (setting == nullptr || *setting == '\0') {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
  }
  char* end = nullptr;
  const long count = std::strtol(setting, &end, 10);
  if (*end != '\0' || count < 1 || count > max_threads) {
    throw Error("KAGARI_THREADS must be a whole number from 1 to " + std::to_string(max_threads) + ", not '" +
                setting + "'");
  }
  return static_cast<int>(count);
}

std::atomic<int> chosen_thread_count{0};

}  // namespace

int thread_count() {
  obey_simd_setting();  // All work that is worth a SIMD loop asks this first.
  if (chosen_thread_count == 0) chosen_thread_count = default_thread_count();
  return chosen_thread_count;
}

void set_thread_count(int count) {
  if (count < 1 || count > max_threads) {
    throw InvalidArgument("the thread count must be from 1 to " + std::to_string(max_threads) + ", not " +
                          std::to_string(count));
  }
  chosen_thread_count = count;
}

void detail::run_tasks(std::size_t count, const void* context, void (*task)(const void*, std::size_t)) {
  Job job{.count = count, .context = context, .task = task};
  const int threads = static_cast<int>(std::min(count, static_cast<std::size_t>(thread_count())));
  if (threads <= 1 || !pool().try_run(job, threads - 1)) job.work();
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace kagari
