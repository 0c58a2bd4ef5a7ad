#include "editor/model/chain_sketch.hpp"

#include <algorithm>
#include <sstream>

#include "editor/model/values.hpp"
#include "particles/description/value.hpp"

namespace kagari::editor {
namespace {

using Motion = ChainSketch::Motion;

constexpr Color body_color = Color::from_rgb(110, 170, 255);

std::string listed(const std::vector<double>& numbers, const char* separator = ", ") {
  std::string text;
  for (const double number : numbers) text += (text.empty() ? "" : separator) + decimal(number);
  return text;
}

double width_of(const ChainSketch& sketch, std::size_t link) {
  const double share =
      static_cast<double>(link) / std::max(static_cast<double>(sketch.links.size()) - 1, 1.0);
  return rounded(sketch.root_width + (sketch.tip_width - sketch.root_width) * share, 10);
}

std::string ruby_motion(const ChainSketch& sketch) {
  const Wave& wave = sketch.wave;
  switch (sketch.motion) {
    case Motion::wave:
      return "chain.wave(amplitude: " + decimal(wave.amplitude) + ", period: " + decimal(wave.period) +
             ", ramp: " + decimal(wave.ramp) + ")\n";
    case Motion::spring:
      return "chain.spring(stiffness: " + decimal(sketch.spring.stiffness) +
             ", damping: " + decimal(sketch.spring.damping) + ")\n";
    case Motion::rope:
      return "chain.rope(gravity: " + decimal(sketch.rope_gravity) +
             ", friction: " + decimal(sketch.rope_friction) + ")\n";
    case Motion::reach:
      return "# In each frame: chain.reach(Input.mouse_x, Input.mouse_y)\n";
    case Motion::keys:
    case Motion::pose:
      break;
  }
  std::string keys;
  for (const KeyPose& key : sketch.keys) {
    keys += "  { angles: [" + listed(key.angles) + "], frames: " + std::to_string(key.frames) +
            ", easing: :" + key.easing.name() + " },\n";
  }
  return keys.empty() ? "" : "chain.play([\n" + keys + "], loop: true)\n";
}

std::string cpp_motion(const ChainSketch& sketch) {
  const Wave& wave = sketch.wave;
  switch (sketch.motion) {
    case Motion::wave:
      return "chain.wave({.amplitude = " + decimal(wave.amplitude) + ", .period = " + decimal(wave.period) +
             ", .ramp = " + decimal(wave.ramp) + "});\n";
    case Motion::spring:
      return "chain.spring({.stiffness = " + decimal(sketch.spring.stiffness) +
             ", .damping = " + decimal(sketch.spring.damping) + "});\n";
    case Motion::rope:
      return "chain.rope({.gravity = {0, " + decimal(sketch.rope_gravity) +
             "}, .friction = " + decimal(sketch.rope_friction) + "});\n";
    case Motion::reach:
      return "// In each frame: chain.reach(window.pointer());\n";
    case Motion::keys:
    case Motion::pose:
      break;
  }
  std::string keys;
  for (const KeyPose& key : sketch.keys) {
    keys += "    {{" + listed(key.angles) + "}, " + std::to_string(key.frames) +
            ", kagari::Easing::named(\"" + key.easing.name() + "\")},\n";
  }
  return keys.empty() ? "" : "chain.play({\n" + keys + "}, true);\n";
}

}  // namespace

ChainSketch::ChainSketch() : links(6, {.length = 48, .angle = 18, .limit = Limit{-60, 60}}) {
  links[0] = {.length = 48, .angle = -100};
}

void ChainSketch::resize(std::size_t count) {
  Link added = links.back();
  if (links.size() == 1) added = {.length = added.length};
  links.resize(std::clamp<std::size_t>(count, 1, max_links), added);
  for (KeyPose& key : keys) key.angles.resize(links.size(), added.angle);
}

std::vector<double> ChainSketch::angles() const {
  std::vector<double> list;
  for (const Link& link : links) list.push_back(link.angle);
  return list;
}

Chain ChainSketch::make() const {
  Chain chain(Point{}, links);
  ChainLook look{.links = {}};
  for (std::size_t i = 0; i < links.size(); ++i)
    look.links.push_back({.width = width_of(*this, i), .color = body_color});
  chain.set_look(look);
  if (motion == Motion::wave) chain.wave(wave);
  if (motion == Motion::spring) chain.spring(spring);
  if (motion == Motion::rope) chain.rope({.gravity = {0, rope_gravity}, .friction = rope_friction});
  if (motion == Motion::keys && !keys.empty()) chain.play(keys, true);
  return chain;
}

std::string ChainSketch::ruby_code() const {
  std::string code = "chain = Kagari::Chain.new(at: [320, 240], color: [110, 170, 255], links: [\n";
  for (std::size_t i = 0; i < links.size(); ++i) {
    const Link& link = links[i];
    code += "  { length: " + decimal(link.length) + ", angle: " + decimal(link.angle);
    if (link.limit) code += ", limit: " + decimal(link.limit->min) + ".." + decimal(link.limit->max);
    if (link.stiffness != 0) code += ", stiffness: " + decimal(link.stiffness);
    code += ", width: " + decimal(width_of(*this, i)) + " },\n";
  }
  return code + "])\n" + ruby_motion(*this);
}

std::string ChainSketch::cpp_code() const {
  std::string code = "const std::vector<kagari::Link> links{\n";
  std::vector<double> widths;
  for (const Link& link : links) {
    code += "    {.length = " + decimal(link.length) + ", .angle = " + decimal(link.angle);
    if (link.limit) code += ", .limit = kagari::Limit{" + listed({link.limit->min, link.limit->max}) + "}";
    if (link.stiffness != 0) code += ", .stiffness = " + decimal(link.stiffness);
    code += "},\n";
    widths.push_back(width_of(*this, widths.size()));
  }
  return code +
         "};\nkagari::Chain chain(kagari::Point{320, 240}, links);\nkagari::ChainLook look{.links = {}};\n" +
         "for (const double width : std::vector<double>{" + listed(widths) + "})\n" +
         "  look.links.push_back({.width = width, .color = kagari::Color::from_rgb(110, 170, 255)});\n" +
         "chain.set_look(look);\n" + cpp_motion(*this);
}

std::string ChainSketch::to_text() const {
  std::string text = listed({static_cast<double>(links.size()), static_cast<double>(keys.size()),
                             static_cast<double>(motion), root_width, tip_width, wave.amplitude, wave.period,
                             wave.ramp, spring.stiffness, spring.damping, rope_gravity, rope_friction},
                            " ");
  for (const Link& link : links) {
    const Limit limit = link.limit.value_or(Limit{});
    text +=
        "\n" +
        listed({link.length, link.angle, link.stiffness, link.limit ? 1.0 : 0.0, limit.min, limit.max}, " ");
  }
  for (const KeyPose& key : keys)
    text += "\n" + key.easing.name() + " " + std::to_string(key.frames) + " " + listed(key.angles, " ");
  return text + "\n";
}

std::optional<ChainSketch> ChainSketch::from_text(const std::string& text) {
  std::istringstream words(text);
  const auto word = [&] {
    std::string next;
    words >> next;
    return next;
  };
  const auto number = [&](double least = -1e6, double most = 1e6) {
    const std::optional<double> found = particles::number_in(word());
    if (!found || *found < least || *found > most) throw Error("not a chain");
    return *found;
  };
  try {
    ChainSketch sketch;
    sketch.links.resize(static_cast<std::size_t>(number(1, max_links)));
    sketch.keys.resize(static_cast<std::size_t>(number(0, max_keys)));
    sketch.motion = static_cast<Motion>(static_cast<int>(number(0, static_cast<double>(Motion::keys))));
    for (double* field : {&sketch.root_width, &sketch.tip_width, &sketch.wave.amplitude, &sketch.wave.period,
                          &sketch.wave.ramp, &sketch.spring.stiffness, &sketch.spring.damping,
                          &sketch.rope_gravity, &sketch.rope_friction})
      *field = number();
    for (Link& link : sketch.links) {
      link = {.length = number(), .angle = number(), .stiffness = number()};
      const bool limited = number() != 0;
      const Limit limit{number(), number()};
      if (limited) link.limit = limit;
    }
    for (KeyPose& key : sketch.keys) {
      key.easing = Easing::named(word());
      key.frames = static_cast<int>(number(1));
      while (key.angles.size() < sketch.links.size()) key.angles.push_back(number());
    }
    (void)sketch.make();
    return sketch;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace kagari::editor
