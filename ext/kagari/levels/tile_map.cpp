// Kagari::TileMap. Its public face is in lib/kagari/tile_map.rb.
#include "levels/tile_map.hpp"

#include <cstring>
#include <utility>

#include "kagari/core/error.hpp"
#include "levels/parts.hpp"
#include "render/canvas.hpp"
#include "ruby/private_method.hpp"
#include "scene/anchor.hpp"
#include "scene/camera.hpp"

namespace kagari::rb {
namespace {

struct RubyTileMap {
  static constexpr const char* ruby_name = "Kagari::TileMap";

  // It is only ever assigned to, so that whatever collides with it follows a reload.
  std::shared_ptr<TileMap> map = std::make_shared<TileMap>(1, 1, Vec2{1, 1});
  HeldMemory memory;
};

TileMap& map_of(VALUE self) { return *Native<RubyTileMap>::get(self).map; }

VALUE become(VALUE self, TileMap map) {
  expect_unfrozen(self);
  map_of(self) = std::move(map);
  Native<RubyTileMap>::get(self).memory.set(map_of(self).bytes());
  return self;
}

VALUE read(VALUE self, VALUE path, VALUE solid, VALUE level) {
  MapFileOptions options;
  if (!NIL_P(solid)) options.solid.emplace();
  for (long i = 0; !NIL_P(solid) && i < RARRAY_LEN(expect_array(solid)); ++i)
    options.solid->push_back(to_name(rb_ary_entry(solid, i)));
  if (RB_INTEGER_TYPE_P(level)) {
    options.level = to_int(level);
  } else if (!NIL_P(level)) {
    options.level = to_name(level);
  }
  return become(self, TileMap::load(to_path(path), options));
}

VALUE build(VALUE self, VALUE cells, VALUE size, VALUE at, VALUE tiles) {
  TileGrid grid = grid_from(cells, size, at);
  for (long i = 0; i < RARRAY_LEN(expect_array(tiles)); ++i)
    grid.tiles.push_back(tile_from(rb_ary_entry(tiles, i)));
  return become(self, TileMap(std::move(grid)));
}

VALUE copy(VALUE self, VALUE original) { return become(self, map_of(original)); }
VALUE add_tile(VALUE self, VALUE fields) { return UINT2NUM(map_of(self).add_tile(tile_from(fields))); }

VALUE columns(VALUE self) { return from_int(map_of(self).columns()); }
VALUE rows(VALUE self) { return from_int(map_of(self).rows()); }

VALUE measures(VALUE self) {
  const TileMap& map = map_of(self);
  return make_array({from_double(map.top_left().x), from_double(map.top_left().y), from_double(map.width()),
                     from_double(map.height()), from_double(map.tile_size().x),
                     from_double(map.tile_size().y)});
}

VALUE bgcolor(VALUE self) {
  const std::optional<Color> color = map_of(self).bgcolor();
  return color ? from_color(*color) : Qnil;
}

// Converting runs Ruby code, which could replace the map, so these work on copies.
VALUE own_properties(VALUE self) { return from_properties(Properties(map_of(self).properties())); }

template <class Item>
std::vector<Item> copied(std::span<const Item> items) {
  return {items.begin(), items.end()};
}

VALUE levels(VALUE self) { return from_texts(copied(map_of(self).level_names())); }
VALUE files(VALUE self) { return from_texts(copied(map_of(self).files())); }
VALUE object_fields(VALUE self) { return from_objects(copied(map_of(self).objects())); }

VALUE hide_objects(VALUE self, VALUE kind) {
  const std::string name = to_name(kind);
  map_of(self).spawn(name);
  return self;
}

VALUE draw_at(VALUE self, VALUE target, VALUE z, VALUE frame) {
  const float depth = to_float(z);
  const auto time = static_cast<std::int64_t>(to_double(frame));
  Canvas& canvas = sprite_canvas_from(target);
  TileMap& map = map_of(self);
  map.z = depth;
  map.set_frame(time);
  map.draw(canvas);
  return self;
}

std::optional<std::size_t> layer_from(VALUE layer) {
  return NIL_P(layer) ? std::nullopt : std::optional(static_cast<std::size_t>(to_int(layer)));
}

VALUE tile(VALUE self, VALUE column, VALUE row, VALUE layer) {
  return UINT2NUM(map_of(self).tile(to_int(column), to_int(row), layer_from(layer)));
}

VALUE set_tile(VALUE self, VALUE column, VALUE row, VALUE tile, VALUE layer) {
  expect_unfrozen(self);
  const double id = to_double(tile);
  if (!(id >= 0 && id < 0x1p32)) throw InvalidArgument("no tileset has tile " + to_text(id));
  map_of(self).set_tile(to_int(column), to_int(row), static_cast<TileId>(id), layer_from(layer));
  return tile;
}

Point place_from(Args args) {
  args.expect(1, 2);
  return args.size() == 1 ? point_at(args[0], "the place")
                          : Point{number_from(args[0], "x"), number_from(args[1], "y")};
}

VALUE cell_at(VALUE self, Args args) {
  const auto [column, row] = map_of(self).cell_at(place_from(args));
  return make_array({from_int(column), from_int(row)});
}

VALUE is_solid(VALUE self, Args args) { return from_bool(map_of(self).solid_at(place_from(args))); }
VALUE properties_at(VALUE self, Args args) {
  return from_properties(map_of(self).properties_at(place_from(args)));
}

VALUE layer_count(VALUE self) { return SIZET2NUM(map_of(self).layer_count()); }
VALUE layer_named(VALUE self, VALUE name) { return SIZET2NUM(map_of(self).layer_named(to_name(name))); }

VALUE layer_setting(VALUE self, VALUE index, VALUE key) {
  const std::string name = to_name(key);
  const MapLayer layer = map_of(self).layer(to_int(index));
  if (name == "name") return rb_ary_entry(from_texts({&layer.name, 1}), 0);
  if (name == "visible" || name == "solid") return from_bool(name == "solid" ? layer.solid : layer.visible);
  if (name == "alpha" || name == "z") return from_double(name == "z" ? layer.z : layer.alpha);
  if (name == "offset" || name == "parallax")
    return from_point(name == "offset" ? layer.offset : layer.parallax);
  return name == "tint" ? from_color(layer.tint) : from_properties(layer.properties);
}

VALUE apply_layer_setting(VALUE self, VALUE index, VALUE key, VALUE value) {
  expect_unfrozen(self);
  const std::string name = to_name(key);
  MapLayer layer = map_of(self).layer(to_int(index));
  if (name == "visible") layer.visible = RTEST(value);
  if (name == "solid") layer.solid = RTEST(value);
  if (name == "alpha") layer.alpha = number_from(value, name);
  if (name == "z") layer.z = static_cast<float>(number_from(value, name));
  if (name == "tint") layer.tint = to_color(value);
  if (name == "offset") layer.offset = point_at(value, "offset");
  if (name == "parallax") layer.parallax = parallax_from(value);
  map_of(self).set_layer(to_int(index), std::move(layer));
  return value;
}

void define_tile_map() {
  const VALUE map = kagari_class("TileMap");
  Native<RubyTileMap>::bind(map);
  rb_define_const(internal_module("TileRows"), "MAX_CELLS", SIZET2NUM(TileMap::max_cells));
  define_method<columns>(map, "columns");
  define_method<rows>(map, "rows");
  define_method<bgcolor>(map, "bgcolor");
  define_method<levels>(map, "levels");
  define_method<cell_at>(map, "cell_at");
  define_method<is_solid>(map, "solid?");
  define_method<properties_at>(map, "properties_at");
  define_private_method<read>(map, "read");
  define_private_method<build>(map, "build");
  define_private_method<copy>(map, "copy");
  define_private_method<add_tile>(map, "add_tile");
  define_private_method<measures>(map, "measures");
  define_private_method<own_properties>(map, "own_properties");
  define_private_method<files>(map, "files");
  define_private_method<object_fields>(map, "object_fields");
  define_private_method<hide_objects>(map, "hide_objects");
  define_private_method<draw_at>(map, "draw_at");
  define_private_method<tile>(map, "tile");
  define_private_method<set_tile>(map, "set_tile");
  define_private_method<layer_count>(map, "layer_count");
  define_private_method<layer_named>(map, "layer_named");
  define_private_method<layer_setting>(map, "layer_setting");
  define_private_method<apply_layer_setting>(map, "apply_layer_setting");
}

const Registration registration(define_tile_map);

}  // namespace

std::shared_ptr<TileMap> find_tile_map(VALUE value) {
  const RubyTileMap* held = Native<RubyTileMap>::find(value);
  return held != nullptr ? held->map : nullptr;
}

std::shared_ptr<const collision::Terrain> find_terrain(VALUE value) {
  const RubyTileMap* held = Native<RubyTileMap>::find(value);
  return held != nullptr ? held->map->terrain() : nullptr;
}

TileGrid grid_from(VALUE cells, VALUE size, VALUE at) {
  const auto field = [&](long index) { return rb_ary_entry(expect_array(cells), index); };
  TileGrid grid{to_int(field(0)), to_int(field(1)), point_at(size, "size"), point_at(at, "at")};
  const VALUE bytes = field(2);
  if (!RB_TYPE_P(bytes, T_STRING)) raise_wrong_type(bytes, "String");
  grid.cells.resize(RSTRING_LEN(bytes) / sizeof(TileId));
  if (!grid.cells.empty())
    std::memcpy(grid.cells.data(), RSTRING_PTR(bytes), grid.cells.size() * sizeof(TileId));
  return grid;
}

}  // namespace kagari::rb
