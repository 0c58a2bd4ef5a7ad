#include "particles/track.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kagari::particles {
namespace {

const float* table_of(Easing easing) {
  using Table = std::array<float, Track::ease_steps + 2>;
  static const std::vector<Easing> easings = Easing::all();
  static const std::vector<Table> tables = [] {
    std::vector<Table> all(easings.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (std::size_t step = 0; step < all[i].size(); ++step)
        all[i].at(step) = static_cast<float>(easings[i](static_cast<double>(step) / Track::ease_steps));
    }
    return all;
  }();
  return tables.at(std::ranges::find(easings, easing) - easings.begin()).data();
}

Spread channel_of(const ColorSpread& spread, Draw channel) {
  if (channel == Draw::red) return spread.red;
  if (channel == Draw::green) return spread.green;
  return channel == Draw::blue ? spread.blue : spread.alpha;
}

float drawn(const Track& track, const Track::Key& key, std::uint32_t seed) {
  const float unit = unit_draw(seed, key.salt);
  if (key.choices.empty()) return std::clamp(key.least + key.span * unit, track.floor, track.ceiling);
  const auto index = static_cast<std::size_t>(unit * static_cast<float>(key.choices.size()));
  return key.choices[std::min(index, key.choices.size() - 1)];
}

}  // namespace

Track::Track(const Curve& curve, Draw draw, Spread clamp) {
  float before = 0;
  for (const auto& [time, value, easing] : curve.keys) {
    add({.least = value.min, .span = value.max - value.min, .salt = salt_of(draw, keys.size())}, time,
        std::exchange(before, time), easing);
  }
  measure(clamp);
}

Track::Track(const ColorCurve& curve, Draw channel) {
  float before = 0;
  for (const auto& [time, value, easing] : curve.keys) {
    const auto level = [&](Color color) { return channel_of(color, channel).min; };
    Spread spread = channel_of(value, channel);
    if (value.kind == ColorSpread::Kind::between) spread = {level(value.colors[0]), level(value.colors[1])};
    // Whole colours need the same draw in every channel.
    const Draw draw = value.kind == ColorSpread::Kind::channels ? channel : Draw::red;
    Key key{.least = spread.min, .span = spread.max - spread.min, .salt = salt_of(draw, keys.size())};
    if (value.kind == ColorSpread::Kind::one_of) {
      for (const Color color : value.colors) key.choices.push_back(level(color));
    }
    add(std::move(key), time, std::exchange(before, time), easing);
  }
  measure({0, 255});
}

void Track::add(Key key, float time, float time_before, Easing easing) {
  constexpr float instant = 1e-9F;
  key.start = time_before;
  key.end = time;
  key.pace = 1 / std::max(time - time_before, instant);
  if (easing.shape != Easing::Shape::linear) key.ease = table_of(easing);
  keys.push_back(std::move(key));
}

void Track::measure(Spread clamp) {
  floor = clamp.max;
  ceiling = clamp.min;
  const auto include = [&](float value) {
    floor = std::min(floor, std::max(value, clamp.min));
    ceiling = std::max(ceiling, std::min(value, clamp.max));
  };
  for (const Key& key : keys) {
    for (const float choice : key.choices) include(choice);
    if (key.choices.empty()) {
      include(key.least);
      include(key.least + key.span);
    }
    differs = differs || key.span != 0 || !key.choices.empty();
  }
  differs = differs && floor != ceiling;
  changes = keys.size() > 1 && floor != ceiling;
  find_ramps();
}

void Track::find_ramps() {
  const auto is_straight = [](const Key& key) { return key.ease == nullptr; };
  plain = constant() || (!differs && std::ranges::all_of(keys, is_straight));
  first = constant() ? floor : keys[0].least;
  for (std::size_t i = 1; i < keys.size() && plain && changes; ++i) {
    const float rise = keys[i].least - keys[i - 1].least;
    if (rise != 0) ramps.push_back({keys[i].start, keys[i].end, rise * keys[i].pace});
  }
}

float Track::at(float time, std::uint32_t seed) const {
  if (constant()) return floor;
  float value = drawn(*this, keys[0], seed);
  for (std::size_t i = 1; i < keys.size() && time > keys[i].start; ++i) {
    float weight = std::min((time - keys[i].start) * keys[i].pace, 1.0F);
    if (const float* ease = keys[i].ease) {
      const float place = weight * ease_steps;
      const int step = static_cast<int>(place);
      weight = ease[step] + (ease[step + 1] - ease[step]) * (place - static_cast<float>(step));
    }
    value += (drawn(*this, keys[i], seed) - value) * weight;
  }
  return value;
}

}  // namespace kagari::particles
