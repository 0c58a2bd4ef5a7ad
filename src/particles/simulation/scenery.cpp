#include "particles/simulation/scenery.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "particles/simulation/terrain.hpp"

namespace kagari::particles {
namespace {

std::uint64_t hash_of(const Obstacle& obstacle) {
  const auto [x_axis, y_axis, origin] = obstacle.frame();
  std::uint64_t hash = obstacle.corners().size();
  for (const float part : {x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y, obstacle.radius()})
    hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint32_t>(part)) * 0x9E3779B97F4A7C15U;
  return hash;
}

double area_of(const Affine& frame) {
  return double{frame.x_axis.x} * frame.y_axis.y - double{frame.x_axis.y} * frame.y_axis.x;
}

std::uint64_t latest_tiles(std::span<const Terrain* const> terrains) {
  std::uint64_t latest = 0;
  for (const Terrain* terrain : terrains) {
    for (const TileMap* map : terrain->maps()) latest = std::max(latest, map->ground().terrain().revision());
  }
  return latest;
}

float reach_of(const Shift& shift, const Obstacle& obstacle) {
  const Vec2 strain_x = shift.change.x_axis - Vec2{1, 0};
  const Vec2 strain_y = shift.change.y_axis - Vec2{0, 1};
  float reach = 0;
  for (const Vec2 corner : obstacle.corners()) reach = std::max(reach, length(shift(corner) - corner));
  return reach + obstacle.radius() * std::max(length(strain_x), length(strain_y));
}

}  // namespace

Shift::Shift(const Affine& before, const Affine& after)
    : any(before.origin != after.origin), center(before.origin), change(Affine::translation(after.origin)) {
  if (before.x_axis == after.x_axis && before.y_axis == after.y_axis) return;
  // What is flat has no axes to go by.
  const double area = area_of(before);
  if (!(std::abs(area) > 1e-3 && std::abs(area_of(after)) > 1e-3)) return;
  const auto mixed = [&](double x, double y) {
    return Vec2{static_cast<float>((after.x_axis.x * x + after.y_axis.x * y) / area),
                static_cast<float>((after.x_axis.y * x + after.y_axis.y * y) / area)};
  };
  change.x_axis = mixed(before.y_axis.y, -before.x_axis.y);
  change.y_axis = mixed(-before.y_axis.x, before.x_axis.x);
  any = true;
}

Poses::Poses(std::span<const Obstacle> obstacles) : by_key(obstacles.size()) {
  all.reserve(obstacles.size());
  for (const Obstacle& obstacle : obstacles) {
    all.push_back({obstacle.id(), obstacle.frame(), obstacle.corners().size(), std::nullopt});
    if (obstacle.id() != 0) continue;
    all.back().key = hash_of(obstacle);
    all.back().place = without_id.size();
    without_id.push_back(all.size() - 1);
  }
  std::iota(by_key.begin(), by_key.end(), std::size_t{0});
  std::ranges::stable_sort(by_key, {}, [&](std::size_t i) { return all[i].key; });
}

Scenery::Scenery(std::span<const Terrain* const> terrains) : tiles_revision_(latest_tiles(terrains)) {
  for (const Terrain* terrain : terrains) {
    parts_.push_back({terrain->revision(), size_, places_, terrain->poses()});
    size_ += terrain->size();
    places_ += parts_.back().poses->without_id.size();
  }
}

bool Scenery::shows(std::span<const Terrain* const> terrains) const {
  return std::ranges::equal(parts_, terrains, {}, &Part::revision, &Terrain::revision) &&
         tiles_revision_ == latest_tiles(terrains);
}

const Scenery::Part& Scenery::part_with(std::size_t obstacle) const {
  return *(std::ranges::upper_bound(parts_, obstacle, {}, &Part::first) - 1);
}

const Poses::Pose& Scenery::operator[](std::size_t obstacle) const {
  const Part& part = part_with(obstacle);
  return part.poses->all[obstacle - part.first];
}

std::optional<std::size_t> Scenery::with_key(std::uint64_t key) const {
  for (const Part& part : parts_) {
    const auto key_of = [&](std::size_t i) { return part.poses->all[i].key; };
    const auto found = std::ranges::lower_bound(part.poses->by_key, key, {}, key_of);
    if (found != part.poses->by_key.end() && key_of(*found) == key) return part.first + *found;
  }
  return std::nullopt;
}

std::optional<std::size_t> Scenery::find(const Scenery& other, std::size_t obstacle) const {
  const Poses::Pose& pose = other[obstacle];
  if (obstacle < size_ && (*this)[obstacle].key == pose.key) return obstacle;
  if (const std::optional<std::size_t> same = with_key(pose.key)) return same;
  if (!pose.place || places_ != other.places_) return std::nullopt;

  // One with no id has moved if a new one of its kind has taken its place.
  const std::size_t place = other.part_with(obstacle).first_place + *pose.place;
  const Part& part = *(std::ranges::upper_bound(parts_, place, {}, &Part::first_place) - 1);
  const std::size_t index = part.poses->without_id[place - part.first_place];
  const Poses::Pose& heir = part.poses->all[index];
  if (heir.corners != pose.corners || other.with_key(heir.key)) return std::nullopt;
  return part.first + index;
}

std::shared_ptr<const Shifts> Scenery::shifts_of(const Part& part, std::span<const Obstacle> obstacles,
                                                 const Scenery& before) const {
  Shifts shifts{std::vector<Shift>(obstacles.size())};
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    const std::optional<std::size_t> was = before.find(*this, part.first + i);
    if (!was) continue;
    const Shift shift(before[*was].frame, obstacles[i].frame());
    const float reach = shift.any ? reach_of(shift, obstacles[i]) : 0;
    // A flip is a jump too.
    if (!(reach > 0 && reach <= Shifts::longest && area_of(shift.change) > 0)) continue;
    shifts.by_obstacle[i] = shift;
    shifts.reach = std::max(shifts.reach, reach);
  }
  return shifts.reach > 0 ? std::make_shared<Shifts>(std::move(shifts)) : nullptr;
}

std::vector<std::shared_ptr<const Shifts>> Scenery::shifts_since(
    const Scenery& before, std::span<const Terrain* const> terrains) const {
  std::vector<std::uint64_t> question{parts_.size()};
  for (const Scenery* scenery : {this, &before}) {
    for (const Part& part : scenery->parts_) question.push_back(part.revision);
  }
  std::vector<std::shared_ptr<const Shifts>> shifts(parts_.size());
  for (std::size_t t = 0; t < parts_.size(); ++t) {
    if (std::ranges::count(before.parts_, parts_[t].revision, &Part::revision) > 0) continue;
    shifts[t] =
        terrains[t]->shifts(question, [&] { return shifts_of(parts_[t], terrains[t]->obstacles(), before); });
  }
  return shifts;
}

}  // namespace kagari::particles
