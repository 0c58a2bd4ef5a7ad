#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "kagari/particles/obstacle.hpp"
#include "ruby/native.hpp"

namespace kagari::rb {

/// What was last read from one Obstacle, Sprite, Chain or Array.
struct CachedObstacles {
  ObstacleSet set;
  VALUE owners = Qnil;  ///< The object of each obstacle in the set.
  long length = -1;     ///< Of the Array.
  std::uint64_t round = 0;
  HeldMemory memory;
};

using ObstacleParts = std::vector<std::shared_ptr<CachedObstacles>>;

/// Reads each of Ruby's lists of obstacles once, however many emitters have it. All but `mark`, `expire` and
/// `prune` may run Ruby code.
class ObstacleCache {
 public:
  /// Whatever is asked for from now on is read again.
  void expire() { ++round_; }
  /// As one set.
  std::shared_ptr<CachedObstacles> read(VALUE things);
  /// As a few, since `[enemies, floor]` is a new Array for each emitter while its parts are shared.
  ObstacleParts read_parts(VALUE things);
  /// The same, but reads only what is new to it: enough to raise for what cannot be an obstacle.
  ObstacleParts check(VALUE things);
  /// Forgets those that nobody holds.
  void prune();
  void mark() const;

 private:
  std::shared_ptr<CachedObstacles> entry_for(VALUE things);

  std::unordered_map<VALUE, std::shared_ptr<CachedObstacles>> entries_;
  std::size_t size_after_pruning_ = 0;
  std::uint64_t round_ = 1;
};

/// The object of a ParticleHit's `obstacle`.
VALUE owner_of(std::span<const std::shared_ptr<CachedObstacles>> parts, std::size_t obstacle);

}  // namespace kagari::rb
