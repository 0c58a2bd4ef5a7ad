#include "levels/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "collision/bounds.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari::levels {
namespace {

Point rounded(Point point) { return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)}; }

Color faded(Color tint, double share) {
  return tint.with_alpha(static_cast<int>(std::lround(tint.alpha() * share)));
}

// One layer on its way to a canvas, whose view is in the layer's own pixels meanwhile.
class Painter {
 public:
  Painter(Canvas& canvas, Point shift, const Paint& paint, float z, std::int64_t frame)
      : canvas_(canvas), outer_origin_(canvas.view.origin), paint_(paint), z_(z), frame_(frame) {
    const Point origin = Point(outer_origin_) - shift;
    // Tiles between pixels would blur, and take in their neighbours on the sheet.
    canvas.view.origin = canvas.view.warps() ? origin : -rounded(-origin);
    const Area area = canvas.visible_area();
    visible_ = Box::between(area.low, area.high);
  }
  ~Painter() { canvas_.view.origin = outer_origin_; }
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void draw_cells(Layer& layer) {
    const Cells& cells = layer.cells;
    if (cells.filled() == 0) return;
    if (Overview::suits(cells, canvas_.view.zoom))
      return layer.overview.draw(canvas_, cells, visible_, paint_, z_);

    const bool in_batches =
        !canvas_.view.warps() && paint_.tint == colors::white && paint_.blend == blends::alpha;
    const Box& reach = cells.reach();
    const Box near{visible_.left - reach.right + cells.lattice.size.x,
                   visible_.top - reach.bottom + cells.lattice.size.y, visible_.right - reach.left,
                   visible_.bottom - reach.top};
    slots_.resize(cells.palette().size());
    cells.lattice.each_cell(near.grown(-1.0 / 1024), 1, [&](int column, int row) {
      const std::size_t place = cells.at(column, row);
      const PlacedTile& tile = cells.palette()[place];
      if (tile.looks.empty()) return;
      const Look& look = tile.look_at(frame_);
      const Vec2 origin = Vec2(cells.lattice.corner(column, row)) + look.place.origin;
      if (in_batches && look.plain()) return add_to_batch(place, look.image, origin);
      flush();
      canvas_.draw(look.image, Affine{look.place.x_axis, look.place.y_axis, origin}, paint_, z_);
    });
    flush();
  }

  void draw_stamps(const Level& level, Layer& layer) {
    if (layer.stamps.empty()) return;
    if (!layer.stamp_grid) layer.stamp_grid = grid_of(layer.stamps);
    std::vector<std::uint32_t> near;
    layer.stamp_grid->find(whole_pixels(visible_), near);
    std::ranges::sort(near);
    for (const std::uint32_t index : near) {
      const Stamp& stamp = layer.stamps[index];
      if (level.object_states[stamp.object].spawned) continue;
      const Look& own = stamp.tile->look_at(frame_);
      Look look{own.image, stamp.place * own.place};
      if (look.plain()) look.place.origin = rounded(look.place.origin);
      canvas_.draw(
          look.image, look.place,
          {.tint = faded(paint_.tint, stamp.opacity), .blend = paint_.blend, .smooth = !look.plain()}, z_);
    }
  }

  void draw_picture(const Layer& layer) {
    const Look& look = layer.picture;
    if (!look.image) return;
    const Box first = bounds_of(look.image, look.place);
    const Point size{first.right - first.left, first.bottom - first.top};
    const Box seen = visible_.moved({-first.left, -first.top});
    const auto copy = [](bool repeats, double pixels, double length) {
      return repeats ? std::floor(pixels / length) : 0;
    };
    const Point start{copy(layer.repeats_x, seen.left, size.x), copy(layer.repeats_y, seen.top, size.y)};
    const Point more =
        Point{copy(layer.repeats_x, seen.right, size.x), copy(layer.repeats_y, seen.bottom, size.y)} - start;
    for (int y = 0; y <= more.y; ++y) {
      for (int x = 0; x <= more.x; ++x) {
        const Point shift{(start.x + x) * size.x, (start.y + y) * size.y};
        canvas_.draw(look.image, Affine::translation(shift) * look.place, paint_, z_);
      }
    }
  }

 private:
  static collision::Bounds whole_pixels(const Box& box) {
    return collision::bounds_between(Point{box.left - 2, box.top - 2}, Point{box.right + 2, box.bottom + 2});
  }

  static std::shared_ptr<const collision::Grid> grid_of(const std::vector<Stamp>& stamps) {
    std::vector<collision::Shape> boxes;
    for (const Stamp& stamp : stamps) {
      const Look& look = stamp.tile->looks[0];
      boxes.push_back({.bounds = whole_pixels(bounds_of(look.image, stamp.place * look.place))});
    }
    return std::make_shared<collision::Grid>(boxes);
  }

  void add_to_batch(std::size_t place, const Image& image, Vec2 top_left) {
    if (slots_[place] == 0) {
      images_.push_back(image);
      places_.push_back(place);
      slots_[place] = static_cast<std::uint32_t>(images_.size());
    }
    tiles_.push_back({top_left, slots_[place] - 1});
  }

  void flush() {
    if (tiles_.empty()) return;
    canvas_.draw_tiles(images_, tiles_, z_);
    for (const std::size_t place : places_) slots_[place] = 0;
    places_.clear();
    images_.clear();
    tiles_.clear();
  }

  Canvas& canvas_;
  Vec2 outer_origin_;
  Paint paint_;
  float z_;
  std::int64_t frame_;
  Box visible_;
  std::vector<Image> images_;
  std::vector<Tile> tiles_;
  std::vector<std::size_t> places_;   ///< In the palette, of each image.
  std::vector<std::uint32_t> slots_;  ///< For each place: one more than its image's index, or 0.
};

// How far the view is from where layers with parallax lie as they were placed.
Point scroll_of(const Level& level, const Canvas& canvas) {
  const Point half = Point(canvas.image().size()) / (2.0 * canvas.view.zoom);
  const Point middle = Point(canvas.view.origin) + rotated(half, -canvas.view.angle);
  return middle - level.parallax_origin.value_or(half);
}

}  // namespace

void draw_level(Level& level, Canvas& canvas, std::int64_t frame, float z) {
  const Point scroll = scroll_of(level, canvas);
  if (!(canvas.view.zoom > 0 && std::isfinite(scroll.x + scroll.y))) return;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    Layer& layer = level.layers[i];
    const MapLayer settings = level.settings_of(i);
    const Paint paint{.tint = faded(settings.tint, settings.alpha / 255), .blend = layer.blend};
    const Point shift =
        settings.offset + Point{scroll.x * (1 - settings.parallax.x), scroll.y * (1 - settings.parallax.y)};
    if (!settings.visible || paint.tint.alpha() == 0 || !(length(shift) < 1e12)) continue;
    Painter painter(canvas, shift, paint, z + settings.z, frame);
    painter.draw_cells(layer);
    painter.draw_stamps(level, layer);
    painter.draw_picture(layer);
  }
}

}  // namespace kagari::levels
