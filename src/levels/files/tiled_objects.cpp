#include <algorithm>
#include <cmath>
#include <utility>

#include "core/packing.hpp"
#include "levels/files/tiled.hpp"
#include "levels/solidity.hpp"

namespace kagari::levels::tiled {
namespace {

using collision::Convex;
using Shape = MapObject::Shape;

// An object, which has what its template has unless it says otherwise.
class Source {
 public:
  Source(Reading& reading, const Node& own, const std::string& folder) : own_(own), folder_(folder) {
    const std::string name = own.text_at("template");
    if (name.empty()) return;
    path_ = path_in(folder, name);
    document_ = &reading.file.sources.document(path_);
    model_ = &(*document_)["object"];
    if (model_->kind != Node::Kind::table) throw Error(path_ + ": this is not a template");
  }

  [[nodiscard]] const Node& with(std::string_view key) const {
    return own_[key] || model_ == nullptr ? own_ : *model_;
  }
  [[nodiscard]] double number(std::string_view key, double otherwise = 0) const {
    return with(key).number_at(key, otherwise);
  }
  [[nodiscard]] Point position() const { return {number("x"), number("y")}; }
  [[nodiscard]] Point size() const { return {number("width"), number("height")}; }

  [[nodiscard]] std::string type() const {
    const std::string own = class_of(own_);
    return own.empty() && model_ != nullptr ? class_of(*model_) : own;
  }

  [[nodiscard]] Shape shape() const {
    if (with("gid").tile_at("gid") != 0) return Shape::tile;
    for (const Node* node : {&own_, model_}) {
      for (const auto& [key, shape] : shape_keys) {
        const Node* mark = node != nullptr ? &(*node)[key] : nullptr;
        if (mark != nullptr && *mark && (mark->kind != Node::Kind::flag || mark->number != 0)) return shape;
      }
    }
    return Shape::rectangle;
  }

  void add_properties(Reading& reading, Properties& properties) const {
    if (model_ != nullptr) properties.merge(reading.properties.read(*model_, folder_of(path_)));
    properties.merge(reading.properties.read(own_, folder_));
  }

  // A template numbers the tiles of its own tileset.
  [[nodiscard]] const Tilesets& tilesets(Reading& reading) const {
    if (&with("gid") == &own_) return *reading.tilesets;
    std::shared_ptr<const Tilesets>& sets = reading.template_tilesets[path_];
    if (!sets)
      sets = std::make_shared<Tilesets>(
          within(path_, [&] { return read_tilesets(reading, *document_, folder_of(path_)); }));
    return *sets;
  }

 private:
  static constexpr std::array<std::pair<std::string_view, Shape>, 6> shape_keys{
      {{"polygon", Shape::polygon},
       {"polyline", Shape::polyline},
       {"ellipse", Shape::ellipse},
       {"capsule", Shape::capsule},
       {"point", Shape::point},
       {"text", Shape::text}}};

