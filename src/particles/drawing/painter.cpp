#include "particles/drawing/painter.hpp"

#include <utility>

#include "particles/drawing/looks.hpp"

namespace kagari::particles {
namespace {

// A World is seldom drawn more often than this before it is rendered.
constexpr std::size_t most_buffers_kept = 4;
constexpr std::size_t most_particles_kept = 100'000;

// Grows in steps, and copies nothing.
template <typename T>
void make_room(Column<T>& column, std::size_t size) {
  if (size <= column.size()) return;
  const std::size_t grown = std::max(size, column.size() + column.size() / 4);
  column = {};
  column.shrink_to_fit();
  column.resize(grown);
}

template <typename T>
std::span<const T> part_of(const Column<T>& column, std::size_t begin, std::size_t end) {
  return std::span(column).subspan(begin, end - begin);
}

// Whether its newest particles lie along a way that has yet to show. A burst must show at once.
bool is_streaming(const Layer& layer, const Simulation& simulation) {
  const LayerSpec& spec = layer.spec();
  const Trigger trigger = layer.node().trigger;
  return (spec.birth.rate > 0 || spec.def.spacing) && !spec.def.ribbon && !spec.def.local &&
         (trigger == Trigger::birth || (trigger == Trigger::emitter && simulation.running()));
}

}  // namespace

struct Painter::InstanceBuffer {
  Column<float> x, y, angle, scale_x, scale_y;
  Column<Color> color;
  Column<std::uint8_t> alpha;
  Column<std::uint16_t> frame;
  std::vector<std::shared_ptr<const void>> borrowed;  ///< The positions of large layers.

  std::size_t most_particles = 0;

  void fit(const Extents& size) {
    most_particles =
        std::max({most_particles, size.place, size.color, size.alpha, size.angle, size.scale_x, size.frame});
    make_room(x, size.place);
    make_room(y, size.place);
    make_room(color, size.color);
    make_room(alpha, size.alpha);
    make_room(angle, size.angle);
    make_room(scale_x, size.scale_x);
    make_room(scale_y, size.scale_y);
    make_room(frame, size.frame);
  }

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(float) * (x.size() + y.size() + angle.size() + scale_x.size() + scale_y.size()) +
           sizeof(Color) * color.size() + alpha.size() + sizeof(std::uint16_t) * frame.size();
  }

  LookColumns columns_at(const Extents& at) {
    return {x.data() + at.place,         y.data() + at.place,     color.data() + at.color,
            alpha.data() + at.alpha,     angle.data() + at.angle, scale_x.data() + at.scale_x,
            scale_y.data() + at.scale_y, frame.data() + at.frame};
  }

  [[nodiscard]] ParticleBatch batch_between(const Extents& begin, const Extents& end) const {
    return {.x = part_of(x, begin.place, end.place),
            .y = part_of(y, begin.place, end.place),
            .color = part_of(color, begin.color, end.color),
            .alpha = part_of(alpha, begin.alpha, end.alpha),
            .angle = part_of(angle, begin.angle, end.angle),
            .scale_x = part_of(scale_x, begin.scale_x, end.scale_x),
            .scale_y = part_of(scale_y, begin.scale_y, end.scale_y),
            .frame = part_of(frame, begin.frame, end.frame)};
  }
};

void Painter::Extents::add(const Layer& layer, bool flips, bool lends) {
  const LookSpec& look = layer.spec().look;
  const std::size_t count = layer.size();
  if (!lends) place += count;
  if (look.colored) color += count;
  if (look.faded) alpha += count;
  if (look.turned || flips) angle += count;
  if (look.scaled || flips) scale_x += count;
  if (look.squashed || flips) scale_y += count;
  if (look.frames > 1) frame += count;
}

void Painter::Extents::leave_gap() {
  for (std::size_t* at : {&place, &color, &alpha, &angle, &scale_x, &scale_y, &frame})
    *at = (*at / Store::group + 2) * Store::group;
}

void Painter::add(const Simulation& simulation, const EmitterLook& look, Lag lag) {
  if (!look.visible) return;
  for (const Layer& layer : simulation.layers()) {
    if (layer.size() == 0) continue;
    const bool starts_task = items_.empty() || in_last_task_ + layer.size() >= Slice::worth_sharing / 2;
    if (starts_task) {
      task_starts_.push_back(items_.size());
      in_last_task_ = 0;
      needed_.leave_gap();
    }
    const bool flips = layer.spec().look.chiral && (layer.store().has(State::flip_x) ||
                                                    layer.common_flip(simulation.context()) != unflipped);
    const bool lends = lag.particles == 0 && layer.lends_positions();
    DrawItem item{&layer, &simulation, &look, needed_, flips, false, lends, lag};
    item.joins = !starts_task && alike(items_.back(), item);
    items_.push_back(item);
    in_last_task_ += layer.size();
    needed_.add(layer, flips, lends);
    bends_ = bends_ || layer.spec().def.distort > 0;
  }
}

