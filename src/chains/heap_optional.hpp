#pragma once

#include <memory>
#include <utility>

namespace kagari::chains {

/// An optional value that takes no room until it is there. Posing many chains is bound by cache misses, so
/// a chain keeps what it may never use out of the way. Copies are deep.
template <typename T>
class HeapOptional {
 public:
  HeapOptional() = default;
  HeapOptional(const HeapOptional& other) : value_(other ? std::make_unique<T>(*other) : nullptr) {}
  HeapOptional(HeapOptional&&) = delete;
  HeapOptional& operator=(const HeapOptional&) = delete;
  HeapOptional& operator=(HeapOptional&&) = delete;
  ~HeapOptional() = default;

  template <typename... Arguments>
  T& emplace(Arguments&&... arguments) {
    return *(value_ = std::make_unique<T>(std::forward<Arguments>(arguments)...));
  }
  T& or_new() { return value_ ? *value_ : emplace(); }
  void reset() { value_.reset(); }

  explicit operator bool() const { return value_ != nullptr; }
  T& operator*() const { return *value_; }
  T* operator->() const { return value_.get(); }

 private:
  std::unique_ptr<T> value_;
};

}  // namespace kagari::chains
