#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>

namespace kagari {

/// Keeps what was used lately, within about twice `budget`. Entries live in two generations: a full young
/// one replaces the old one, and whatever is asked for again moves back.
template <typename Key, typename Value>
class Cache {
 public:
  explicit Cache(std::size_t budget) : budget_(budget) {}

  /// Returns the value of `key`, from `make()` if need be. `cost(value)` counts against the budget.
  template <typename Make, typename Cost>
  Value fetch(const Key& key, Make make, Cost cost) {
    if (const auto found = young_.find(key); found != young_.end()) return found->second;

    auto survivor = old_.extract(key);
    Value value = survivor ? std::move(survivor.mapped()) : make();
    if (spent_ > budget_) {
      old_ = std::exchange(young_, {});
      spent_ = 0;
    }
    spent_ += cost(value);
    young_.emplace(key, value);
    return value;
  }

  void clear() {
    young_.clear();
    old_.clear();
    spent_ = 0;
  }

 private:
  std::unordered_map<Key, Value> young_;
  std::unordered_map<Key, Value> old_;
  std::size_t budget_;
  std::size_t spent_ = 0;
};

}  // namespace kagari
