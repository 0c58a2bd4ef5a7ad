#include "kagari/levels/sheet.hpp"

#include <algorithm>
#include <map>

#include "core/lower_case.hpp"
#include "core/packing.hpp"
#include "kagari/core/files.hpp"
#include "kagari/image/edit.hpp"
#include "levels/files/sources.hpp"
#include "levels/tileset.hpp"

namespace kagari {
namespace levels {
namespace {

constexpr int most_frames = 1 << 20;

std::string_view without_extension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  const bool has_one = dot != std::string_view::npos && name.substr(dot + 1).size() > 2 &&
                       name.find_first_of("0123456789 /", dot) == std::string_view::npos;
  return has_one ? name.substr(0, dot) : name;
}

Rect rect_of(const Node& node, const char* name) {
  return within(name, [&] {
    const auto number = [&](const char* key) { return node[name].whole_at(key, 0, max_image_length); };
    return Rect{number("x"), number("y"), number("w"), number("h")};
  });
}

// TexturePacker turns a picture clockwise, and still gives its size as it was.
Image image_of(const Node& frame, const Image& atlas, Budget& budget) {
  Rect area = rect_of(frame, "frame");
  const Rect kept =
      frame["spriteSourceSize"] && frame["sourceSize"] ? rect_of(frame, "spriteSourceSize") : Rect{};
  const int width = frame["sourceSize"].whole_at("w", 1, max_image_length, area.width);
  const int height = frame["sourceSize"].whole_at("h", 1, max_image_length, area.height);
  const bool turned = frame.flag_at("rotated");
  if (turned) std::swap(area.width, area.height);
  if (!area.empty() && intersection(area, atlas.bounds()) != area)
    throw Error("it lies outside the image, which is " + std::to_string(atlas.width()) + "x" +
                std::to_string(atlas.height()));
  budget.spend_on_image(width, height);
  if (turned) budget.spend_on_image(area.width, area.height);
  Image whole(width, height);
  if (area.empty()) return whole;
  const Image part = turned ? flipped(atlas.view(area), {0, -1}, {1, 0}) : atlas.view(area);
  copy_rect(whole, kept.x, kept.y, part, part.bounds());
  return whole;
}

void read_frames(Sheet& sheet, const Node& frames, const Image& atlas, Budget& budget) {
  for (const Node& node : frames.items) {
    Sheet::Frame frame{frames.kind == Node::Kind::table ? node.key : node.text_at("filename")};
    within("frame " + in_quotes(frame.name), [&] {
      frame.image = image_of(node, atlas, budget);
      if (node["duration"]) frame.frames = std::max(node.number_at("duration") * frames_per_millisecond, 1.0);
      if (const Node& pivot = node[node["pivot"] ? "pivot" : "anchor"])
        frame.pivot =
            Point{pivot.number_at("x") * frame.image.width(), pivot.number_at("y") * frame.image.height()};
    });
    sheet.frames.push_back(std::move(frame));
  }
}

// Aseprite counts each way of a ping-pong as one repeat, and shows the frame at a turn once.
Sheet::Tag tag_of(const Node& node, int frames, Budget& budget) {
  const int from = node.whole_at("from", 0, frames - 1);
  const int to = node.whole_at("to", from, frames - 1);
  const int repeats = node.whole_at("repeat", 0, most_frames, 0);
  const std::string direction = node.text_at("direction");
  const bool turns = direction == "pingpong" || direction == "pingpong_reverse";
  if (!turns && !direction.empty() && direction != "forward" && direction != "reverse")
    throw Error("the direction " + in_quotes(direction) + " is not supported");
  const int passes = repeats > 0 ? repeats : turns ? 2 : 1;
  if (1.0 * passes * (to - from + 1) > most_frames)
    throw Error("it may show only " + std::to_string(most_frames) + " frames");
  budget.spend(16.0 * passes * (to - from + 1));
  Sheet::Tag tag{node.text_at("name"), {}, repeats == 0};
  bool backward = direction.ends_with("reverse");
  for (int pass = 0; pass < passes; ++pass, backward = backward != turns) {
    for (int i = turns && pass > 0 ? 1 : 0; i <= to - from; ++i)
      tag.order.push_back(backward ? to - i : from + i);
  }
  if (turns && tag.loop && tag.order.size() > 1) tag.order.pop_back();
  return tag;
}

// The first of Aseprite's slices that has a pivot. Each key holds until the next.
void read_pivots(Sheet& sheet, const Node& meta) {
  for (const Node& slice : meta.list("slices")) {
    std::map<std::size_t, Vec2> pivots;
    for (const Node& key : slice.list("keys")) {
      const auto coordinate = [&](const char* axis) {
        return key["bounds"].number_at(axis) + key["pivot"].number_at(axis);
      };
      if (key["pivot"])
        pivots[key.whole_at("frame", 0, most_frames)] = Point{coordinate("x"), coordinate("y")};
    }
    if (pivots.empty()) continue;
    for (std::size_t i = pivots.begin()->first; i < sheet.frames.size(); ++i)
      sheet.frames[i].pivot = std::prev(pivots.upper_bound(i))->second;
    return;
  }
}

void read_animations(Sheet& sheet, const Node& animations) {
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) places.emplace(sheet.frames[i].name, i);
  for (const Node& animation : animations.items) {
    Sheet::Tag tag{animation.key};
    for (const Node& name : animation.items) {
      if (!places.contains(name.text))
        throw Error("animation " + in_quotes(tag.name) + ": there is no frame " + in_quotes(name.text));
      tag.order.push_back(places[name.text]);
    }
    if (!tag.order.empty()) sheet.tags.push_back(std::move(tag));
  }
}

// "run_2.png" and "run/10.png" are frames of "run", in the order of their numbers.
void tag_by_names(Sheet& sheet) {
  std::map<std::string, std::multimap<std::pair<std::size_t, std::string_view>, std::size_t>> series;
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
    std::string_view name = without_extension(sheet.frames[i].name);
    if (name.ends_with(')')) name.remove_suffix(1);
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    std::string_view number = name.substr(stem.size());
    number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
    series[std::string(stem.substr(0, stem.find_last_not_of(" _-./(") + 1))].insert(
        {{number.size(), number}, i});
  }
  for (const auto& [name, frames] : series) {
    if (name.empty()) continue;
    sheet.tags.push_back({name});
    for (const auto& frame : frames) sheet.tags.back().order.push_back(frame.second);
  }
}

