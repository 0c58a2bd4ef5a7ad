#include <algorithm>
#include <cmath>

#include "editor/model/exports.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/platform/gif_writer.hpp"

namespace kagari::editor {
namespace {

constexpr int stream_lead = 90;
constexpr int stream_frames = 120;
constexpr int max_cells = 64;

/// The frames and the part of the world that an export shows.
class Shot {
 public:
  Shot(const Layers& layers, const Rehearsal& rehearsal, int longest_side) : timeline_(layers, rehearsal) {
    const Area box = timeline_.extent();
    const Point size = (box.high - box.low) * 1.25;
    middle_ = (box.low + box.high) / 2;
    zoom_ = static_cast<float>(std::min(1.0, longest_side / std::max(size.x, size.y)));
    const auto side = [&](double length) {
      return std::min(static_cast<int>(std::ceil(length * zoom_ / 8)) * 8, longest_side);
    };
    width = side(size.x);
    height = side(size.y);
    go_to(Timeline::max_length);
    const bool ends = timeline_.length() < Timeline::max_length;
    first_ = ends ? 1 : stream_lead;
    frames = ends ? timeline_.length() : stream_frames;
    blank_frames = ends ? std::min(Timeline::rest_after_the_end + 1, frames - 1) : 0;
  }

  Image picture(int frame, Color background) {
    go_to(first_ + frame);
    if (timeline_.too_heavy(zoom_))
      throw Error("the effect has too many particles, or too large ones, to export");
    Canvas canvas(width, height, background);
    timeline_.draw(canvas, middle_, zoom_);
    canvas.render();
    return canvas.image();
  }

  int width = 0;
  int height = 0;
  int frames = 0;
  int blank_frames = 0;  ///< The last of those, which are the rest after a burst.

 private:
  void go_to(int frame) {
    while (!timeline_.seek(frame)) {
    }
  }

  Timeline timeline_;
  Vec2 middle_;
  float zoom_ = 1;
  int first_ = 0;
};

// How much of the background shows through is the difference between the two. Added light so gets the least
// alpha that can carry it.
Color matte(Color on_black, Color on_white) {
  const int through = std::min({on_white.red() - on_black.red(), on_white.green() - on_black.green(),
                                on_white.blue() - on_black.blue()});
  const int alpha = std::min(255 - through, 255);
  if (alpha == 0) return colors::clear;
  const auto straight = [&](int channel) { return std::min((channel * 255 + alpha / 2) / alpha, 255); };
  return Color::from_argb(alpha, straight(on_black.red()), straight(on_black.green()),
                          straight(on_black.blue()));
}

}  // namespace

void export_gif(const Layers& layers, const Rehearsal& rehearsal, Color background, const std::string& path) {
  Shot shot(layers, rehearsal, 480);
  GifWriter gif(path);
  for (int frame = 0; frame < shot.frames; frame += 2) gif.add(shot.picture(frame, background), 2.0 / 60);
  gif.finish();
}

SheetLayout export_sheet(const Layers& layers, const Rehearsal& rehearsal, const std::string& path) {
  Rehearsal bare = rehearsal;
  bare.dark = bare.checkered = false;
  Shot shot(layers, bare, 256);
  SheetLayout layout{.columns = 8, .cell_width = shot.width, .cell_height = shot.height};
  const int frames = shot.frames - shot.blank_frames;
  layout.stride = (frames + max_cells - 1) / max_cells;
  layout.frames = (frames + layout.stride - 1) / layout.stride;
  Image sheet(layout.columns * shot.width,
              (layout.frames + layout.columns - 1) / layout.columns * shot.height);
  for (int cell = 0; cell < layout.frames; ++cell) {
    const Image on_black = shot.picture(cell * layout.stride, colors::black);
    const Image on_white = shot.picture(cell * layout.stride, colors::white);
    Image part = sheet.view(
        {cell % layout.columns * shot.width, cell / layout.columns * shot.height, shot.width, shot.height});
    for (int y = 0; y < shot.height; ++y)
      std::transform(on_black.row(y), on_black.row(y) + shot.width, on_white.row(y), part.edit_row(y), matte);
  }
  save_image(sheet, path, ImageFormat::png);
  return layout;
}

}  // namespace kagari::editor
