// The fast path for particles that turn or scale. Each is filtered afresh, so nothing about it moves in
// steps.
#include "core/highway.hpp"

#include <algorithm>

#include "render/cpu/particles.hpp"
#include "render/cpu/quad_texture.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/splatting.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/footprints-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {
namespace narrow {

/// Covers one footprint with strips that are a vector wide, each from the top down.
template <int Planes, bool HardEdges, bool Adds>
class Splat {
 public:
  HWY_INLINE Splat(const Band& band, const Footprints& each, int i, const std::uint32_t* cells)
      : each_(each),
        i_(i),
        sample_{cells + std::ptrdiff_t{Planes} * each.first_cell[i],
                all(each.last_cell[i]),
                all(each.pitch[i]),
                all(each.blue_red[i]),
                all(each.green_alpha[i]),
                all(each.alpha[i])},
        stride_(band.stride),
        corner_(band.pixels + each.top[i] * stride_ + each.left[i]),
        u_down_(all(each.u_down[i])),
        v_down_(all(each.v_down[i])) {}

  HWY_INLINE void cover_narrow() const {
    every_row(corner_, each_.height[i_], at(0, 0, each_.u, each_.u_across, each_.u_down),
              at(0, 0, each_.v, each_.v_across, each_.v_down));
  }

  /// Each strip takes only the rows where it meets both the ellipse and the box.
  HWY_INLINE void cover_wide() const {
    const int gap = each_.row_gap[i_];
    for (int x = 0; x < each_.width[i_];) {
      const Floats left =
          hn::ConvertTo(floats, hn::Iota(ints, 0) * all(lanes) + all(x)) - all(each_.center_x[i_]);
      const Floats first = left * all(each_.per_column[i_]);
      const Floats right = left + all(lanes - 1.0F);
      const Floats last = right * all(each_.per_column[i_]);
      const auto edge = [&](float side) HWY_ATTR {
        const Floats t = hn::Min(hn::Max(all(side * each_.lowest[i_]), first), last);
        const Floats half = hn::Sqrt(hn::Max(all(1.0F) - t * t, all(0.0F))) * all(each_.chord[i_]);
        Floats reach = t * all(side * each_.slant[i_]) + half;
        for (const Footprints::Slab& slab : each_.slabs) {
          const Floats slope = all(side * slab.slope[i_]);
          reach = hn::Min(reach, hn::Max(left * slope, right * slope) + all(slab.thickness[i_]));
        }
        const Floats y = all(each_.center_y[i_]) + (reach + all(static_cast<float>(gap) - 0.98F)) * all(side);
        return hn::Min(hn::ConvertTo(ints, hn::Max(y + all(1.0F), all(0.0F))), all(each_.height[i_]));
      };
      alignas(32) std::array<std::int32_t, lanes> tops;
      alignas(32) std::array<std::int32_t, lanes> bottoms;
      hn::Store(edge(-1), ints, tops.data());
      hn::Store(edge(1), ints, bottoms.data());
      for (int k = 0; k < lanes && x < each_.width[i_]; ++k, x += lanes) {
        if (HardEdges || gap == 1) {
          strip<1>(x, tops[k], bottoms[k]);
        } else if (gap == 2) {
          strip<2>(x, tops[k], bottoms[k]);
        } else {
          strip<4>(x, tops[k], bottoms[k]);
        }
      }
    }
  }

 private:
  using Field = Footprints::Field<std::int32_t>;

  HWY_INLINE Ints at(int x, int y, const Field& start, const Field& across, const Field& down) const {
    return all(start[i_] + x * across[i_] + y * down[i_]) + hn::Iota(ints, 0) * all(across[i_]);
  }

  HWY_INLINE void every_row(Color* row, int rows, Ints u, Ints v) const {
    for (; rows > 0; --rows, row += stride_, u = u + u_down_, v = v + v_down_)
      blend<Adds>(sample_(u, v), row);
  }

