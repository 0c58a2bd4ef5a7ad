#include "particles/simulation/terrain.hpp"

#include <algorithm>
#include <atomic>
#include <tuple>

#include "collision/bounds.hpp"

namespace kagari::particles {
namespace {

// Up to here, testing every box in SIMD lanes is quicker than asking a grid about each particle.
constexpr std::size_t most_without_grid = 128;

collision::Bounds bounds_of(const Extent& extent) {
  return collision::bounds_between(extent.low - Vec2{1, 1}, extent.high + Vec2{2, 2});
}

std::uint64_t next_revision() {
  static std::atomic<std::uint64_t> last{0};
  return ++last;
}

}  // namespace

void Terrain::assign(std::span<const Obstacle> obstacles) {
  if (std::ranges::equal(obstacles, obstacles_)) return;
  Terrain fresh;
  fresh.revision_ = next_revision();
  fresh.memo_ = std::make_unique<Memo>();
  fresh.obstacles_.assign(obstacles.begin(), obstacles.end());
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    if (const TileMap* map = obstacles[i].map()) {
      fresh.maps_.push_back(map);
      fresh.map_indices_.push_back(i);
    } else {
      fresh.extents_.push_back(fresh.solids_.emplace_back(obstacles[i]).extent());
      fresh.solid_indices_.push_back(i);
    }
  }
  if (fresh.solids_.size() > most_without_grid) {
    std::vector<collision::Shape> boxes;
    Extent whole = fresh.extents_[0];
    for (const Extent& each : fresh.extents_) {
      boxes.push_back({.bounds = bounds_of(each)});
      whole = whole.joined(each);
    }
    fresh.grid_.emplace(boxes);
    fresh.extents_.assign(1, whole);
  }
  *this = std::move(fresh);
}

template <typename Visit>
void Terrain::each_solid_near(const Extent& area, const Visit& visit) const {
  if (!grid_) {
    for (std::size_t i = 0; i < extents_.size(); ++i) {
      if (extents_[i].meets(area)) visit(i);
    }
    return;
  }
  thread_local std::vector<std::uint32_t> found;
  found.clear();
  grid_->find(bounds_of(area), found);
  for (const std::uint32_t i : found) visit(i);
}

std::optional<Terrain::Hit> Terrain::first_hit(const Path& path) const {
  const Sweep& sweep = path.sweep;
  std::optional<Hit> first;
  const auto consider = [&](const std::optional<Contact>& contact, std::size_t obstacle, Vec2 drift) {
    if (contact &&
        (!first || std::tie(contact->time, obstacle) < std::tie(first->contact.time, first->obstacle)))
      first = {*contact, obstacle, drift};
  };
  const Extent area = Extent::of(sweep);
  const float reach = path.shifts != nullptr ? path.shifts->reach : 0;
  each_solid_near({area.low - Vec2{reach, reach}, area.high + Vec2{reach, reach}}, [&](std::size_t i) {
    const std::size_t obstacle = solid_indices_[i];
    if (obstacle == path.ignored) return;
    if (path.shifts == nullptr || !path.shifts->by_obstacle[obstacle].any)
      return consider(solids_[i].contact(sweep), obstacle, {});
    // As the obstacle sees it, the particle comes from where the obstacle would have carried it.
    const Vec2 drift = path.shifts->by_obstacle[obstacle](sweep.from) - sweep.from;
    const Vec2 carried = drift * path.time;
    consider(solids_[i].contact({sweep.from + carried, sweep.move - carried, sweep.radius}), obstacle, drift);
  });
  for (std::size_t i = 0; i < maps_.size(); ++i)
    consider(contact_with(*maps_[i], sweep), map_indices_[i], {});
  return first;
}

std::shared_ptr<const Poses> Terrain::poses() const {
  const std::scoped_lock lock(memo_->mutex);
  if (!memo_->poses) memo_->poses = std::make_shared<Poses>(obstacles_);
  return memo_->poses;
}

std::shared_ptr<const Shifts> Terrain::shifts(
    const std::vector<std::uint64_t>& question,
    const std::function<std::shared_ptr<const Shifts>()>& answer) const {
  const std::scoped_lock lock(memo_->mutex);
  if (memo_->question != question) {
    memo_->shifts = answer();
    memo_->question = question;
  }
  return memo_->shifts;
}

bool Terrain::touches(Vec2 point, float radius) const {
  bool found =
      std::ranges::any_of(maps_, [&](const TileMap* map) { return particles::touches(*map, point, radius); });
  each_solid_near(Extent::of({point, {}, radius}),
                  [&](std::size_t i) { found = found || solids_[i].touches(point, radius); });
  return found;
}

}  // namespace kagari::particles
