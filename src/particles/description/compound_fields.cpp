#include <algorithm>
#include <array>
#include <tuple>

#include "core/packing.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/image/edit.hpp"
#include "kagari/particles/emitter.hpp"
#include "particles/description/field.hpp"
#include "particles/drawing/pictures.hpp"

namespace kagari::particles {
namespace {

using Kind = Value::Kind;

constexpr Limits not_negative{0};
constexpr int max_sheet_side = 255;

const std::vector<std::string> blend_names{"alpha", "add", "add2", "sub", "sub2", "none"};
// These two are in the order of their enums.
const std::vector<std::string> response_names{"none", "bounce", "stick", "die"};
const std::vector<std::string> factor_names{"zero",
                                            "one",
                                            "source_color",
                                            "one_minus_source_color",
                                            "source_alpha",
                                            "one_minus_source_alpha",
                                            "destination_alpha",
                                            "one_minus_destination_alpha",
                                            "destination_color",
                                            "one_minus_destination_color"};

Image image_named(const Field& field) {
  const std::string& text = field.value.text;
  try {
    if (text.starts_with("data:")) return decode_image(from_base64(text.substr(text.find(',') + 1)));
    const std::string path = path_from(field.source.folder, text);
    if (field.source.on_image_file) field.source.on_image_file(path);
    return load_image(path);
  } catch (const Error& error) {
    throw ParameterError(field.value.line, field.name + ": " + error.what());
  }
}

void count_pixels(const Field& field, std::size_t width, std::size_t height) {
  field.source.image_pixels += width * height;
  if (field.source.image_pixels > Effect::max_image_pixels || std::max(width, height) > max_picture_side) {
    throw ParameterError(field.value.line, field.name + " is too large at " + std::to_string(width) + "x" +
                                               std::to_string(height) + ": an effect's images may have " +
                                               std::to_string(Effect::max_image_pixels) +
                                               " pixels in all, and " + std::to_string(max_picture_side) +
                                               " along a side");
  }
}

ParticleImage read_frames(const Field& field) {
  const int count = static_cast<int>(field.value.items.size());
  if (count < 1 || count > max_sheet_side)
    field.wrong_value("from 1 to " + std::to_string(max_sheet_side) + " frames");
  std::vector<Image> frames;
  Source apart{field.source.folder, field.source.on_image_file};
  for (const Value& item : field.value.items) {
    frames.push_back(read_image({item, field.name, {}, apart}));
    if (frames.back().bounds() != frames[0].bounds()) field.wrong_value("frames of one size");
  }
  const Rect cell = frames[0].bounds();
  int columns = count;
  while (columns > 1 && (columns * cell.width > max_picture_side || count % columns != 0)) --columns;
  const Rect whole{0, 0, columns * cell.width, count / columns * cell.height};
  count_pixels(field, whole.width, whole.height);
  Image sheet(whole.width, whole.height);
  for (int i = 0; i < count; ++i)
    copy_rect(sheet, i % columns * cell.width, i / columns * cell.height, frames[i], cell);
  return {sheet, columns, count / columns};
}

ParticleImage read_sheet(const Field& field) {
  const auto entries = field.entries({"sheet", "columns", "rows"});
  const auto& [sheet, columns, rows] = std::tie(entries[0], entries[1], entries[2]);
  if (!sheet) field.wrong_value("a sheet with its columns and rows");
  ParticleImage picture(read_image(*sheet));
  const auto up_to = [](int pixels) {
    return Limits{1, static_cast<double>(std::min(pixels, max_sheet_side))};
  };
  if (columns) read(columns->within(up_to(picture.image.width())), picture.columns);
  if (rows) read(rows->within(up_to(picture.image.height())), picture.rows);
  return picture;
}

Attractor read_attractor(const Field& field) {
  if (!field.is(Kind::table)) field.wrong_type("a list of tables with at, pull, swirl, radius and absorb");
  const auto entries = field.entries({"at", "pull", "swirl", "radius", "absorb"});
  Attractor attractor;
  if (const auto& at = entries[0]) read(*at, attractor.at);
  if (const auto& pull = entries[1]) read(*pull, attractor.pull);
  if (const auto& swirl = entries[2]) read(*swirl, attractor.swirl);
  if (const auto& radius = entries[3]) read(radius->within(not_negative), attractor.radius);
  if (const auto& absorb = entries[4]) read(absorb->within(not_negative), attractor.absorb);
  return attractor;
}

}  // namespace

bool names_an_image(const Value& value) {
  return value.is(Kind::text) && value.text.find_first_of("./\\") != std::string::npos;
}

Image read_image(const Field& field) {
  if (!field.value.image && !names_an_image(field.value)) field.wrong_type("an image or the path of one");
  const Image image = field.value.image ? field.value.image : image_named(field);
  count_pixels(field, image.width(), image.height());
  return image.copy();
}

void read(const Field& field, Rate& rate) {
  if (field.is(Kind::number)) return read(field, rate.steady);
  read(field, rate.curve.emplace());
  // One number is written as one, and has to mean the same when it is read back.
  if (const Value plain = write(*rate.curve); plain.is(Kind::number)) rate = plain.number;
}

Value write(const Rate& rate) { return rate.curve ? write(*rate.curve) : write(rate.steady); }

void read(const Field& field, Gravity& gravity) {
  gravity = {};
  if (field.is_list_of(2)) read(field.item(0), gravity.x);
  read(field.is_list_of(2) ? field.item(1) : field, gravity.y);
}

Value write(const Gravity& gravity) {
  const Value sideways = write(gravity.x);
  return sideways == write(0) ? write(gravity.y) : Value::of_list({sideways, write(gravity.y)});
}

void read(const Field& field, ParticleImage& picture) {
  if (field.is(Kind::table)) {
    picture = read_sheet(field);
  } else if (field.is(Kind::list)) {
    picture = read_frames(field);
  } else if (field.is(Kind::text) && !names_an_image(field.value)) {
    picture = picture_names()[choose(field.value, picture_names(), field.name)].c_str();
  } else {
    picture = read_image(field);
  }
}

Value write(const ParticleImage& picture) {
  if (!picture.image) return Value::of_text(picture.name);
  if (picture.columns == 1 && picture.rows == 1) return Value::of_image(picture.image);
  Value table = Value::empty_table();
  table.add("columns", write(picture.columns));
  table.add("rows", write(picture.rows));
  table.add("sheet", Value::of_image(picture.image));
  return table;
}

void read(const Field& field, std::vector<Attractor>& attractors) {
  attractors.clear();
  if (!field.is(Kind::list)) {
    attractors.push_back(read_attractor(field));
    return;
  }
  if (field.value.items.size() > Emitter::max_attractors)
    field.wrong_value("at most " + std::to_string(Emitter::max_attractors));
  for (std::size_t i = 0; i < field.value.items.size(); ++i)
    attractors.push_back(read_attractor(field.item(i)));
}

Value write(const std::vector<Attractor>& attractors) {
  Value list = Value::of_list({});
  for (const Attractor& attractor : attractors) {
    Value& table = list.items.emplace_back(Value::empty_table());
    table.add("at", write(attractor.at));
    for (const auto& [name, number] : {std::pair{"pull", attractor.pull},
                                       {"swirl", attractor.swirl},
                                       {"radius", attractor.radius},
                                       {"absorb", attractor.absorb}}) {
      if (number != 0) table.add(name, write(number));
    }
  }
  return list;
}

void read(const Field& field, Blend& blend) {
  const auto factor = [&](std::size_t i) {
    return static_cast<BlendFactor>(choose(field.value.items[i], factor_names, "blend factor"));
  };
  blend = field.is_list_of(2)
              ? Blend{factor(0), factor(1)}
              : blend_named(blend_names[choose(field.value, blend_names, field.name)]).value_or(Blend{});
}

Value write(Blend blend) {
  for (const std::string& name : blend_names) {
    if (blend_named(name) == blend) return Value::of_text(name);
  }
  const auto factor = [](BlendFactor each) {
    return Value::of_text(factor_names.at(static_cast<std::size_t>(each)));
  };
  return Value::of_list({factor(blend.source), factor(blend.destination)});
}

void read(const Field& field, Response& response) {
  response = static_cast<Response>(choose(field.value, response_names, field.name));
}

Value write(Response response) {
  return Value::of_text(response_names.at(static_cast<std::size_t>(response)));
}

}  // namespace kagari::particles
