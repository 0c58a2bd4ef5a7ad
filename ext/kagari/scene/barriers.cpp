// What stops a Body or a cast, and casts themselves.
#include "scene/barriers.hpp"

#include "chains/chain.hpp"
#include "collision/bodies.hpp"
#include "kagari/collision/terrain.hpp"
#include "levels/tile_map.hpp"
#include "particles/obstacles.hpp"
#include "ruby/nested_arrays.hpp"
#include "scene/sprite.hpp"
#include "scene/stage.hpp"

namespace kagari::rb {
namespace {

class Walk {
 public:
  Walk(Gathering& gathering, VALUE stage) : gathering_(&gathering), stage_(stage) {}

  void add(VALUE things, int depth = 0) {
    if (++visits_ > max_obstacles)
      raise(rb_eArgError, "there may be only " + std::to_string(max_obstacles) + " obstacles");
    if (RB_TYPE_P(things, T_ARRAY)) {
      if (depth >= max_array_depth) protect([&] { check_depth(depth); });
      for (long i = 0; i < RARRAY_LEN(things); ++i) add(RARRAY_AREF(things, i), depth + 1);
    } else if (SYMBOL_P(things) || RB_TYPE_P(things, T_CLASS) || RB_TYPE_P(things, T_MODULE)) {
      add_group(things);
    } else if (!NIL_P(things) && !add_one(things)) {
      raise_wrong_type(things, "TileMap, Sprite, Chain, Obstacle, a group or an Array of them");
    }
    RB_GC_GUARD(things);
  }

 private:
  void add_group(VALUE name) {
    if (stage_ == Qfalse) return;
    if (NIL_P(stage_))
      raise(dxruby_error(), "the group " + inspect(name) + " can be an obstacle only in a scene");
    VALUE members = expect_array(call(stage_, rb_intern("members"), name));
    for (long i = 0; i < RARRAY_LEN(members); ++i) add_one(RARRAY_AREF(members, i));
    RB_GC_GUARD(members);
  }

  bool add_one(VALUE given) {
    static const VALUE obstacle_class = kagari_class("Obstacle");
    VALUE thing = sprite_of_body(given);
    if (auto terrain = find_terrain(thing)) {
      gathering_->add(std::move(terrain), thing);
    } else if (const BodyKind* kind = kind_of_body(thing)) {
      if (thing == gathering_->left_out || kind->vanished(thing)) return true;
      read_shapes(thing, shapes_);
      is_sprite(thing) ? gathering_->add(shapes_, thing) : gathering_->add(chain_of(thing), shapes_, thing);
    } else if (RTEST(rb_obj_is_kind_of(thing, obstacle_class))) {
      for (const Obstacle& obstacle : obstacles_from(thing)) gathering_->add(obstacle, thing);
    } else {
      return false;
    }
    RB_GC_GUARD(thing);
    return true;
  }

  Gathering* gathering_;
  VALUE stage_;
  long visits_ = 0;
  std::vector<collision::Shape> shapes_;
};

/// Keeps what a cast may meet alive meanwhile.
struct Sight {
  static constexpr const char* ruby_name = "Kagari::Internal::Sight";

  collision::Surroundings around;

  void mark() const { mark_owners(around); }
};

// Each is about the place that is cast from.
std::vector<Convex> shapes_to_cast(VALUE shape, VALUE radius) {
  if (NIL_P(shape)) return {Convex::circle({}, number_from(radius, "radius"))};
  if (!is_sprite(shape)) {
    const Point half = point_at(expect_array(shape), "shape") / 2;
    return {Convex::box(-half, half)};
  }
  const Affine to_pivot = Affine::translation(-point_at(shape, "shape"));
  std::vector<collision::Shape> shapes;
  add_sprite_shapes(shape, shapes);
  std::vector<Convex> convexes;
  for (const collision::Shape& each : shapes) convexes.push_back(Convex::of(each).transformed(to_pivot));
  return convexes;
}

// A sprite that is cast, or cast from, is not in its own way.
VALUE cast_shapes(VALUE self, VALUE from, VALUE to, VALUE obstacles, VALUE shape, VALUE radius) {
  const Point start = point_at(from, "from");
  const Point end = point_at(to, "to");
  const std::vector<Convex> shapes = shapes_to_cast(sprite_of_body(shape), radius);
  collision::Surroundings& around = Native<Sight>::get(self).around;
  Gathering gathering(around);
  NIL_P(obstacles) ? gather_maps(gathering, current_stage()) : gather(gathering, obstacles, current_stage());
  around.remove(sprite_of_body(from));
  around.remove(sprite_of_body(shape));
  std::optional<Contact> first;
  for (const Convex& each : shapes) {
    const std::optional<Contact> contact = around.cast(each, start, end);
    if (contact && (!first || contact->distance < first->distance)) first = contact;
  }
  const VALUE result = first ? from_contact(*first) : Qnil;
  around = {};
  RB_GC_GUARD(self);
  return result;
}

// Just inside what was touched, and in the very cell.
Point point_inside(const Contact& contact) {
  const Point inside = contact.point - contact.normal / 2;
  const auto terrain = contact.part.column < 0 ? nullptr : find_terrain(contact.owner);
  if (!terrain) return inside;
  const Point size = terrain->tile_size();
  const Point corner = terrain->top_left() + Point{contact.part.column * size.x, contact.part.row * size.y};
  return {std::clamp(inside.x, corner.x + 0.01, corner.x + size.x - 0.01),
          std::clamp(inside.y, corner.y + 0.01, corner.y + size.y - 0.01)};
}

void define_casts() {
  const VALUE sight = internal_class("Sight");
  Native<Sight>::bind(sight);
  define_method<cast_shapes>(sight, "cast");
}

const Registration registration(define_casts);

}  // namespace

VALUE current_stage(VALUE fallback) {
  static const VALUE stages = scenes_class("Stage");
  static const ID current = rb_intern("@current");
  const VALUE running = rb_attr_get(stages, current);
  if (!NIL_P(running) || !NIL_P(fallback)) return NIL_P(running) ? fallback : running;
  static const VALUE directors = scenes_class("Director");
  if (NIL_P(rb_attr_get(directors, current))) return Qnil;
  const VALUE scene = call(kagari_class("Scene"), rb_intern("current"));
  return NIL_P(scene) ? Qnil : call(stages, rb_intern("of"), scene);
}

void gather(Gathering& gathering, VALUE things, VALUE stage) {
  if (!NIL_P(things)) Walk(gathering, stage).add(things);
}

void gather_maps(Gathering& gathering, VALUE stage) {
  static const ID maps = rb_intern("maps");
  if (RTEST(stage)) gather(gathering, call(stage, maps), stage);
}

void mark_owners(const collision::Surroundings& around) {
  for (const auto& map : around.maps()) rb_gc_mark(map.traits.owner);
  for (const auto& entry : around.entries()) rb_gc_mark(entry.traits.owner);
}

VALUE from_contact(Contact contact) {
  static const VALUE contacts = kagari_class("Contact");
  VALUE thing = contact.owner;
  const auto pair = [](Point point) { return make_array({from_double(point.x), from_double(point.y)}); };
  const VALUE places = make_array(
      {pair(contact.point), pair(contact.normal), pair(contact.position), pair(point_inside(contact))});
  const int part = contact.shape >= 0 ? contact.shape : contact.part.shape >= 0 ? contact.part.tag - 1 : -1;
  const VALUE made = call(contacts, rb_intern("new"), thing, places, from_double(contact.distance),
                          part < 0 ? Qnil : from_int(part));
  RB_GC_GUARD(thing);
  return made;
}

}  // namespace kagari::rb