bool Painter::alike(const DrawItem& a, const DrawItem& b) {
  const EffectDef& def = a.layer->spec().def;
  const EmitterPose& one = a.context().pose;
  const EmitterPose& other = b.context().pose;
  return &def == &b.layer->spec().def && a.flips == b.flips && def.trail == 0 && !def.ribbon &&
         a.layer->spec().look.squash == 1 && one.scale == other.scale &&
         (!def.local ||
          (one.angle == other.angle && a.context().mirror == b.context().mirror && !def.snap)) &&
         a.look->tint == b.look->tint && a.look->z == b.look->z && a.look->target == b.look->target &&
         a.look->shading == b.look->shading;
}

std::shared_ptr<Painter::InstanceBuffer> Painter::free_buffer() {
  for (const std::shared_ptr<InstanceBuffer>& buffer : buffers_) {
    if (buffer.use_count() == 1) return buffer;
  }
  if (buffers_.size() == most_buffers_kept) buffers_.erase(buffers_.begin());
  return buffers_.emplace_back(std::make_shared<InstanceBuffer>());
}

void Painter::return_positions() {
  for (const std::shared_ptr<InstanceBuffer>& buffer : buffers_) {
    if (buffer.use_count() == 1) buffer->borrowed.clear();
  }
}

std::size_t Painter::bytes() const {
  std::size_t total = mesh_.bytes() + maps_.bytes();
  for (const std::shared_ptr<InstanceBuffer>& buffer : buffers_) total += buffer->bytes();
  return total;
}

void Painter::draw(Canvas& canvas, std::optional<Color> ambient) {
  return_positions();
  if (items_.empty()) {
    // What a huge burst needed is not kept for ever.
    std::erase_if(buffers_, [](const auto& buffer) { return buffer->most_particles > most_particles_kept; });
    if (!ambient) return;
  }
  try {
    const std::shared_ptr<InstanceBuffer> buffer = free_buffer();
    buffer->fit(needed_);
    fill(*buffer);
    for (std::size_t i = 0; i < items_.size() && bends_; ++i) {
      const DrawItem& item = items_[i];
      if (item.distort() > 0) maps_.expect_lens(item.canvas(canvas), item.z(), item.distort());
    }
    maps_.open(canvas, ambient);
    mesh_.start_frame();
    if (bends_) queue_all(buffer, canvas, Stage::glass);
    maps_.queue_lenses();
    queue_all(buffer, canvas, Stage::picture);
    maps_.close();
  } catch (...) {
    forget();
    throw;
  }
  forget();
}

void Painter::forget() {
  items_.clear();
  task_starts_.clear();
  needed_ = {};
  bends_ = false;
  maps_.start();
}

// Small layers are shared out between the threads; a large one, alone in its task, shares out its particles.
void Painter::fill(InstanceBuffer& buffer) const {
  const auto fill_item = [&](const DrawItem& item) {
    const LookInput input{
        item.layer->spec(),
        item.context().now(),
        item.context().pose.scale,
        item.flips,
        item.layer->common_flip(item.context()),
        item.lag.particles,
        item.layer->spec().def.local ? item.simulation->velocity() * -item.lag.emitters : Vec2{},
        item.lag.particles > 0 && is_streaming(*item.layer, *item.simulation)};
    const Store& store = item.layer->store();
    LookColumns out = buffer.columns_at(item.begin);
    if (item.lends) out.x = nullptr;
    Slice{0, store.size()}.share(
        [&](Slice slice, std::size_t /*task*/) { work_out_looks(input, store, slice, out); });
  };
  const auto is_large = [&](std::size_t item) { return items_[item].layer->size() >= Slice::worth_sharing; };
  for (const std::size_t first : task_starts_) {
    if (is_large(first)) fill_item(items_[first]);
  }
  parallel_for(task_starts_.size(), [&](std::size_t task) {
    if (is_large(task_starts_[task])) return;
    const std::size_t end = task + 1 < task_starts_.size() ? task_starts_[task + 1] : items_.size();
    for (std::size_t i = task_starts_[task]; i < end; ++i) {
      if (i + 1 < end) items_[i + 1].layer->store().prefetch({State::x, State::y, State::born, State::life});
      fill_item(items_[i]);
    }
  });
}

void Painter::queue_all(const std::shared_ptr<InstanceBuffer>& buffer, Canvas& canvas, Stage stage) {
  for (std::size_t first = 0, last = 0; first < items_.size(); first = ++last) {
    while (last + 1 < items_.size() && items_[last + 1].joins) ++last;
    const DrawItem& item = items_[last];
    if (stage == Stage::glass && item.distort() == 0) continue;
    Extents end = item.begin;
    end.add(*item.layer, item.flips, item.lends);
    ParticleBatch batch = buffer->batch_between(items_[first].begin, end);
    batch.owner = buffer;
    if (item.lends) {
      const Store& store = item.layer->store();
      buffer->borrowed.push_back(store.share());
      batch.x = {store[State::x], store.size()};
      batch.y = {store[State::y], store.size()};
    }
    queue(item, std::move(batch), item.canvas(canvas), stage);
  }
}

}  // namespace kagari::particles
