#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "kagari/image/image.hpp"

namespace kagari {

/// What has been made from images. An entry goes with its image, or when room is short and it is unused; one
/// that each frame needs stays, however large it is.
template <typename Value>
class DerivedCache {
 public:
  /// The entry for an area of a Pixmap, which lasts at least until `end_render`. A new one is `Value{}`.
  Value& at(const Image& source, std::uint64_t variant) {
    const Key key{source.pixmap()->id(), variant, source.area()};
    if (latest_ == nullptr || !(latest_->first == key)) latest_ = &*entries_.try_emplace(key).first;
    Entry& entry = latest_->second;
    if (entry.last_used == 0) entry.source = source.pixmap();
    entry.last_used = renders_;
    return entry.value;
  }

  /// Notes the memory of what was just made for the latest entry. The more is made, the sooner entries are
  /// looked over.
  void count(std::size_t bytes) {
    if (latest_ != nullptr) latest_->second.bytes += bytes;
    made_bytes_ += bytes;
  }
  void count(const Image& made) { count(made ? made.pixmap()->bytes() : 0); }

  void end_render() {
    constexpr std::size_t crowded = 32 << 20;
    constexpr std::size_t entry_bytes = 4096;  // Counted high, so that there are never many to look over.
    constexpr std::uint64_t usual_gap = 64;
    if (++renders_ - swept_ < usual_gap && made_bytes_ < crowded) return;
    std::size_t held = 0;
    for (const auto& pair : entries_) held += entry_bytes + pair.second.bytes;
    const std::uint64_t patience = held < crowded          ? renders_
                                   : made_bytes_ < crowded ? 600
                                                           : renders_ - swept_ + usual_gap / 8;
    std::erase_if(entries_, [&](const auto& pair) {
      return pair.second.source.expired() || renders_ - pair.second.last_used > patience;
    });
    latest_ = nullptr;
    swept_ = renders_;
    made_bytes_ = 0;
  }

 private:
  struct Key {
    std::uint64_t pixmap;
    std::uint64_t variant;
    Rect area;

    bool operator==(const Key&) const = default;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const {
      constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
      return static_cast<std::size_t>(((key.pixmap * odd + key.variant) * odd + key.area.x) * odd +
                                      key.area.y);
    }
  };
  struct Entry {
    Value value{};
    std::weak_ptr<Pixmap> source;
    std::uint64_t last_used = 0;
    std::size_t bytes = 0;
  };

  std::unordered_map<Key, Entry, Hash> entries_;
  std::pair<const Key, Entry>* latest_ = nullptr;
  std::uint64_t renders_ = 1;
  std::uint64_t swept_ = 0;
  std::size_t made_bytes_ = 0;
};

}  // namespace kagari
