// Each thread owns a band of rows and draws the whole pass on it, in order.
#include <algorithm>
#include <utility>
#include <vector>

#include "kagari/core/parallel.hpp"
#include "kagari/render/binding.hpp"
#include "kagari/render/device.hpp"
#include "render/cpu/baking.hpp"
#include "render/cpu/filter_steps.hpp"
#include "render/cpu/particles.hpp"
#include "render/cpu/present.hpp"
#include "render/cpu/shaded.hpp"
#include "render/cpu/shape.hpp"
#include "render/cpu/workload.hpp"

namespace kagari::cpu {
namespace {

struct Plan {
  Rows rows;
  ParticlePath path;
  const BakedBatch* baked = nullptr;
};

const FilterStep* step_of(const Command& command) {
  if (!command.paint.shading) return nullptr;
  const std::optional<FilterStep>& step = Binding::of(*command.paint.shading).step;
  return step ? &*step : nullptr;
}

bool overwrites(const Paint& paint) {
  if (!paint.shading) return paint.blend == blends::none;
  return std::ranges::all_of(Binding::of(*paint.shading).passes(),
                             [&](const hlsl::Pass& pass) {
                               return pass.blend(paint.blend) == blends::none && !pass.vertex &&
                                      !pass.discards && pass.cull == hlsl::Cull::none &&
                                      pass.operation == hlsl::BlendOperation::add &&
                                      pass.written == colors::white;
                             }) &&
         !Binding::of(*paint.shading).passes().empty();
}

bool hides_background(const RenderPass& pass) {
  if (pass.first == pass.end) return false;
  const Command& first = pass.list[pass.first];
  const Affine& transform = first.transform;
  return step_of(first) != nullptr ||
         (first.kind == Command::Kind::sprite && first.clip == Command::unclipped &&
          overwrites(first.paint) && transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1} &&
          transform.origin == Vec2{} && first.image.width() >= pass.target.width() &&
          first.image.height() >= pass.target.height());
}

void draw_tiles(const Band& band, std::span<const Image> images, std::span<const Tile> tiles) {
  const auto top = static_cast<float>(band.top);
  const auto bottom = static_cast<float>(band.bottom);
  for (const Tile& tile : tiles) {
    const Image& image = images[tile.image];
    if (tile.top_left.y >= bottom || tile.top_left.y + image.size().y <= top) continue;
    draw_sprite(band, *image.pixmap(), image.area(), Affine::translation(tile.top_left), {});
  }
}

void draw_command(const DrawList& list, const Command& command, const Plan& plan, const Band& band) {
  if (plan.baked != nullptr) return draw_particles(band, plan.baked->batch, plan.baked->material, plan.path);
  if (const FilterStep* step = step_of(command))
    return draw_filter_step(band, *step, *command.image.pixmap());
  if (command.paint.shading) return draw_shaded(list, command, band);
  const Material material = Material::of(command.paint);
  switch (command.kind) {
    case Command::Kind::sprite:
      if (plan.path.quads != nullptr) return splat_sprite(band, command, *plan.path.quads);
      return draw_sprite(band, *command.image.pixmap(), command.image.area(), command.transform, material);
    case Command::Kind::rects:
      for (const Rect& rect : list.rects(command)) fill(band, rect, material);
      return;
    case Command::Kind::triangles:
      for (auto rest = list.vertices(command); !rest.empty(); rest = rest.subspan(3)) {
        draw_triangle(band, command.image, rest.first<3>(), material);
      }
      return;
    case Command::Kind::tiles:
      return draw_tiles(band, list.tile_images(command), list.tiles(command));
    case Command::Kind::particles:
      return draw_particles(band, list.batch(command), material, plan.path);
    case Command::Kind::post_process:
      return;
  }
}

/// Narrows a band to a clip's rows. The columns beside the clip are put back afterwards, so that no
/// rasteriser need know of it, and what lies inside is the same as with no clip.
class Scissor {
 public:
  Scissor(const Band& whole, const Rect& clip) : band(whole), inside_(intersection(clip, whole.area())) {
    band.top = inside_.y;
    band.bottom = inside_.bottom();
    each_side([&](Color* pixels, int count) { saved_.insert(saved_.end(), pixels, pixels + count); });
  }
  Scissor(const Scissor&) = delete;
  Scissor& operator=(const Scissor&) = delete;
  ~Scissor() {
    const Color* next = saved_.data();
    each_side(
        [&](Color* pixels, int count) { std::copy_n(std::exchange(next, next + count), count, pixels); });
  }

