#include <algorithm>
#include <array>

#include "particles/description/field.hpp"

namespace kagari::particles {
namespace {

using Kind = Value::Kind;

constexpr Limits not_negative{0};

birth::Line read_line(const Field& field) {
  birth::Line line;
  if (field.is(Kind::number)) {
    read(field.within(not_negative), line.to.x);
    return {line.to / -2, line.to / 2};
  }
  if (!field.is_list_of(4)) field.wrong_type("a length or [x1, y1, x2, y2]");
  const std::array numbers{&line.from.x, &line.from.y, &line.to.x, &line.to.y};
  for (std::size_t i = 0; i < numbers.size(); ++i) read(field.item(i), *numbers.at(i));
  return line;
}

Vec2 read_size(const Field& field) {
  if (!field.is_list_of(2)) field.wrong_type("[width, height]");
  Vec2 size;
  read(field.within(not_negative), size);
  return size;
}

template <typename T>
T read_radius(const Field& field) {
  T radius{};
  read(field.within(not_negative), radius);
  return radius;
}

birth::Shape read_shape_table(const Field& field) {
  const std::vector<std::string> keys{"line", "rectangle", "circle", "ring", "ellipse", "edge",
                                      "arc",  "radius",    "pixels", "step", "colored"};
  const auto entries = field.entries(keys);
  const auto entry = [&](const char* key) -> const std::optional<Field>& {
    return entries[std::ranges::find(keys, key) - keys.begin()];
  };
  // Whether it has that key, and no other but `options`.
  const auto is = [&](const char* key, std::initializer_list<const char*> options = {}) {
    const auto given =
        std::ranges::count_if(options, [&](const char* each) { return entry(each).has_value(); });
    return entry(key) && std::ssize(field.value.keys) == 1 + given;
  };

  if (is("line")) return read_line(*entry("line"));
  if (is("circle")) return birth::Circle{read_radius<float>(*entry("circle"))};
  if (is("ring")) return birth::Ring{read_radius<Spread>(*entry("ring"))};
  if (is("rectangle")) {
    const Vec2 size = read_size(*entry("rectangle"));
    return birth::Rectangle{size.x, size.y};
  }
  if (is("ellipse", {"edge"})) {
    const Vec2 size = read_size(*entry("ellipse"));
    birth::Ellipse ellipse{size.x, size.y};
    if (const auto& edge = entry("edge")) read(*edge, ellipse.edge);
    return ellipse;
  }
  if (is("arc", {"radius"})) {
    if (!entry("radius")) field.wrong_value("an arc with its radius, such as {arc: -60..60, radius: 40}");
    birth::Arc arc{.radius = read_radius<Spread>(*entry("radius"))};
    read(*entry("arc"), arc.angle);
    return arc;
  }
  if (is("pixels", {"step", "colored"})) {
    birth::Pixels pixels{read_image(*entry("pixels"))};
    if (const auto& step = entry("step")) read(step->within({1, max_picture_side}), pixels.step);
    if (const auto& colored = entry("colored")) read(*colored, pixels.colored);
    return pixels;
  }
  field.wrong_value("just one of line, rectangle, circle, ring, ellipse, arc and pixels");
}

}  // namespace

void read(const Field& field, birth::Shape& shape) {
  if (field.is(Kind::table)) {
    shape = read_shape_table(field);
  } else if (field.is(Kind::image) || names_an_image(field.value)) {
    shape = birth::Pixels{read_image(field)};
  } else if (field.is(Kind::text) && lower_case(field.value.text) == "point") {
    shape = birth::Point{};
  } else {
    const std::string forms = "point, an image, or a table such as {circle: 20} or {rectangle: [40, 10]}";
    if (field.is(Kind::text)) field.wrong_value(forms);
    field.wrong_type(forms);
  }
}

Value write(const birth::Shape& shape) {
  Value table = Value::empty_table();
  if (const auto* line = std::get_if<birth::Line>(&shape)) {
    table.add("line", Value::of_list(
                          {write(line->from.x), write(line->from.y), write(line->to.x), write(line->to.y)}));
  } else if (const auto* rectangle = std::get_if<birth::Rectangle>(&shape)) {
    table.add("rectangle", write(Vec2{rectangle->width, rectangle->height}));
  } else if (const auto* circle = std::get_if<birth::Circle>(&shape)) {
    table.add("circle", write(circle->radius));
  } else if (const auto* ring = std::get_if<birth::Ring>(&shape)) {
    table.add("ring", write(ring->radius));
  } else if (const auto* ellipse = std::get_if<birth::Ellipse>(&shape)) {
    table.add("ellipse", write(Vec2{ellipse->width, ellipse->height}));
    if (ellipse->edge) table.add("edge", write(true));
  } else if (const auto* arc = std::get_if<birth::Arc>(&shape)) {
    table.add("arc", write(arc->angle));
    table.add("radius", write(arc->radius));
  } else if (const auto* pixels = std::get_if<birth::Pixels>(&shape)) {
    table.add("step", write(pixels->step));
    table.add("colored", write(pixels->colored));
    table.add("pixels", Value::of_image(pixels->image));
  } else {
    return Value::of_text("point");
  }
  return table;
}

}  // namespace kagari::particles
