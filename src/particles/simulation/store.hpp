#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "kagari/core/column.hpp"
#include "kagari/core/parallel.hpp"
#include "particles/layer_spec.hpp"

namespace kagari::particles {

/// Particles `begin` to just before `end`.
struct Slice {
  /// The particles in one thread's task: few enough to stay in its cache from one pass to the next.
  static constexpr std::size_t task_size = 4096;
  /// Fewer than this are not worth waking another thread for.
  static constexpr std::size_t worth_sharing = 8 * task_size;

  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] std::size_t tasks() const {
    return size() < worth_sharing ? 1 : (size() - 1) / task_size + 1;
  }

  /// Calls `work(part, task)` for parts that cover the slice, on all threads.
  template <typename Work>
  void share(const Work& work) const {
    if (tasks() == 1) return work(*this, 0);
    parallel_for(tasks(), [&](std::size_t task) {
      const std::size_t first = begin + task * task_size;
      work(Slice{first, std::min(first + task_size, end)}, task);
    });
  }
};

/// The columns of an x and its y.
struct Pair {
  float* x;
  float* y;

  [[nodiscard]] Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
  void set(std::size_t i, Vec2 point) const {
    x[i] = point.x;
    y[i] = point.y;
  }
};

/// The particles of one layer, oldest first: a column for each State in its Layout, all in one block.
/// A draw command may share the block, so call `own` before writing to any column.
class Store {
 public:
  /// The most SIMD lanes. So many can be read or written past the last particle.
  static constexpr std::size_t group = 16;

  explicit Store(const Layout& layout) : layout_(layout) {}
  Store(const Store& other) : Store(other, other.capacity_, other.layout_) {}
  Store(Store&&) = default;
  Store& operator=(const Store& other) { return *this = Store(other); }
  Store& operator=(Store&&) = default;
  ~Store() = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t bytes() const { return capacity_ == 0 ? 0 : bytes_for(capacity_); }
  [[nodiscard]] std::size_t bytes_for(std::size_t capacity) const {
    const std::size_t stride = whole_groups(capacity) + group;
    return (stride * layout_.size() + stride / 32 + 1) * sizeof(float);
  }
  [[nodiscard]] bool has(State state) const { return layout_.has(state); }

  [[nodiscard]] float* operator[](State state) const { return column(layout_[state]); }
  [[nodiscard]] Pair pair(State x) const { return {column(layout_[x]), column(layout_[x] + 1)}; }
  [[nodiscard]] Pair path(std::size_t slot) const {
    return {column(layout_[State::path_x] + 2 * slot), column(layout_[State::path_y] + 2 * slot)};
  }
  [[nodiscard]] float* path_depth(std::size_t slot) const { return column(layout_[State::depth] + 2 + slot); }
  /// 0 where there is no such column.
  [[nodiscard]] std::uint32_t bits(State state, std::size_t i) const {
    return has(state) ? std::bit_cast<std::uint32_t>((*this)[state][i]) : 0;
  }
  /// In frames.
  [[nodiscard]] float age(std::size_t i, std::uint32_t now) const {
    return static_cast<float>(now - bits(State::born, i)) / ticks_per_frame;
  }

  /// Keeps the columns as they are now for as long as it is held.
  [[nodiscard]] std::shared_ptr<const void> share() const { return block_; }
  /// Moves to a copy of the block if anything else holds it, and says whether it had to.
  bool own() {
    if (block_.use_count() <= 1) return false;
    *this = Store(*this);
    return true;
  }
  /// Asks the processor for the first particles, ahead of their use.
  void prefetch(std::initializer_list<State> states) const {
    const std::size_t some = std::min(size_, 4 * group);
    for (const State state : states) {
      for (std::size_t i = 0; i < some; i += group) __builtin_prefetch((*this)[state] + i);
    }
  }

  /// Grows toward `wanted` particles, as far as `room` bytes allow, and takes them from `room`.
  void reserve(std::size_t wanted, std::size_t& room);
  /// Adds a column for an x and its y, in which the particles so far have `value`. False if `room` is short.
  bool add_pair(State x, Vec2 value, std::size_t& room);
  /// Within the capacity. New particles are not initialised.
  void resize(std::size_t size) { size_ = size; }

  /// Marks those whose life is over, and says whether there are any. The slice begins on a whole group.
  bool mark_dead(Slice slice, std::uint32_t now) const;
  /// The first marked particle from `i` on, or the size. All must have been through mark_dead.
  [[nodiscard]] std::size_t next_dead(std::size_t i) const;
  /// Closes the gaps that the marked leave, keeping the order.
  void remove_dead();

 private:
  static std::size_t whole_groups(std::size_t count) { return (count + group - 1) / group * group; }
  Store(const Store& other, std::size_t capacity, const Layout& layout);
  [[nodiscard]] float* column(std::size_t index) const { return data_ + index * (capacity_ + group); }
  /// A bit for each particle.
  [[nodiscard]] std::uint8_t* marks() const {
    return reinterpret_cast<std::uint8_t*>(column(layout_.size()));
  }

  std::shared_ptr<Column<float>> block_;
  float* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  Layout layout_;
};

}  // namespace kagari::particles
