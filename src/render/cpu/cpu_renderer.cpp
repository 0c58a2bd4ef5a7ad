// Each thread owns a band of rows and draws the whole list on it, in order.
#include <vector>

#include "kagari/core/parallel.hpp"
#include "kagari/render/renderer.hpp"
#include "render/cpu/particles.hpp"
#include "render/cpu/row_pairs.hpp"
#include "render/cpu/shaded.hpp"
#include "render/cpu/shape.hpp"
#include "render/cpu/stamps.hpp"
#include "render/cpu/workload.hpp"

namespace kagari::cpu {
namespace {

struct Plan {
  Rows rows;
  const Stamps* stamps = nullptr;
  const RowPairs* pairs = nullptr;
};

void draw_tiles(const Band& band, std::span<const Image> images, std::span<const Tile> tiles) {
  const auto top = static_cast<float>(band.top);
  const auto bottom = static_cast<float>(band.bottom);
  for (const Tile& tile : tiles) {
    const Image& image = images[tile.image];
    if (tile.top_left.y >= bottom || tile.top_left.y + image.size().y <= top) continue;
    draw_sprite(band, *image.pixmap(), image.area(), Affine::translation(tile.top_left), {});
  }
}

void draw(const DrawList& list, const Command& command, const Plan& plan, const Band& band) {
  if (command.paint.shading) return draw_shaded(list, command, band);
  const Ink ink = Ink::of(command.paint);
  switch (command.kind) {
    case Command::Kind::sprite:
      return draw_sprite(band, *command.image.pixmap(), command.image.area(), command.transform, ink);
    case Command::Kind::rects:
      for (const Rect& rect : list.rects(command)) fill(band, rect, ink);
      return;
    case Command::Kind::triangles:
      for (auto rest = list.vertices(command); !rest.empty(); rest = rest.subspan(3)) {
        draw_triangle(band, command.image, rest.first<3>(), ink);
      }
      return;
    case Command::Kind::tiles:
      return draw_tiles(band, list.tile_images(command), list.tiles(command));
    case Command::Kind::particles:
      if (plan.stamps != nullptr) return stamp_particles(band, list.batch(command), *plan.stamps, ink);
      return draw_particles(band, list.batch(command), ink, plan.pairs);
  }
}

class CpuRenderer final : public Renderer {
 public:
  void render(const DrawList& list, Pixmap& target, Color background, Filters filters) override {
    plans_.clear();
    workload_.start(list, target.width(), target.height());
    for (std::size_t i = 0; i < list.size(); ++i) plans_.push_back(plan(list, list[i], filters));

    const Band whole{target.edit(), target.stride(), target.width(), target.height(), 0, 0, filters};
    const std::span<const Rows> bands = workload_.bands(thread_count());
    parallel_for(bands.size(), [&](std::size_t index) {
      Band band = whole;
      band.top = bands[index].top;
      band.bottom = bands[index].bottom;
      fill(band, band.area(), {background, blends::none});
      for (std::size_t i = 0; i < plans_.size(); ++i) {
        const Plan& plan = plans_[i];
        if (plan.rows.top < band.bottom && plan.rows.bottom > band.top) draw(list, list[i], plan, band);
      }
    });
    stamps_.end_frame();
    pairs_.end_frame();
  }

 private:
  Plan plan(const DrawList& list, const Command& command, Filters filters) {
    const bool particles = command.kind == Command::Kind::particles;
    // Pixels that another renderer holds must come back before the threads read them.
    const Image& image = particles ? list.batch(command).image : command.image;
    if (image) static_cast<void>(image.pixmap()->pixels());
    for (const Image& tile : list.tile_images(command)) static_cast<void>(tile.pixmap()->pixels());

    Plan plan{workload_.add(list, command)};
    if (command.paint.shading) {
      prepare_shaded(list, command);
    } else if (particles) {
      plan.stamps = stamps_.find(list.batch(command), Ink::of(command.paint), filters.mag);
      if (plan.stamps == nullptr) plan.pairs = pairs_.find(list.batch(command));
    }
    return plan;
  }

  std::vector<Plan> plans_;
  Workload workload_;
  StampCache stamps_;
  RowPairCache pairs_;
};

}  // namespace
}  // namespace kagari::cpu

std::unique_ptr<kagari::Renderer> kagari::make_cpu_renderer() { return std::make_unique<cpu::CpuRenderer>(); }
