#include "particles/drawing/painter.hpp"

#include <utility>

#include "particles/drawing/looks.hpp"

namespace kagari::particles {
namespace {

// A World is seldom drawn more often than this before it is rendered.
constexpr std::size_t most_sheets_kept = 4;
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

}  // namespace

struct Painter::Sheet {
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

void Painter::Extents::add(const Layer& layer) {
  const LookRecipe& look = layer.recipe().look;
  const std::size_t count = layer.size();
  if (!layer.lends_positions()) place += count;
  if (look.colored) color += count;
  if (look.faded) alpha += count;
  if (look.turned) angle += count;
  if (look.scaled) scale_x += count;
  if (look.squashed) scale_y += count;
  if (look.frames > 1) frame += count;
}

void Painter::Extents::leave_gap() {
  for (std::size_t* at : {&place, &color, &alpha, &angle, &scale_x, &scale_y, &frame})
    *at = (*at / Store::group + 2) * Store::group;
}

void Painter::add(const Simulation& simulation, const EmitterLook& look) {
  if (!look.visible) return;
  for (const Layer& layer : simulation.layers()) {
    if (layer.size() == 0) continue;
    const bool starts_task = pieces_.empty() || in_last_task_ + layer.size() >= Slice::worth_sharing / 2;
    if (starts_task) {
      task_starts_.push_back(pieces_.size());
      in_last_task_ = 0;
      needed_.leave_gap();
    }
    Piece piece{&layer, &simulation.stance(), &look, needed_, false};
    piece.joins = !starts_task && alike(pieces_.back(), piece);
    pieces_.push_back(piece);
    in_last_task_ += layer.size();
    needed_.add(layer);
  }
}

bool Painter::alike(const Piece& a, const Piece& b) {
  const EffectDef& def = a.layer->recipe().def;
  const EmitterPose& one = a.stance->pose;
  const EmitterPose& other = b.stance->pose;
  return &def == &b.layer->recipe().def && def.trail == 0 && !def.ribbon && one.scale == other.scale &&
         (!def.local || one.angle == other.angle) && a.look->tint == b.look->tint && a.look->z == b.look->z &&
         a.look->target == b.look->target && a.look->shading == b.look->shading;
}

std::shared_ptr<Painter::Sheet> Painter::free_sheet() {
  for (const std::shared_ptr<Sheet>& sheet : sheets_) {
    if (sheet.use_count() == 1) return sheet;
  }
  if (sheets_.size() == most_sheets_kept) sheets_.erase(sheets_.begin());
  return sheets_.emplace_back(std::make_shared<Sheet>());
}

void Painter::return_positions() {
  for (const std::shared_ptr<Sheet>& sheet : sheets_) {
    if (sheet.use_count() == 1) sheet->borrowed.clear();
  }
}

void Painter::draw(Canvas& canvas) {
  return_positions();
  if (pieces_.empty()) {
    // What a huge burst needed is not kept for ever.
    std::erase_if(sheets_, [](const auto& sheet) { return sheet->most_particles > most_particles_kept; });
    return;
  }
  try {
    const std::shared_ptr<Sheet> sheet = free_sheet();
    sheet->fit(needed_);
    fill(*sheet);
    queue_all(sheet, canvas);
  } catch (...) {
    forget();
    throw;
  }
  forget();
}

void Painter::forget() {
  pieces_.clear();
  task_starts_.clear();
  needed_ = {};
}

// Small layers are shared out between the threads; a large one, alone in its task, shares out its particles.
void Painter::fill(Sheet& sheet) const {
  const auto fill_piece = [&](const Piece& piece) {
    const Viewing viewing{piece.layer->recipe(), piece.stance->now(), piece.stance->pose.scale};
    const Store& store = piece.layer->store();
    LookColumns out = sheet.columns_at(piece.begin);
    if (piece.layer->lends_positions()) out.x = nullptr;
    Slice{0, store.size()}.share(
        [&](Slice slice, std::size_t /*task*/) { work_out_looks(viewing, store, slice, out); });
  };
  const auto is_large = [&](std::size_t piece) {
    return pieces_[piece].layer->size() >= Slice::worth_sharing;
  };
  for (const std::size_t first : task_starts_) {
    if (is_large(first)) fill_piece(pieces_[first]);
  }
  parallel_for(task_starts_.size(), [&](std::size_t task) {
    if (is_large(task_starts_[task])) return;
    const std::size_t end = task + 1 < task_starts_.size() ? task_starts_[task + 1] : pieces_.size();
    for (std::size_t i = task_starts_[task]; i < end; ++i) {
      if (i + 1 < end) pieces_[i + 1].layer->store().prefetch({State::x, State::y, State::born, State::life});
      fill_piece(pieces_[i]);
    }
  });
}

void Painter::queue_all(const std::shared_ptr<Sheet>& sheet, Canvas& canvas) {
  ribbons_.start_frame();
  for (std::size_t first = 0, last = 0; first < pieces_.size(); first = ++last) {
    while (last + 1 < pieces_.size() && pieces_[last + 1].joins) ++last;
    const Piece& piece = pieces_[last];
    Extents end = piece.begin;
    end.add(*piece.layer);
    ParticleBatch batch = sheet->batch_between(pieces_[first].begin, end);
    batch.owner = sheet;
    if (piece.layer->lends_positions()) {
      const Store& store = piece.layer->store();
      sheet->borrowed.push_back(store.share());
      batch.x = {store[State::x], store.size()};
      batch.y = {store[State::y], store.size()};
    }
    queue(piece, std::move(batch), piece.look->target != nullptr ? *piece.look->target : canvas);
  }
}

void Painter::queue(const Piece& piece, ParticleBatch batch, Canvas& canvas) {
  const EffectDef& def = piece.layer->recipe().def;
  const LookRecipe& look = piece.layer->recipe().look;
  const EmitterPose& pose = piece.stance->pose;
  const Paint paint{.tint = product(look.common_color, piece.look->tint),
                    .blend = def.blend,
                    .shading = piece.look->shading};
  const float z = def.z + piece.look->z;
  batch.image = look.image;
  batch.sheet_columns = def.image.columns;
  batch.sheet_rows = def.image.rows;
  batch.anchor = look.center;
  batch.pivot = look.center;
  batch.snap = def.snap;
  batch.common_angle = look.common_angle + (def.local && !look.faces ? pose.angle : 0);
  batch.common_scale = look.common_scale * pose.scale;

  if (def.trail > 0)
    canvas.draw_triangles(look.image, ribbons_.trails(*piece.layer, *piece.stance, batch), paint, z);
  if (def.ribbon) {
    canvas.draw_triangles(look.image, ribbons_.strands(*piece.layer, batch), paint, z);
  } else {
    canvas.draw_particles(std::move(batch), paint, z);
  }
}

}  // namespace kagari::particles
