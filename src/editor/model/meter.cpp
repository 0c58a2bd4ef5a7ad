#include "editor/model/meter.hpp"

#include <algorithm>
#include <chrono>

namespace kagari::editor {
namespace {

constexpr double allowance = 0.8;  // Milliseconds of each frame.
constexpr double worth_repeating = 3;
constexpr int most_runs = 3;

double now() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

// The least of a few runs, since the first fills caches, and any may be interrupted.
template <typename Work>
double least_time(const Work& work) {
  double least = 0;
  for (int run = 0; run < most_runs && (run < 2 || least < worth_repeating); ++run) {
    const double start = now();
    work();
    least = run == 0 ? now() - start : std::min(least, now() - start);
  }
  return least;
}

}  // namespace

void Meter::update(const Timeline& timeline, Vec2 middle) {
  if (times_.size() != timeline.layers().size()) times_.assign(timeline.layers().size(), {});
  debt_ = std::max(debt_ - allowance, 0.0);
  const Emitter* emitter = timeline.emitter();
  if (debt_ > 0 || emitter == nullptr || timeline.too_heavy()) return;

  const double start = now();
  const std::vector<std::size_t> counts = emitter->layer_counts();
  screen_.view.origin = middle - screen_.image().size() / 2;
  for (std::size_t tried = 0; tried < times_.size(); ++tried) {
    const std::size_t layer = turn_++ % times_.size();
    if (layer >= counts.size() || counts[layer] == 0) continue;
    const double time = time_of(*emitter, layer, timeline.rehearsal());
    times_[layer] = {time, times_[layer][0] > 0 ? times_[layer][0] : time};
    break;
  }
  debt_ = now() - start;
}

// A busy machine can spoil a whole turn, but only by making it longer.
double Meter::milliseconds(std::size_t layer) const {
  return layer < times_.size() ? std::ranges::min(times_[layer]) : 0;
}

double Meter::time_of(const Emitter& emitter, std::size_t layer, const Rehearsal& rehearsal) {
  World world;
  world.set_ambient(rehearsal.ambient());
  const auto draw = [&] {
    world.draw(screen_);
    screen_.render(*renderer_);
  };
  const double empty = least_time(draw);
  Emitter alone = emitter.copy_of_layer(layer);
  world.add(alone);
  const double drawing = std::max(least_time(draw) - empty, 0.0);
  const double start = now();
  alone.step();
  return drawing + now() - start;
}

}  // namespace kagari::editor
