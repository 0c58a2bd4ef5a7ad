#include "levels/parts.hpp"

#include <array>
#include <map>
#include <tuple>

#include "image/image.hpp"
#include "scene/anchor.hpp"

namespace kagari::rb {
namespace {

// A file may hold any bytes.
VALUE from_text(std::string_view text) { return call(from_utf8(text), rb_intern("scrub")); }

struct ToRuby {
  VALUE operator()(std::monostate /*nothing*/) const { return Qnil; }
  VALUE operator()(bool flag) const { return from_bool(flag); }
  VALUE operator()(std::int64_t whole) const {
    return protect([&] { return LL2NUM(whole); });
  }
  VALUE operator()(double number) const { return from_double(number); }
  VALUE operator()(const std::string& text) const { return from_text(text); }
  VALUE operator()(Color color) const { return from_color(color); }
  VALUE operator()(const Properties& members) const { return from_properties(members); }
  VALUE operator()(const Property::List& items) const {
    const VALUE list = make_array();
    for (const Property& item : items) push(list, std::visit(*this, item.value));
    return list;
  }
};

class SharedImages {
 public:
  VALUE operator()(const Image& image) {
    if (!image) return Qnil;
    const auto [x, y, width, height] = image.area();
    const auto [found, is_new] =
        places_.emplace(std::tuple(image.pixmap()->id(), x, y, width, height), RARRAY_LEN(images_));
    if (is_new) push(images_, wrap_image(image));
    return rb_ary_entry(images_, found->second);
  }
  ~SharedImages() { RB_GC_GUARD(images_); }

 private:
  VALUE images_ = make_array();
  std::map<std::tuple<std::uint64_t, int, int, int, int>, long> places_;
};

VALUE from_object(const MapObject& object, SharedImages& shared) {
  constexpr std::array shapes{"rectangle", "ellipse",  "capsule", "point",
                              "polygon",   "polyline", "tile",    "text"};
  const VALUE points = make_array();
  for (const Point point : object.points) push(points, from_point(point));
  const VALUE images = make_array();
  const VALUE frames = make_array();
  for (const TileFrame& frame : object.animation) {
    push(images, shared(frame.image));
    push(frames, from_double(frame.frames));
  }
  return make_array({from_text(object.id), from_text(object.name), from_text(object.type),
                     from_text(object.layer), from_double(object.position.x), from_double(object.position.y),
                     from_double(object.size.x), from_double(object.size.y), from_double(object.angle),
                     ID2SYM(rb_intern(shapes.at(static_cast<std::size_t>(object.shape)))), points,
                     shared(object.image), images, frames, from_text(object.text), from_bool(object.visible),
                     from_properties(object.properties)});
}

}  // namespace

VALUE from_point(Point point) {
  return call(kagari_class("Vec"), rb_intern("new"), from_double(point.x), from_double(point.y));
}

VALUE from_texts(std::span<const std::string> texts) {
  const VALUE list = make_array();
  for (const std::string& text : texts) push(list, from_text(text));
  return list;
}

VALUE from_properties(const Properties& properties) {
  const VALUE hash = protect([] { return rb_hash_new(); });
  const VALUE by_string =
      protect([] { return rb_const_get(rb_path2class("Kagari::TileMap"), rb_intern("BY_STRING")); });
  call(hash, rb_intern("default_proc="), by_string);
  for (const Property& each : properties.all) {
    call(hash, rb_intern("store"), call(from_text(each.name), rb_intern("to_sym")),
         std::visit(ToRuby(), each.value));
  }
  return hash;
}

VALUE from_objects(std::span<const MapObject> objects) {
  SharedImages shared;
  const VALUE list = make_array();
  for (const MapObject& object : objects) push(list, from_object(object, shared));
  return list;
}

TileDef tile_from(VALUE fields) {
  const auto field = [&](long index) { return rb_ary_entry(expect_array(fields), index); };
  TileDef tile{.solid = RTEST(field(2)), .one_way = RTEST(field(3)), .type = to_utf8(field(5))};
  for (long i = 0; i < RARRAY_LEN(expect_array(field(0))); ++i)
    tile.animation.push_back({image_from(rb_ary_entry(field(0), i))});
  if (!tile.animation.empty()) tile.image = tile.animation.front().image;
  if (!NIL_P(field(1))) tile.color = to_color(field(1));
  std::vector<Point> corners;
  for (long i = 0; i < RARRAY_LEN(expect_array(field(4))); ++i)
    corners.push_back(point_at(rb_ary_entry(field(4), i), "shapes"));
  if (corners.empty()) return tile;
  for (collision::Convex& part : collision::Convex::polygon(corners))
    tile.shapes.push_back({std::move(part)});
  return tile;
}

}  // namespace kagari::rb
