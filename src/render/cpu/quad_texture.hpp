#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/cpu/fold.hpp"
#include "render/cpu/raster.hpp"

namespace kagari::cpu {

/// A soft particle is filtered only on the rows that are multiples of 2, or of this. Bands end on them too.
inline constexpr int widest_row_gap = 4;

/// An image laid out so that one load gets all four texels that the filter mixes. Cell (i, j) of a frame lies
/// between the texels i - 1 and i of the rows j - 1 and j, and the last row and column lie outside. A cell is
/// one word for each plane: those four texels of one channel, less 128.
struct QuadTexture {
  /// Only what varies is stored: alpha; alpha and a grey; or alpha, red, green and blue.
  int planes = 1;
  /// Whether any frame lacks a clear rim, so that each pixel must be tested against its outline.
  bool hard_edges = false;
  Color color = colors::white;  ///< Multiplies the tint.
  Column<std::uint32_t> words;
  /// One for each level, if they all fold.
  std::vector<Fold> folds;

  template <typename T>
  using ByLevel = std::array<T, max_mip_levels>;

  ByLevel<std::int32_t> first_cell{};
  ByLevel<std::int32_t> columns{};  ///< Of cells, in one frame.
  ByLevel<std::int32_t> rows{};
  ByLevel<float> ratio_x{};  ///< Texels for each pixel of the frame.
  ByLevel<float> ratio_y{};

  /// All that can be seen lies both in a box and in an ellipse about one centre, in the pixels of the frame.
  ByLevel<float> center_x{};
  ByLevel<float> center_y{};
  ByLevel<float> half_width{};
  ByLevel<float> half_height{};
  ByLevel<float> bulge{};     ///< The ellipse's axes, over the box's.
  ByLevel<float> center_u{};  ///< The centre, as the sampler counts.
  ByLevel<float> center_v{};
  /// The largest second difference of a channel, in levels for each texel squared. It bounds what is lost by
  /// filtering only some rows.
  ByLevel<float> curvature{};

  /// How far from a point of the frame anything can be seen.
  [[nodiscard]] float reach_from(Vec2 point, int levels) const;
};

/// It has no words if the image is too large.
[[nodiscard]] QuadTexture make_quad_texture(const ParticleBatch& batch);

/// Draws a batch whose blend skips clear pixels, with the linear filter. A particle is within 6 of 255 of
/// what it would be as a sprite.
void splat_particles(const Band& band, const ParticleBatch& batch, const QuadTexture& texture,
                     const Material& material);

}  // namespace kagari::cpu
