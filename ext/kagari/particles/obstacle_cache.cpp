#include "particles/obstacle_cache.hpp"

#include <algorithm>

#include "particles/obstacles.hpp"

namespace kagari::rb {
namespace {

// Each part costs every particle near it a little, so long lists stay whole.
constexpr long most_parts = 32;
constexpr long few_things = 4;
constexpr int deepest_split = 3;

bool is_array(VALUE things) { return RB_TYPE_P(things, T_ARRAY); }
long length_of(VALUE things) { return is_array(things) ? RARRAY_LEN(things) : 1; }

bool is_worth_splitting(VALUE things) {
  if (!is_array(things) || RARRAY_LEN(things) > most_parts) return false;
  for (long i = 0; i < RARRAY_LEN(things); ++i) {
    if (is_array(RARRAY_AREF(things, i))) return true;
  }
  return RARRAY_LEN(things) <= few_things;
}

void split(VALUE things, VALUE parts, int depth) {
  if (depth < deepest_split && RARRAY_LEN(parts) < most_parts && is_worth_splitting(things)) {
    for (long i = 0; i < RARRAY_LEN(things); ++i) split(RARRAY_AREF(things, i), parts, depth + 1);
  } else if (!NIL_P(things)) {
    push(parts, things);
  }
}

VALUE parts_of(VALUE things) {
  const VALUE parts = make_array();
  split(things, parts, 0);
  long total = 0;
  for (long i = 0; i < RARRAY_LEN(parts); ++i) total += length_of(RARRAY_AREF(parts, i));
  // Read as one, a list that is past the limit is refused.
  return total > max_obstacles ? make_array({things}) : parts;
}

void refill(CachedObstacles& entry, VALUE things) {
  const VALUE owners = make_array();
  entry.set.assign(obstacles_from(things, owners));
  entry.owners = owners;
  entry.length = length_of(things);
  entry.memory.set(entry.set.bytes());
}

}  // namespace

std::shared_ptr<CachedObstacles> ObstacleCache::entry_for(VALUE things) {
  if (entries_.size() > 2 * size_after_pruning_ + most_parts) prune();
  if (const auto found = entries_.find(things); found != entries_.end()) return found->second;
  return entries_.emplace(things, std::make_shared<CachedObstacles>()).first->second;
}

std::shared_ptr<CachedObstacles> ObstacleCache::read(VALUE things) {
  std::shared_ptr<CachedObstacles> entry = entry_for(things);
  if (entry->round != round_ || entry->length != length_of(things)) {
    refill(*entry, things);
    entry->round = round_;
  }
  return entry;
}

ObstacleParts ObstacleCache::read_parts(VALUE things) {
  VALUE parts = parts_of(things);
  ObstacleParts entries;
  for (long i = 0; i < RARRAY_LEN(parts); ++i) entries.push_back(read(RARRAY_AREF(parts, i)));
  RB_GC_GUARD(parts);
  return entries;
}

ObstacleParts ObstacleCache::check(VALUE things) {
  VALUE parts = parts_of(things);
  ObstacleParts entries;
  for (long i = 0; i < RARRAY_LEN(parts); ++i) {
    const VALUE part = RARRAY_AREF(parts, i);
    CachedObstacles& entry = *entries.emplace_back(entry_for(part));
    if (entry.length != length_of(part)) refill(entry, part);
  }
  RB_GC_GUARD(parts);
  return entries;
}

void ObstacleCache::prune() {
  // Freeing an entry tells the collector, but never runs it.
  std::erase_if(entries_, [](const auto& entry) { return entry.second.use_count() == 1; });
  size_after_pruning_ = entries_.size();
}

void ObstacleCache::mark() const {
  for (const auto& [things, entry] : entries_) {
    rb_gc_mark(things);
    rb_gc_mark(entry->owners);
  }
}

VALUE owner_of(std::span<const std::shared_ptr<CachedObstacles>> parts, std::size_t obstacle) {
  for (const std::shared_ptr<CachedObstacles>& part : parts) {
    if (obstacle < part->set.size()) return rb_ary_entry(part->owners, static_cast<long>(obstacle));
    obstacle -= part->set.size();
  }
  return Qnil;
}

}  // namespace kagari::rb
