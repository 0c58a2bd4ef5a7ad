// Kagari::Obstacle, and what else particles can hit.
#include "particles/obstacles.hpp"

#include <memory>
#include <optional>

#include "collision/bodies.hpp"
#include "kagari/core/error.hpp"
#include "levels/tile_map.hpp"
#include "ruby/nested_arrays.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

struct RubyObstacle {
  static constexpr const char* ruby_name = "Kagari::Obstacle";

  std::optional<Obstacle> obstacle;
  std::shared_ptr<TileMap> map;
  HeldMemory memory;
};

VALUE wrap(const Obstacle& obstacle, const std::shared_ptr<TileMap>& map = nullptr) {
  const VALUE object = Native<RubyObstacle>::create();
  RubyObstacle& held = Native<RubyObstacle>::get(object);
  held.obstacle = obstacle;
  held.map = map;
  if (map) held.memory.set(map->bytes());
  return object;
}

Vec2 point_from(VALUE x, VALUE y) {
  return {static_cast<float>(number_from(x, "x")), static_cast<float>(number_from(y, "y"))};
}

VALUE line(VALUE /*self*/, VALUE x1, VALUE y1, VALUE x2, VALUE y2) {
  return wrap(Obstacle::line(point_from(x1, y1), point_from(x2, y2)));
}

VALUE box(VALUE /*self*/, VALUE x1, VALUE y1, VALUE x2, VALUE y2) {
  return wrap(Obstacle::box(point_from(x1, y1), point_from(x2, y2)));
}

VALUE circle(VALUE /*self*/, VALUE x, VALUE y, VALUE radius) {
  return wrap(Obstacle::circle(point_from(x, y), static_cast<float>(number_from(radius, "radius"))));
}

VALUE of_cells(VALUE /*self*/, VALUE cells, VALUE size, VALUE at) {
  TileGrid grid = grid_from(cells, size, at);
  grid.tiles.emplace_back();
  const auto map = std::make_shared<TileMap>(std::move(grid));
  return wrap(Obstacle::tiles(map), map);
}

TileMap& map_of(VALUE self) {
  const std::shared_ptr<TileMap>& map = Native<RubyObstacle>::get(self).map;
  if (!map) raise(rb_eTypeError, "only an Obstacle made by Obstacle.tiles has cells");
  return *map;
}

VALUE cell(VALUE self, VALUE column, VALUE row) {
  return from_bool(map_of(self).solid(to_int(column), to_int(row)));
}

VALUE set_cell(VALUE self, VALUE column, VALUE row, VALUE solid) {
  expect_unfrozen(self);
  map_of(self).set_solid(to_int(column), to_int(row), RTEST(solid));
  return solid;
}

VALUE initialize_copy(VALUE self, VALUE original) {
  const RubyObstacle& source = Native<RubyObstacle>::get(original);
  RubyObstacle& held = Native<RubyObstacle>::get(self);
  if (held.obstacle) raise(rb_eTypeError, "already initialized Obstacle");
  if (source.map) held.map = std::make_shared<TileMap>(*source.map);
  held.obstacle = held.map ? Obstacle::tiles(held.map) : source.obstacle;
  if (held.map) held.memory.set(held.map->bytes());
  return self;
}

void add_shapes_of(VALUE body, std::vector<Obstacle>& obstacles) {
  const BodyKind* kind = kind_of_body(body);
  if (kind == nullptr) raise_wrong_type(body, "Obstacle, TileMap, Sprite, Chain or an Array of them");
  if (kind->vanished(body)) return;
  std::vector<collision::Shape> shapes;
  read_shapes(body, shapes);
  std::uint64_t id = 0;
  protect([&] { id = NUM2ULL(rb_obj_id(body)) << 20U; });
  for (const collision::Shape& shape : shapes) {
    ++id;
    try {
      obstacles.emplace_back(Obstacle::shape(shape)).set_id(id);
    } catch (const InvalidArgument&) {
      continue;  // As in Sprite.check, a sprite at NaN or infinity meets nothing.
    }
  }
}

void define_obstacle() {
  const VALUE obstacle = kagari_class("Obstacle");
  Native<RubyObstacle>::bind(obstacle);
  define_singleton_method<line>(obstacle, "line");
  define_singleton_method<box>(obstacle, "box");
  define_singleton_method<circle>(obstacle, "circle");
  define_singleton_method<of_cells>(obstacle, "of_cells");
  define_method<cell>(obstacle, "[]");
  define_method<set_cell>(obstacle, "[]=");
  define_method<initialize_copy>(obstacle, "initialize_copy");
}

const Registration registration(define_obstacle);

}  // namespace

std::vector<Obstacle> obstacles_from(VALUE things, VALUE owners) {
  std::vector<Obstacle> obstacles;
  if (NIL_P(things)) return obstacles;
  VALUE flat = make_array();
  protect([&] {
    each_leaf(things, [&](VALUE thing) {
      if (RARRAY_LEN(flat) == max_obstacles)
        rb_raise(rb_eArgError, "there may be only %ld obstacles", max_obstacles);
      if (!NIL_P(thing)) rb_ary_push(flat, thing);
    });
  });
  for (long i = 0; i < RARRAY_LEN(flat); ++i) {
    const VALUE thing = RARRAY_AREF(flat, i);
    const std::size_t before = obstacles.size();
    if (const RubyObstacle* held = Native<RubyObstacle>::find(thing)) {
      if (held->obstacle) obstacles.push_back(*held->obstacle);
    } else if (const std::shared_ptr<TileMap> map = find_tile_map(thing)) {
      obstacles.emplace_back(map);
    } else {
      add_shapes_of(thing, obstacles);
    }
    for (std::size_t shape = before; shape < obstacles.size() && !NIL_P(owners); ++shape) push(owners, thing);
  }
  RB_GC_GUARD(flat);
  return obstacles;
}

VALUE array_of_points(std::span<const Vec2> points) {
  return protect([&] {
    const VALUE array = rb_ary_new_capa(static_cast<long>(points.size()));
    for (const Vec2 point : points) rb_ary_push(array, rb_assoc_new(DBL2NUM(point.x), DBL2NUM(point.y)));
    return array;
  });
}

}  // namespace kagari::rb
