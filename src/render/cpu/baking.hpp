#pragma once

#include <deque>

#include "render/cpu/color_use.hpp"
#include "render/cpu/raster.hpp"
#include "render/cpu/shaded_sheet.hpp"

namespace kagari::cpu {

/// A batch with no shader that looks like one that has.
struct BakedBatch {
  ParticleBatch batch;
  Material material;
  Column<float> x;
  Column<float> y;
  Column<Color> colors;
  Column<std::uint16_t> frames;
};

/// Runs a batch's shader on its image, not on every pixel of every particle. Whether and how it does depends
/// on the pass alone, never on earlier ones.
class Baker {
 public:
  /// Null if the shader does not allow it, or it would not pay. The result lasts until `end_pass`.
  const BakedBatch* bake(const ParticleBatch& batch, const Paint& paint, Filters filters);
  void end_pass();

 private:
  bool bake(SheetOrder order, ColorUse use, bool may_step, BakedBatch& baked);
  static bool follow_ramps(const ParticleBatch& batch, const Binding& binding, ColorUse use,
                           BakedBatch& baked);
  bool find_palette(const ParticleBatch& batch, std::uint32_t mask, std::size_t most, BakedBatch& baked);
  bool list_colors(std::uint32_t mask, bool coarse, std::size_t most, BakedBatch& baked);

  ShadedSheets sheets_;
  std::deque<BakedBatch> baked_;
  std::size_t used_ = 0;
  std::vector<Color> palette_;
  std::vector<std::uint16_t> slots_;  ///< A hash table of places in the palette, plus one.
};

}  // namespace kagari::cpu