  Band band;

 private:
  template <typename Use>
  void each_side(const Use& use) const {
    for (int y = band.top; y < band.bottom && inside_.width < band.width; ++y) {
      use(band.row(y), inside_.x);
      use(band.row(y) + inside_.right(), band.width - inside_.right());
    }
  }

  Rect inside_;
  std::vector<Color> saved_;
};

class CpuDevice final : public Device {
 public:
  [[nodiscard]] std::string name() const override { return "CPU"; }
  [[nodiscard]] bool uses_opengl() const override { return false; }
  [[nodiscard]] Traffic traffic() const override { return {}; }
  void present(const Image& frame, Surface surface) override { presenter_.present(frame, surface); }

  void draw(const RenderPass& pass) override {
    Pixmap& target = pass.target;
    plans_.clear();
    runs_.clear();
    workload_.start(pass.list, target.width(), target.height());
    for (std::size_t i = pass.first; i < pass.end; ++i) {
      const Command& command = pass.list[i];
      if (runs_.empty() || runs_.back().clip != command.clip) runs_.push_back({command.clip});
      plans_.push_back(plan(pass.list, command, pass.filters));
      runs_.back().end = plans_.size();
    }

    target.discard();
    const Band whole{target.edit(), target.stride(), target.width(), target.height(), 0, 0, pass.filters};
    const std::span<const Rows> bands = workload_.bands(thread_count());
    parallel_for(bands.size(), [&](std::size_t index) {
      Band band = whole;
      band.top = bands[index].top;
      band.bottom = bands[index].bottom;
      draw_band(pass, band);
    });
    paths_.end_frame();
    baker_.end_pass();
  }

 private:
  /// Neighbouring commands with one clip.
  struct Run {
    Rect clip;
    std::size_t end = 0;
  };

  void draw_band(const RenderPass& pass, const Band& whole) const {
    const bool shows_background = !hides_background(pass);
    if (shows_background) fill(whole, whole.area(), {pass.background, blends::none});
    bool opaque = shows_background && pass.background.alpha() == 255;
    std::size_t first = 0;
    for (const Run& run : runs_) {
      const Scissor scissor(whole, run.clip);
      Band band = scissor.band;
      for (std::size_t i = std::exchange(first, run.end); i < run.end && band.top < band.bottom; ++i) {
        const Plan& plan = plans_[i];
        if (plan.rows.top >= band.bottom || plan.rows.bottom <= band.top) continue;
        const Command& command = pass.list[pass.first + i];
        band.opaque = opaque = opaque && !command.paint.shading && command.paint.blend != blends::none;
        draw_command(pass.list, command, plan, band);
      }
    }
  }

  Plan plan(const DrawList& list, const Command& command, Filters filters) {
    // Pixels that another device holds must come back before the threads read them.
    for_each_image(list, command, [](const Image& image) { image.pixmap()->read_back(); });

    Plan plan{workload_.add(list, command)};
    if (plan.rows.top == plan.rows.bottom) return plan;
    if (command.kind == Command::Kind::sprite && !command.paint.shading)
      plan.path = paths_.choose(command, filters);
    if (command.kind != Command::Kind::particles) return plan;
    if (!command.paint.shading) {
      plan.path = paths_.choose(list.batch(command), Material::of(command.paint), filters);
      return plan;
    }
    plan.baked = baker_.bake(list.batch(command), command.paint, filters);
    if (plan.baked != nullptr) plan.path = paths_.choose(plan.baked->batch, plan.baked->material, filters);
    return plan;
  }

  Presenter presenter_;
  std::vector<Run> runs_;
  std::vector<Plan> plans_;
  Workload workload_;
  ParticlePaths paths_;
  Baker baker_;
};

}  // namespace
}  // namespace kagari::cpu

std::unique_ptr<kagari::Device> kagari::make_cpu_device() { return std::make_unique<cpu::CpuDevice>(); }
