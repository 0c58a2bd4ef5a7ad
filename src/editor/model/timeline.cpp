#include "editor/model/timeline.hpp"

#include <algorithm>

namespace kagari::editor {
namespace {

constexpr int frames_between_marks = 30;
constexpr std::size_t max_mark_bytes = std::size_t{128} << 20U;
constexpr std::size_t work_for_one_seek = 8'000'000;  // Particles times frames.
constexpr float floor_reach = 100'000;
constexpr Color darkness = Color::from_rgb(36, 40, 64);

// In canvas pixels, so that its cost does not depend on the zoom.
void draw_checks(Canvas& canvas, float zoom) {
  constexpr float behind_all = -3e9F;
  const int side = static_cast<int>(std::max(24 * zoom, 10.0F));
  canvas.view = {};
  canvas.draw_box_fill(0, 0, canvas.width(), canvas.height(), Color::from_rgb(48, 53, 68), behind_all);
  for (int y = 0; y < canvas.height(); y += side) {
    for (int x = y % (2 * side); x < canvas.width(); x += 2 * side)
      canvas.draw_box_fill(x, y, x + side - 1, y + side - 1, Color::from_rgb(80, 87, 106), behind_all);
  }
}

double size_of(const Effect& layer) {
  const Value size = parameter_of(layer, "size");
  const ParticleImage& picture = layer.def().image;
  const double natural = picture.image ? 1.0 * picture.image.width() / picture.columns : 8;
  return (size.is(Value::Kind::nothing) ? natural : peak(size)) * peak(parameter_of(layer, "scale"));
}

double painted_by_one(const Effect& layer, double size) {
  constexpr double widest = 2000;  // What is off the canvas costs nothing.
  const EffectDef& def = layer.def();
  const double travel = std::abs(peak(parameter_of(layer, "speed"))) * (def.stretch + 1.0 * def.trail);
  const double height = size * peak(parameter_of(layer, "aspect"));
  return std::clamp(size + travel, 1.0, widest) * std::clamp(height, 1.0, widest);
}

}  // namespace

Rehearsal Rehearsal::suiting(const Layers& layers) {
  Rehearsal rehearsal;
  for (const Layer& layer : layers) {
    const EffectDef& def = layer.effect.def();
    if (layer.depth == 0 && (def.spacing || def.ribbon)) rehearsal.path = TestPath::circle;
    if (def.ribbon && def.span.min < def.span.max && (def.span.min != 0 || def.span.max != 1))
      rehearsal.two_points = true;
    rehearsal.dark |= def.light;
    rehearsal.checkered |= def.light || def.distort > 0;
    if (layer.effect.has_collision() || layer.trigger == "on_hit") rehearsal.floor = 100;
  }
  if (rehearsal.two_points) rehearsal.path = TestPath::swing;
  return rehearsal;
}

Vec2 Rehearsal::place_at(int frame) const {
  switch (path) {
    case TestPath::circle:
      return at + Vec2(polar(frame * 4.8, 90));
    case TestPath::line:
      return at + Vec2(Point{polar(frame * 2.4, 180).y, 0});
    case TestPath::swing: {
      const double share = Easing{Easing::Shape::cubic, Easing::Side::in_out}(frame % 30 / 12.0);
      return at + Vec2(polar(-200 + 220 * (frame / 30 % 2 == 0 ? share : 1 - share), 120));
    }
    case TestPath::still:
      break;
  }
  return two_points ? at + Vec2{120, 0} : at;
}

std::optional<Color> Rehearsal::ambient() const { return dark ? std::optional(darkness) : std::nullopt; }

Timeline::Timeline(const Layers& layers, const Rehearsal& rehearsal)
    : layers_(layers), rehearsal_(rehearsal) {
  restart();
}

void Timeline::change(const Layers& layers, const Rehearsal& rehearsal) {
  if (layers == layers_ && rehearsal == rehearsal_) return;
  layers_ = layers;
  rehearsal_ = rehearsal;
  restart();
  seek(frame_);
}

void Timeline::restart() {
  sizes_.clear();
  for (const Layer& layer : layers_) sizes_.push_back(size_of(layer.effect));
  emitter_.reset();
  world_ = std::make_unique<World>();
  marks_.clear();
  mark_bytes_ = 0;
  played_ = 0;
  ended_.reset();
  overflowed_.reset();

  EmitterDef def{.at = Point(rehearsal_.place_at(0)), .seed = seed};
  if (rehearsal_.two_points) {
    *tip_ = rehearsal_.place_at(0);
    def.at = Point(rehearsal_.at);
    def.to = Anchor::following([tip = tip_] { return Placement{*tip}; });
  }
  world_->set_ambient(rehearsal_.ambient());
  if (const auto y = rehearsal_.floor)
    def.obstacles = {Obstacle::line({-floor_reach, *y}, {floor_reach, *y})};
  try {
    emitter_ = world_->emit(preview_of(layers_), def);
    if (emitter_->count() <= max_particles) return marks_.push_back({0, emitter_->snapshot()});
  } catch (const Error&) {
    emitter_.reset();  // There is no room for its particles.
  }
  overflowed_ = 0;
}

void Timeline::step() {
  ++played_;
  ++steps_;
  *tip_ = rehearsal_.place_at(played_);
  if (rehearsal_.path != TestPath::still && !rehearsal_.two_points) emitter_->move_to(*tip_);
  emitter_->step();
  if (emitter_->count() > max_particles) {
    overflowed_ = played_;
    return;
  }
  if (!ended_ && emitter_->finished()) ended_ = played_;
  const int soonest_end = played_ + rest_after_the_end;
  const int needed = emitter_->emitting() && soonest_end >= length_ ? max_length : soonest_end;
  length_ = std::min(ended_ ? *ended_ + rest_after_the_end : std::max(length_, needed), max_length);
  if (played_ >= marks_.back().frame + frames_between_marks && mark_bytes_ < max_mark_bytes) {
    marks_.push_back({played_, emitter_->snapshot()});
    mark_bytes_ += marks_.back().snapshot.bytes();
  }
}

bool Timeline::seek(int frame) {
  frame_ = std::clamp(frame, 0, max_length);
  const auto overflows = [&] { return overflowed_ && frame_ >= *overflowed_; };
  if (overflows()) return true;

  std::size_t nearest = marks_.size() - 1;
  while (marks_[nearest].frame > frame_) --nearest;
  if (played_ > frame_ || played_ < marks_[nearest].frame) {
    emitter_->restore(marks_[nearest].snapshot);
    played_ = marks_[nearest].frame;
  }
  for (std::size_t work = 0; played_ < frame_ && !overflows(); work += emitter_->count()) {
    if (work > work_for_one_seek) return false;
    step();
  }
  frame_ = std::min(frame_, length_);
  return true;
}

std::vector<LayerLoad> Timeline::loads() const {
  std::vector<LayerLoad> loads(layers_.size());
  const std::vector<std::size_t> counts = emitter_ ? emitter_->layer_counts() : std::vector<std::size_t>{};
  for (std::size_t i = 0; i < counts.size(); ++i)
    loads[i] = {counts[i], static_cast<double>(counts[i]) * painted_by_one(layers_[i].effect, sizes_[i])};
  return loads;
}

bool Timeline::too_heavy(float zoom) const {
  double pixels = 0;
  for (const LayerLoad& load : loads()) pixels += load.pixels;
  return (overflowed_ && frame_ >= *overflowed_) || pixels * std::min(zoom * zoom, 4.0F) > max_pixels;
}

void Timeline::draw(Canvas& canvas, Vec2 middle, float zoom, double lag) {
  world_->set_lag(lag);
  if (rehearsal_.checkered) draw_checks(canvas, zoom);
  canvas.view = {.origin = middle - canvas.image().size() / (2 * zoom), .zoom = zoom};
  if (!too_heavy(zoom)) world_->draw(canvas);
}

Area Timeline::extent() {
  constexpr std::size_t samples_a_layer = 200;
  const int before = frame_;
  std::vector<double> xs;
  std::vector<double> ys;
  for (int frame = 2; frame <= std::min(180, length_) && seek(frame) && !too_heavy(); frame += 6) {
    const std::vector<Vec2> places = emitter_->positions();
    const std::vector<std::size_t> counts = emitter_->layer_counts();
    for (std::size_t layer = 0, first = 0; layer < counts.size(); first += counts[layer++]) {
      const double radius = sizes_[layer] * 0.45;
      for (std::size_t i = 0; i < counts[layer]; i += 1 + counts[layer] / samples_a_layer) {
        xs.insert(xs.end(), {places[first + i].x - radius, places[first + i].x + radius});
        ys.insert(ys.end(), {places[first + i].y - radius, places[first + i].y + radius});
      }
    }
  }
  seek(before);

  Area box{rehearsal_.at - Vec2{30, 30}, rehearsal_.at + Vec2{30, 30}};
  const auto widen = [](std::vector<double>& numbers, double& least, double& most) {
    std::erase_if(numbers, [](double number) { return !(std::abs(number) < 2000); });
    if (numbers.empty()) return;
    std::sort(numbers.begin(), numbers.end());
    const std::size_t strays = numbers.size() / 100;
    least = std::min(least, numbers[strays]);
    most = std::max(most, numbers[numbers.size() - 1 - strays]);
  };
  widen(xs, box.low.x, box.high.x);
  widen(ys, box.low.y, box.high.y);
  return box;
}

}  // namespace kagari::editor