void read_sheet(Sheet& sheet, const Node& root, const std::string& path) {
  Budget budget;
  Sources sources(path, budget, sheet.files);
  const auto read_atlas = [&](const Node& frames, const std::string& name) {
    if (frames.items.empty())
      throw Error("it has no frames: it is no sheet of Aseprite's or TexturePacker's");
    const std::string own = std::string(without_extension(path)) + ".png";
    read_frames(sheet, frames, sources.image(name.empty() ? own : path_in(folder_of(path), name)), budget);
  };
  for (const Node& texture : root.list("textures")) read_atlas(texture["frames"], texture.text_at("image"));
  if (sheet.frames.empty()) read_atlas(root["frames"], root["meta"].text_at("image"));
  for (const Node& tag : root["meta"].list("frameTags")) {
    sheet.tags.push_back(within("tag " + in_quotes(tag.text_at("name")),
                                [&] { return tag_of(tag, static_cast<int>(sheet.frames.size()), budget); }));
  }
  read_pivots(sheet, root["meta"]);
  read_animations(sheet, root["animations"]);
  if (sheet.tags.empty()) tag_by_names(sheet);
}

}  // namespace
}  // namespace levels

Sheet Sheet::load(const std::string& path) {
  return parse(read_file(path, levels::Sources::max_file_bytes), path);
}

Sheet Sheet::parse(std::string_view text, const std::string& path) {
  Sheet sheet;
  levels::within(path, [&] { levels::read_sheet(sheet, levels::parse_document(text), path); });
  return sheet;
}

const Sheet::Frame& Sheet::frame(std::string_view name) const {
  auto found = std::ranges::find(frames, name, &Frame::name);
  if (found == frames.end())
    found = std::ranges::find(frames, name,
                              [](const Frame& each) { return levels::without_extension(each.name); });
  if (found == frames.end()) throw InvalidArgument("there is no frame " + levels::in_quotes(name));
  return *found;
}

const Sheet::Tag& Sheet::tag(std::string_view name) const {
  auto found = std::ranges::find(tags, name, &Tag::name);
  if (found == tags.end())
    found = std::ranges::find(tags, lower_case(name), [](const Tag& each) { return lower_case(each.name); });
  if (found != tags.end()) return *found;
  std::string known;
  for (std::size_t i = 0; i < std::min<std::size_t>(tags.size(), 20); ++i)
    known += (i == 0 ? "; the tags are " : ", ") + levels::in_quotes(tags[i].name);
  throw InvalidArgument("there is no tag " + levels::in_quotes(name) + known);
}

}  // namespace kagari
