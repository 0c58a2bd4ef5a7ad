#include "collision/slide.hpp"

#include <cmath>
#include <utility>

namespace kagari::collision {
namespace {

constexpr int most_turns = 20'000;
constexpr int most_stalls = 12;
constexpr std::size_t most_contacts = 16;
/// The least way that it goes along a face, or on to a step.
constexpr double nudge = 1e-3;
/// A bridge sags below its bank under what is about to step off it.
constexpr double step_off_rope = 12;

}  // namespace

Slide::Side Slide::side_of(const Face& met) const {
  if (met.soft) return Side::floor;
  if (mover_->def_.gravity == 0) return Side::wall;
  const double upward = dot(met.normal, up_);
  if (std::abs(upward) < mover_->least_floor_) return Side::wall;
  return upward > 0 ? Side::floor : Side::ceiling;
}

// Floors and ceilings keep its speed across, and walls its speed up or down. So it rests on a slope, and
// cannot climb one that is too steep by pushing.
Point Slide::along(const Face& met) const {
  const Point normal = met.normal;
  const Point tangent = tangent_of(normal);
  if (floats) return tangent * dot(velocity, tangent);
  if (met.soft) return tangent * (velocity.x / std::max(tangent.x, mover_->least_floor_));
  if (side_of(met) != Side::wall) return {velocity.x, velocity.x * tangent.y / tangent.x};
  if (velocity.y * normal.y >= 0) return {velocity.y * tangent.x / tangent.y, velocity.y};
  return tangent * dot(Point{velocity.x * normal.x > 0 ? velocity.x : 0, velocity.y}, tangent);
}

std::optional<Stop> Slide::sweep(Point from, Point direction, double length) const {
  return probe_.sweep({from, direction, length}, left);
}

Point Slide::travel(Point from, Point direction, double length) const {
  const std::optional<Stop> stop = sweep(from, direction, length);
  return stop ? stop->position : from + direction * length;
}

// One contact stands for all that are like it.
int Slide::record(const Stop& stop, Side side) {
  const Contact contact = around_->contact_of(probe_.impact(stop.block, stop.position, stop.face.normal));
  std::vector<Contact>& contacts = mover_->contacts_;
  auto place = std::find_if(contacts.begin(), contacts.end(), [&](const Contact& other) {
    return other.owner == contact.owner && dot(other.normal, contact.normal) > 0.999;
  });
  if (place == contacts.end() && contacts.size() == most_contacts) {
    place = std::find_if(contacts.begin(), contacts.end(), [&](const Contact& other) {
      return &other != mover_->floor() && &other != mover_->wall() && &other != mover_->ceiling();
    });
  }
  const auto index = static_cast<int>(place - contacts.begin());
  if (place == contacts.end()) {
    contacts.push_back(contact);
  } else {
    *place = contact;
  }
  if (side == Side::wall) mover_->wall_ = index;
  if (side == Side::ceiling) mover_->ceiling_ = index;
  return index;
}

void Slide::touch(const Stop& stop) {
  const Side side = side_of(stop.face);
  const int index = record(stop, side);
  if (side == Side::floor) mover_->floor_ = index;
}

void Slide::stand(const Stop& stop) {
  position = stop.position;
  face = stop.face;
  floor_ = stop;
  grounded = true;
}

bool Slide::find_floor(double depth) {
  std::optional<Stop> stop = sweep(position, -up_, depth);
  // The side of a low step need not be upright.
  if (stop && side_of(stop->face) == Side::wall && stop->distance < depth) {
    const Point tangent = tangent_of(stop->face.normal);
    stop = sweep(stop->position, dot(tangent, up_) < 0 ? tangent : -tangent, depth - stop->distance);
  }
  if (!stop || side_of(stop->face) != Side::floor) return false;
  stand(*stop);
  return true;
}

bool Slide::keep_to_floor() {
  const double step = mover_->def_.step + feeler;
  if (find_floor(step + (face && face->curved ? face->ahead : 0))) return true;

  // It may have walked into the side of a one-way floor that is a little higher, or of a rope.
  double rise = step;
  for (const Solid& solid : probe_.solids) {
    if (solid.one_way && solid.shape != nullptr) rise = std::max(rise, step + 2 * solid.shape->radius());
  }
  const Point level = position;
  position = travel(level, up_, rise);
  if (find_floor(distance(level, position))) return true;
  position = level;
  face.reset();
  return grounded = false;
}

void Slide::settle() {
  if (grounded && (floor_ || keep_to_floor())) touch(*floor_);
}

bool Slide::sink() {
  Probe through = probe_;
  through.meets_one_way = false;
  if (through.sweep({position, -up_, feeler})) return false;
  position -= up_ * feeler;
  grounded = false;
  face.reset();
  return true;
}

void Slide::leave_face() {
  left = face->normal;
  if (!grounded) return face.reset();
  if (!keep_to_floor()) velocity.y = mover_->def_.gravity;
}

// Out from the face that it is on, a little forward, and back on to a face like it.
bool Slide::step_over(const Stop& stop, Point direction) {
  const Point out = grounded ? up_ : face->normal;
  double step = grounded || floats ? mover_->def_.step : std::min(mover_->def_.step, 1.0);
  if (face->soft) step = std::max(step, step_off_rope);
  const double height = dot(tangent_of(stop.face.normal), out) > 0 ? stop.face.ahead : stop.face.behind;
  if (stop.face.curved || stop.block.one_way || height > step + touching) return false;
  const Point raised = travel(position, out, step + touching);
  const double forward = nudge + height * std::abs(dot(tangent_of(stop.face.normal), tangent_of(out)));
  if (sweep(raised, direction, forward)) return false;
  const std::optional<Stop> top = sweep(raised + direction * forward, -out, step + feeler);
  if (!top) return false;
  if (grounded ? side_of(top->face) != Side::floor : dot(top->face.normal, out) < 0.9) return false;
  position = top->position;
  face = top->face;
  return true;
}

// What would not get clear of a floor for two frames comes to rest on it.
bool Slide::rebound(const Stop& stop) {
  const Point normal = stop.face.normal;
  const double into = -dot(velocity, normal);
  const bool is_floor = side_of(stop.face) == Side::floor;
  if ((grounded && is_floor) || into * bounce <= std::max(2 * mover_->def_.gravity * -normal.y, nudge))
    return false;
  touch(stop);
  if (grounded) {
    velocity.x *= -bounce;
  } else {
    velocity += normal * (into * (1 + bounce));
    face.reset();
  }
  return true;
}

void Slide::lose_speed(const Face& met) {
  const Point normal = met.normal;
  if (floats) {
    velocity -= normal * std::min(dot(velocity, normal), 0.0);
  } else if (side_of(met) == Side::wall && velocity.x * normal.x < 0) {
    velocity.x = 0;
  }
}

// Whether it can go on.
bool Slide::meet(const Stop& stop) {
  const Point normal = stop.face.normal;
  const Side side = side_of(stop.face);
  if (grounded && side != Side::floor) {
    record(stop, Side::wall);
    velocity.x = 0;
    return false;
  }
  const int contact = record(stop, side);
  const std::optional<Face> before = std::exchange(face, stop.face);
  const double rise = dot(velocity, up_);
  if (!floats && side == Side::floor && rise <= 0) {
    velocity.y = 0;
    stand(stop);
  } else if (!floats && side == Side::ceiling && rise > 0) {
    velocity.y = 0;
    if (dot(velocity, normal) > 0) face.reset();
  } else if (floats && side == Side::floor) {
    mover_->floor_ = contact;
  }
  const Point move = face ? along(stop.face) : velocity;
  if (!before || dot(move, before->normal) >= -1e-9 * length(move)) return true;
  if (grounded && side_of(*before) == Side::floor) return true;

  // It is in a corner. Two walls that hold it up are as good as a floor.
  const bool between_walls = !floats && side == Side::wall && side_of(*before) == Side::wall;
  if (between_walls && rise < 0) mover_->floor_ = contact;
  if (floats || between_walls) velocity = {};
  lose_speed(*before);
  return false;
}

void Slide::run() {
  double time = 1;
  for (int turn = 0, stalls = 0; turn < most_turns && stalls < most_stalls; ++turn) {
    const Point move = face ? along(*face) : velocity;
    const double speed = length(move);
    if (speed * time < 1e-9) break;
    const Point direction = move / speed;
    double room = any_distance;
    if (face) room = std::max(dot(direction, tangent_of(face->normal)) > 0 ? face->ahead : face->behind, 0.0);
    if (room < 10 * touching) room = nudge;

    floor_.reset();
    const std::optional<Stop> stop = sweep(position, direction, std::min(speed * time, room));
    if (!stop && speed * time <= room) {
      position += move * time;
      break;
    }
    const double gone = stop ? stop->distance : room;
    position = stop ? stop->position : position + direction * room;
    time = std::max(time - gone / speed, 0.0);
    stalls = gone > 2 * nudge ? 0 : stalls + 1;
    if (!stop) {
      leave_face();
      continue;
    }
    if (face && !(grounded && side_of(stop->face) == Side::floor) && step_over(*stop, direction)) continue;
    if (!(bounce > 0 && rebound(*stop)) && !meet(*stop)) break;
  }
  if (face) lose_speed(*face);
  if (face) left = face->normal;
}

}  // namespace kagari::collision
