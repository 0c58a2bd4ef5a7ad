#pragma once

#include <optional>
#include <span>

#include "collision/rim.hpp"
#include "kagari/collision/terrain.hpp"

namespace kagari::collision {

/// A piece of some solid, where it lies.
struct Block {
  const Convex* shape = nullptr;
  Point offset;
  std::size_t solid = 0;
  Part part;
  bool one_way = false;
};

/// Where a sweep ends.
struct Stop {
  double distance = 0;
  Point position;
  Face face;
  Block block;
};

/// One shape among solids.
struct Probe {
  std::span<const Solid> solids;
  const Convex* shape;
  bool meets_one_way = true;
  double least_top = usual_top;

  /// At a corner that it could pass on either side, it takes the face that is not like `left`.
  [[nodiscard]] std::optional<Stop> sweep(const Ray& ray, Point left = {}) const;
  /// The piece that it is deepest in, if that is by more than `least`.
  [[nodiscard]] std::optional<std::pair<Block, Overlap>> deepest(Point at, double least = touching) const;
  /// With `keep_inside`, it would rather go far than fall out of a map, and never goes through a wall of one
  /// that it
  /// is not in. The maps must then come first among the solids.
  [[nodiscard]] std::optional<Overlap> way_out(Point at, double within, bool keep_inside = false) const;
  /// Its point is the middle of where the two touch.
  [[nodiscard]] Impact impact(const Block& block, Point at, Point normal) const;
  [[nodiscard]] Rim rim(const Block& block) const { return {*block.shape, block.offset, *shape}; }

  /// Calls `visit(block)` for each whose bounds meet the area.
  template <class Visit>
  void each_block(const Area& area, const Visit& visit) const {
    for (std::size_t index = 0; index < solids.size(); ++index) {
      const Solid& solid = solids[index];
      if (solid.shape != nullptr && solid.shape->bounds().meets(area))
        visit(Block{solid.shape, {}, index, {}, solid.one_way});
      if (solid.terrain == nullptr) continue;
      solid.terrain->each_piece(area, [&](const Piece& piece, Point offset, const Part& part) {
        visit(Block{&piece.shape, offset, index, part, solid.one_way || piece.one_way});
      });
    }
  }
};

}  // namespace kagari::collision