  const Node& own_;
  const std::string& folder_;
  std::string path_;
  const Node* document_ = nullptr;
  const Node* model_ = nullptr;
};

std::vector<Point> points_in(const Node& node) {
  std::vector<Point> points;
  if (node.kind == Node::Kind::list) {
    for (const Node& point : node.items) points.emplace_back(point.number_at("x"), point.number_at("y"));
    return points;
  }
  const std::string text = node.text_at("points");
  constexpr std::string_view spaces = " \t\r\n";
  for (std::size_t start = text.find_first_not_of(spaces);
       start != std::string::npos && points.size() <= Convex::max_polygon_points;) {
    const std::size_t end = std::min(text.find_first_of(spaces, start), text.size());
    const std::string pair = text.substr(start, end - start);
    const std::size_t comma = pair.find(',');
    const auto number = [](std::string part) {
      return Node{.kind = Node::Kind::text, .text = std::move(part)}.as_number("a point");
    };
    points.emplace_back(number(pair.substr(0, comma)),
                        number(comma == std::string::npos ? "" : pair.substr(comma + 1)));
    start = text.find_first_not_of(spaces, end);
  }
  return points;
}

// From the object's own position.
std::vector<Point> outline_of(const Source& source) {
  const auto [width, height] = source.size();
  const Shape shape = source.shape();
  if (shape == Shape::point) return {{0, 0}};
  if (shape != Shape::polygon && shape != Shape::polyline)
    return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  const char* key = shape == Shape::polygon ? "polygon" : "polyline";
  std::vector<Point> points = points_in(source.with(key)[key]);
  if (points.size() > Convex::max_polygon_points)
    throw Error("a shape may have only " + std::to_string(Convex::max_polygon_points) + " points");
  return points;
}

std::vector<TileShape> shapes_of(const Source& source, const Affine& place) {
  const Point size = source.size();
  const Shape shape = source.shape();
  std::vector<Point> outline = outline_of(source);
  for (Point& point : outline) point = place(point);
  const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
  std::vector<TileShape> shapes;
  if (shape == Shape::polyline) {
    for (std::size_t i = 1; i < outline.size(); ++i)
      shapes.push_back({Convex::capsule(outline[i - 1], outline[i])});
  } else if (shape == Shape::ellipse && radius > 0) {
    shapes.push_back({Convex::ellipse(size / 2, size / 2).transformed(place)});
  } else if (shape == Shape::capsule && radius > 0) {
    shapes.push_back(
        {Convex::capsule({radius, radius}, size - Point{radius, radius}, radius).transformed(place)});
  } else if (shape == Shape::rectangle && radius == 0 && size != Point{}) {
    shapes.push_back({Convex::capsule(outline[0], outline[2])});
  } else if ((shape == Shape::polygon && outline.size() > 2) || (shape == Shape::rectangle && radius > 0)) {
    for (Convex& part : Convex::polygon(outline)) shapes.push_back({std::move(part)});
  }
  return shapes;
}

// An object turns on the screen, about its own position, whatever the axes that it is placed on.
Affine placement_of(const Source& source, const Affine& axes) {
  return Affine::about({}, axes(source.position()), static_cast<float>(source.number("rotation"))) *
         Affine{axes.x_axis, axes.y_axis, {}};
}

Affine axes_of(const Reading& reading) {
  const Level& level = reading.file.level;
  const Point offset = level.settings_of(level.layers.size() - 1).offset;
  if (level.lattice.kind != Lattice::Kind::isometric) return Affine::translation(offset);
  const auto across = static_cast<float>(level.lattice.size.x / level.lattice.size.y / 2);
  return {{across, 0.5F}, {-across, 0.5F}, reading.isometric_origin + offset};
}

// Fills in all that an object takes from its tile.
Stamp read_tile(Reading& reading, const Source& source, MapObject& object, ObjectState& state) {
  Level& level = reading.file.level;
  const TileId id = source.with("gid").tile_at("gid");
  const Tilesets& tilesets = source.tilesets(reading);
  std::shared_ptr<const PlacedTile>& tile = reading.object_tiles[{&tilesets, id}];
  if (!tile) tile = std::make_shared<PlacedTile>(place_tile(tilesets, id, nullptr, level.budget));
  const Tileset& set = tileset_of(tilesets, id);
  const Point natural = set.image_of((id & ~tile_flips::all) - set.first).size();
  const Point size{object.size.x != 0 ? object.size.x : natural.x,
                   object.size.y != 0 ? object.size.y : natural.y};
  Point scale{size.x / natural.x, size.y / natural.y};
  if (set.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const Vec2 alignment =
      set.alignment.value_or(Vec2{level.lattice.kind == Lattice::Kind::isometric ? 0.5F : 0, 1});
  const Point middle{size.x * (0.5 - alignment.x), size.y * (0.5 - alignment.y)};
  const Affine place =
      Affine::about({}, axes_of(reading)(source.position()), static_cast<float>(object.angle)) *
      Affine::about(natural / 2, middle, 0, scale);

  const auto at = [&](double x, double y) {
    return Point(place(Vec2(Point{natural.x * x, natural.y * y}) + set.offset));
  };
  object.size = {natural.x * scale.x, natural.y * scale.y};
  object.position = at(0.5, 0.5) - object.size / 2;
  object.points = {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
  object.image = tile->looks[0].image;
  for (std::size_t i = 0; i < tile->looks.size() && tile->looks.size() > 1; ++i)
    object.animation.push_back({tile->looks[i].image, tile->def->animation[i].frames});
  if (tile->def && object.type.empty()) object.type = tile->def->type;
  if (tile->def) object.properties = tile->def->properties;
  for (const TileShape& each : tile->shapes)
    state.shapes.push_back({each.shape.transformed(place), each.one_way});
  if (state.shapes.empty()) {
    for (Convex& part : Convex::polygon(object.points)) state.shapes.push_back({std::move(part)});
  }
  const Point offset = level.settings_of(level.layers.size() - 1).offset;
  return {level.objects.size(), tile, Affine::translation(-offset) * place,
          std::clamp(source.number("opacity", 1), 0.0, 1.0)};
}

void read_shape(const Reading& reading, const Source& source, MapObject& object, ObjectState& state) {
  const Affine axes = axes_of(reading);
  const Affine place = placement_of(source, axes);
  // In doubles where that can be, so that a program gets the very numbers that Tiled shows.
  const bool is_plain = Look{{}, place}.plain();
  const Point origin = is_plain ? source.position() + Point(axes.origin) : Point(place.origin);
  for (const Point point : outline_of(source))
    object.points.push_back(is_plain ? origin + point : Point(place(point)));
  const bool is_box =
      object.shape != Shape::polygon && object.shape != Shape::polyline && object.shape != Shape::point;
  object.position = is_box && !is_plain ? Point(place(object.size / 2)) - object.size / 2 : origin;
  state.shapes = shapes_of(source, place);
  const Node& text = source.with("text")["text"];
  object.text = text["text"] ? text.text_at("text") : text.text;
}

}  // namespace

std::vector<TileShape> read_shapes(Reading& reading, const Node& group, const std::string& folder,
                                   const Affine& axes) {
  std::vector<TileShape> shapes;
  for (const Node* node : group.all("object", "objects")) {
    const Source source(reading, *node, folder);
    Properties properties;
    source.add_properties(reading, properties);
    if (says_solid(properties) == false) continue;
    const bool one_way = says_one_way(properties, source.type() + '/' + node->text_at("name"));
    for (TileShape& each : shapes_of(source, placement_of(source, axes))) {
      reading.file.level.budget.spend(512);
      shapes.push_back({std::move(each.shape), one_way});
    }
  }
  return shapes;
}

void read_objects(Reading& reading, const Node& group) {
  std::vector<std::pair<double, Stamp>> stamps;
  for (const Node* node : group.all("object", "objects")) {
    within(node->text_at("id").empty() ? "an object" : "object " + node->text_at("id"), [&] {
      const Source source(reading, *node, reading.file.folder);
      MapObject object{.id = node->text_at("id"),
                       .name = source.with("name").text_at("name"),
                       .type = source.type(),
                       .shape = source.shape(),
                       .size = source.size(),
                       .angle = source.number("rotation"),
                       .visible = source.with("visible").flag_at("visible", true)};
      ObjectState state;
      if (object.shape != Shape::tile) {
        read_shape(reading, source, object, state);
      } else if (Stamp stamp = read_tile(reading, source, object, state); object.visible) {
        stamps.emplace_back(source.number("y"), std::move(stamp));
      }
      Properties properties = reading.properties.defaults_of(object.type);
      properties.merge(object.properties);
      source.add_properties(reading, properties);
      object.properties = std::move(properties);
      reading.file.add_object(std::move(object), std::move(state));
    });
  }
  if (group.text_at("draworder") != "index")
    std::ranges::stable_sort(stamps, {}, &std::pair<double, Stamp>::first);
  for (auto& each : stamps) reading.file.level.layers.back().stamps.push_back(std::move(each.second));
}

}  // namespace kagari::levels::tiled
