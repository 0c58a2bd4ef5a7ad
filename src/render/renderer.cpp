#include "kagari/render/renderer.hpp"

#include <algorithm>
#include <utility>

#include "render/image_filters.hpp"
#include "render/mipmaps.hpp"
#include "render/passes.hpp"

namespace kagari {
namespace {

// Every other blend leaves an opaque pixel opaque.
bool copies_alpha(const Paint& paint) {
  if (!paint.shading) return paint.blend == blends::none;
  return std::ranges::any_of(Binding::of(*paint.shading).passes(),
                             [&](const hlsl::Pass& pass) { return pass.blend(paint.blend) == blends::none; });
}

}  // namespace

struct Renderer::State {
  explicit State(std::unique_ptr<Device> device) : passes(std::move(device)) {}

  Passes passes;
  ImageFilters image_filters{passes};
  Mipmaps mipmaps{passes};

  void draw(DrawList& list, const Image& target, Color background, Filters filters) {
    std::size_t first = 0;
    bool reads_target = false;
    bool opaque = background.alpha() == 255;
    const auto draw_to = [&](const Image& image, std::size_t end) {
      passes.draw({list, std::exchange(first, end), end, *image.pixmap(), background, filters});
      if (opaque) passes.note_opaque(image);
      reads_target = false;
    };
    for (std::size_t i = 0; i < list.size(); ++i) {
      Command& command = list[i];
      const bool has_filter = command.paint.shading && Binding::of(*command.paint.shading).filter;
      if (command.kind == Command::Kind::post_process && command.clip != Command::unclipped) {
        // The pass began with a copy of all that is behind, so just this part of that need be shaded.
        const Rect part = intersection(std::exchange(command.clip, Command::unclipped), target.bounds());
        command.kind = Command::Kind::sprite;
        command.image = list[first].image.view(part);
        command.transform = Affine::translation(Vector<int>(part.x, part.y));
        if (has_filter) image_filters.resolve_post_process(command);
      } else if (command.kind == Command::Kind::post_process) {
        Command& earlier = list[first];
        command.kind = Command::Kind::sprite;
        command.image = passes.spare(target.width(), target.height());
        draw_to(command.image, i);
        if (&earlier != &command) {
          // So that a long list of shaders takes turns with a few spares.
          earlier.image = {};
          earlier.paint = {};
        }
        if (has_filter) image_filters.resolve_post_process(command);
        opaque = opaque && has_filter;
      } else {
        if (has_filter) image_filters.resolve(list, command, target.size());
        opaque = opaque && !copies_alpha(command.paint);
      }
      if (command.paint.smooth || command.warped) mipmaps.resolve(list, command, filters);
      for_each_image(list, command,
                     [&](const Image& image) { reads_target |= image.pixmap() == target.pixmap(); });
    }
    if (!reads_target) return draw_to(target, list.size());

    const Image spare = passes.spare(target.width(), target.height());
    draw_to(spare, list.size());
    passes.list.add_sprite(spare, {}, {.blend = blends::none}, 0);
    passes.draw({passes.list, 0, 1, *target.pixmap(), background, filters});
  }

  void end_render() {
    passes.device().release();
    image_filters.end_render();
    mipmaps.end_render();
    passes.end_render();
  }
};

Renderer::Renderer(std::unique_ptr<Device> device) : state_(std::make_unique<State>(std::move(device))) {}
Renderer::~Renderer() = default;

Device& Renderer::device() { return state_->passes.device(); }

void Renderer::render(DrawList& list, const Image& target, Color background, Filters filters) {
  device().hold();
  try {
    state_->draw(list, target, background, filters);
  } catch (...) {
    state_->end_render();
    throw;
  }
  state_->end_render();
}

}  // namespace kagari