  template <int Gap>
  HWY_INLINE void strip(int x, int top, int bottom) const {
    int y = top - (each_.top[i_] + top) % Gap;
    Ints u = at(x, y, each_.u, each_.u_across, each_.u_down);
    Ints v = at(x, y, each_.v, each_.v_across, each_.v_down);
    if constexpr (Gap == 1) return every_row(corner_ + y * stride_ + x, bottom - top, u, v);

    const Ints u_step = u_down_ * all(Gap);
    const Ints v_step = v_down_ * all(Gap);
    for (Fragment upper = sample_(u, v); y < bottom; y += Gap) {
      u = u + u_step;
      v = v + v_step;
      const Fragment lower = sample_(u, v);
      const Fragment middle = sample_.midway(upper, lower);
      const auto rows = [&](bool all_inside) HWY_ATTR {
        const auto put = [&](int row, const Fragment& fragment) HWY_ATTR {
          if (all_inside || (row >= top && row < bottom)) blend<Adds>(fragment, corner_ + row * stride_ + x);
        };
        put(y, upper);
        put(y + Gap / 2, middle);
        if constexpr (Gap == 4) {
          put(y + 1, sample_.midway(upper, middle));
          put(y + 3, sample_.midway(middle, lower));
        }
      };
      HWY_LIKELY(y >= top && y + Gap <= bottom) ? rows(true) : rows(false);
      upper = lower;
    }
  }

  const Footprints& each_;
  int i_;
  QuadSampler<Planes, HardEdges> sample_;
  std::ptrdiff_t stride_;
  Color* corner_;
  Ints u_down_;
  Ints v_down_;
};

/// Draws footprints from `i` on, as far as one that must be a sprite. Returns where it stopped.
template <int Planes, bool HardEdges, bool Adds>
HWY_NOINLINE int splat(const Band& shared_band, const Footprints& each, int i, int end,
                       const std::uint32_t* cells) {
  const Band band = shared_band;  // A copy, which the stores below cannot change.
  for (; i < end && each.width[i] != Footprints::as_sprite; ++i) {
    if (each.width[i] == 0) continue;
    const Splat<Planes, HardEdges, Adds> one(band, each, i, cells);
    each.width[i] <= lanes&& each.row_gap[i] == 1 ? one.cover_narrow() : one.cover_wide();
  }
  return i;
}

template <bool HardEdges, bool Adds>
auto splat_for(int planes) {
  return planes == 1   ? splat<1, HardEdges, Adds>
         : planes == 2 ? splat<2, HardEdges, Adds>
                       : splat<4, HardEdges, Adds>;
}

template <bool Adds>
auto splat_for(const QuadTexture& texture) {
  if (texture.inline_texels) return splat<inline_plane, false, Adds>;
  return texture.hard_edges ? splat_for<true, Adds>(texture.planes) : splat_for<false, Adds>(texture.planes);
}

HWY_NOINLINE void project(const Projector& projector, const Selection& selection, int first, int count,
                          Footprints& out) {
  for (int slot = 0; slot < count; slot += lanes) projector.project(selection, first + slot, out, slot);
}

}  // namespace narrow

void splat_batch(const Band& band, const ParticleBatch& batch, const QuadTexture& texture,
                 const Material& material) {
  const auto splat =
      material.blend == blends::add ? narrow::splat_for<true>(texture) : narrow::splat_for<false>(texture);
  const Selector selector(band, batch, multiplied(material.tint, texture.color),
                          texture.reach_from(batch.pivot, batch.mip_levels), narrow::Footprints::widest_gap);
  const narrow::Projector projector(band, batch, texture);
  const std::uint32_t* const cells =
      texture.inline_texels ? texture.inline_texels->data() : texture.words.data();
  Selection selection;
  narrow::Footprints footprints;
  for (std::size_t first = 0; first < batch.x.size(); first += Selection::capacity) {
    selector.select(first, selection, true);
    for (int start = 0; start < selection.count; start += narrow::Footprints::capacity) {
      const int count = std::min(narrow::Footprints::capacity, selection.count - start);
      narrow::project(projector, selection, start, count, footprints);
      for (int i = 0; (i = splat(band, footprints, i, count, cells)) < count; ++i)
        draw_particle(band, batch, first + selection.index[start + i], material);
    }
  }
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kagari::cpu {

HWY_EXPORT(splat_batch);

void splat_particles(const Band& band, const ParticleBatch& batch, const QuadTexture& texture,
                     const Material& material) {
  HWY_DYNAMIC_DISPATCH(splat_batch)(band, batch, texture, material);
}

}  // namespace kagari::cpu
#endif
