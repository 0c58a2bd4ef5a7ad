#include "levels/overview.hpp"

#include <algorithm>
#include <cmath>

#include "kagari/image/edit.hpp"
#include "levels/level.hpp"
#include "render/resample.hpp"

namespace kagari::levels {
namespace {

constexpr int patch_side = 256;
// Pixels of the canvas, along a tile's longer side. Only specks may stand still, or be inexact with no zoom.
constexpr double largest_tile = 8;
constexpr double largest_speck = 3;

Box patches_in(const Box& area, double side) {
  return {std::floor(area.left / side), std::floor(area.top / side), std::floor(area.right / side),
          std::floor(area.bottom / side)};
}

// A game may paint on the images that it has made a map of.
std::uint64_t revisions_of(const Cells& cells) {
  std::uint64_t sum = 0;
  for (const PlacedTile& tile : cells.palette())
    sum += tile.looks.empty() ? 0 : tile.looks[0].image.pixmap()->revision();
  return sum;
}

}  // namespace

bool Overview::suits(const Cells& cells, float zoom) {
  const double side = std::max(cells.lattice.size.x, cells.lattice.size.y);
  return side * zoom <= (cells.animated() || zoom == 1 ? largest_speck : largest_tile) && zoom <= 1;
}

void Overview::draw(Canvas& canvas, const Cells& cells, const Box& visible, const Paint& paint, float z) {
  double shrinkage = 1;
  while (shrinkage * 2 * canvas.view.zoom <= 1 && shrinkage < 0x1p20) shrinkage *= 2;
  const std::uint64_t revisions = revisions_of(cells);
  if (shrinkage != shrinkage_ || revisions != revisions_) *this = {};
  shrinkage_ = shrinkage;
  revisions_ = revisions;
  ++draws_;

  const Box whole = cells.lattice.bounds();
  const Box& reach = cells.reach();
  const double side = patch_side * shrinkage;
  const Box range = patches_in(
      {std::max(visible.left, whole.left + reach.left), std::max(visible.top, whole.top + reach.top),
       std::min(visible.right, whole.right + reach.right),
       std::min(visible.bottom, whole.bottom + reach.bottom)},
      side);
  std::size_t shown = 0;
  for (double y = range.top; y <= range.bottom; ++y) {
    for (double x = range.left; x <= range.right; ++x, ++shown) {
      const Point corner{x * side, y * side};
      Patch& patch = patches_[{x, y}];
      if (patch.drawn == 0) patch.image = make_patch(cells, corner);
      patch.drawn = draws_;
      canvas.draw(patch.image, Affine::about({}, corner, 0, Point{shrinkage, shrinkage}), paint, z);
    }
  }
  if (patches_.size() > 3 * shown + 16)
    std::erase_if(patches_, [&](const auto& pair) { return pair.second.drawn != draws_; });
}

void Overview::forget(const Cells& cells, int column, int row) {
  if (patches_.empty()) return;
  const Box area = cells.reach().moved(cells.lattice.corner(column, row)).grown(shrinkage_);
  const Box range = patches_in(area, patch_side * shrinkage_);
  std::erase_if(patches_, [&](const auto& pair) {
    const Point place{pair.first[0], pair.first[1]};
    return range.meets(Box::between(place, place));
  });
}

Image Overview::make_patch(const Cells& cells, Point corner) {
  const Box& reach = cells.reach();
  const double side = patch_side * shrinkage_;
  const Box near{corner.x - reach.right, corner.y - reach.bottom, corner.x + side - reach.left,
                 corner.y + side - reach.top};
  // Of many tiles in one pixel, one stands for all.
  const double in_a_pixel = shrinkage_ / std::max(cells.lattice.size.x, cells.lattice.size.y);
  Image patch;
  cells.lattice.each_cell(
      near.grown(shrinkage_), std::max(static_cast<int>(in_a_pixel), 1), [&](int column, int row) {
        const std::size_t place = cells.at(column, row);
        if (cells.palette()[place].looks.empty()) return;
        const Look& look = cells.palette()[place].looks[0];
        const Box box = bounds_of(look.image, look.place).moved(cells.lattice.corner(column, row) - corner);
        if (!box.meets({-shrinkage_, -shrinkage_, side, side})) return;
        if (!patch) patch = Image(patch_side, patch_side);
        const Image& small = thumbnail(cells, place);
        draw_image(patch, static_cast<int>(std::floor(box.left / shrinkage_)),
                   static_cast<int>(std::floor(box.top / shrinkage_)), small, small.bounds());
      });
  return patch;
}

// Its size is rounded up, so that neighbours leave no gap.
const Image& Overview::thumbnail(const Cells& cells, std::size_t place) {
  thumbnails_.resize(cells.palette().size());
  Image& small = thumbnails_[place];
  if (small) return small;
  const Look& look = cells.palette()[place].looks[0];
  const Box box = bounds_of(look.image, look.place);
  const auto pixels = [&](double length) {
    return std::max(static_cast<int>(std::ceil(length / shrinkage_)), 1);
  };
  small = Image(pixels(box.right - box.left), pixels(box.bottom - box.top));
  shrink(look.image, small, true);
  return small;
}

}  // namespace kagari::levels
