#include "kagari/core/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>
#include <vector>

#include "kagari/core/error.hpp"

namespace kagari {
namespace {

void expect_each_task_once(std::size_t count) {
  std::vector<int> runs(count);
  parallel_for(count, [&](std::size_t i) { ++runs[i]; });
  EXPECT_EQ(runs, std::vector<int>(count, 1));
}

TEST(Parallel, RunsEachTaskOnceAtAnyThreadCount) {
  for (const int threads : {1, 2, 7}) {
    set_thread_count(threads);
    for (std::size_t count = 0; count < 60; ++count) expect_each_task_once(count);
  }
}

TEST(Parallel, TasksMayStartTasks) {
  set_thread_count(4);
  std::atomic<int> runs = 0;
  parallel_for(8, [&](std::size_t) { parallel_for(8, [&](std::size_t) { ++runs; }); });
  EXPECT_EQ(runs, 64);
}

TEST(Parallel, ServesTwoCallersAtOnce) {
  set_thread_count(3);
  const auto repeat = [] {
    for (int i = 0; i < 100; ++i) expect_each_task_once(20);
  };
  std::thread other(repeat);
  repeat();
  other.join();
}

TEST(Parallel, HandsAnExceptionToTheCallerAndGoesOnWorking) {
  set_thread_count(4);
  const auto failing = [](std::size_t i) {
    if (i == 50) throw Error("task 50");
  };
  EXPECT_THROW(parallel_for(100, failing), Error);
  expect_each_task_once(100);
}

TEST(Parallel, RefusesAnImpossibleThreadCount) {
  EXPECT_THROW(set_thread_count(0), InvalidArgument);
  EXPECT_THROW(set_thread_count(max_threads + 1), InvalidArgument);
}

}  // namespace
}  // namespace kagari
