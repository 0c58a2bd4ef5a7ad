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

/// One particle's strips, each from the top down.
class Splat {
 public:
  HWY_INLINE Splat(const Band& band, const Footprints& each, int i)
      : strips_(each.strips),
        first_(each.first_strip[i]),
        end_(first_ + each.strip_count[i] * lanes),
        pixels_(band.pixels),
        stride_(band.stride),
        u_across_(hn::Iota(ints, 0) * all(each.u_across[i])),
        v_across_(hn::Iota(ints, 0) * all(each.v_across[i])),
        u_down_(all(each.u_down[i])),
        v_down_(all(each.v_down[i])) {}

  template <Mix How, typename Sampler>
  HWY_INLINE void every_row(const Sampler& sampler) const {
    each_strip([&](Color* row, int rows, Ints u, Ints v) HWY_ATTR {
      typename Sampler::Places places;
      Walker<Sampler> walker(sampler, u, v, places);
      for (; rows > 0; --rows, row += stride_) blend<How>(walker.next(u_down_, v_down_), row);
    });
  }

  /// Filters every `Gap`th row, and mixes those between. Only rows that `in_band` allows are drawn.
  template <Mix How, int Gap, typename Sampler, typename InBand>
  HWY_INLINE void some_rows(const Sampler& sample, const InBand& in_band) const {
    const Ints u_step = hn::ShiftLeft<Gap / 2>(u_down_);
    const Ints v_step = hn::ShiftLeft<Gap / 2>(v_down_);
    each_strip([&](Color* row, int rows, Ints u, Ints v) HWY_ATTR {
      const auto put = [&](const Fragment& fragment) HWY_ATTR {
        if (in_band(row)) blend<How>(fragment, row);
        row += stride_;
      };
      typename Sampler::Places places;
      Walker<Sampler> walker(sample, u, v, places);
      for (Fragment upper = walker.next(u_step, v_step); rows > 0; rows -= Gap) {
        const Fragment lower = walker.next(u_step, v_step);
        const Fragment middle = Sampler::midway(upper, lower);
        put(upper);
        if constexpr (Gap == 4) put(Sampler::midway(upper, middle));
        put(middle);
        if constexpr (Gap == 4) put(Sampler::midway(middle, lower));
        upper = lower;
      }
    });
  }

  template <Mix How>
  HWY_INLINE void pairs_of_rows(const FoldedSampler& sample, Shorts blue_red, Shorts green_alpha,
                                Color* spare_row) const {
    each_strip([&](Color* row, int rows, Ints u, Ints v) HWY_ATTR {
      for (; rows > 0; rows -= 2, row += 2 * stride_) {
        const Ints next_u = u + u_down_;
        const Ints next_v = v + v_down_;
        const auto [upper, lower] = sample(u, v, next_u, next_v);
        blend<How>({blue_red, green_alpha, upper}, row);
        blend<How>({blue_red, green_alpha, lower}, rows > 1 ? row + stride_ : spare_row);
        u = next_u + u_down_;
        v = next_v + v_down_;
      }
    });
  }

 private:
  template <typename Draw>
  HWY_INLINE void each_strip(const Draw& draw) const {
    for (int k = first_; k < end_; k += lanes)
      draw(pixels_ + strips_.place[k], strips_.rows[k], all(strips_.u[k]) + u_across_,
           all(strips_.v[k]) + v_across_);
  }

  const Strips& strips_;
  int first_;
  int end_;
  Color* pixels_;
  std::ptrdiff_t stride_;
  Ints u_across_;
  Ints v_across_;
  Ints u_down_;
  Ints v_down_;
};

/// These draw footprints from `i` on, as far as one that must be a sprite, and return where they stopped.
template <int Planes, bool HardEdges, Mix How>
HWY_NOINLINE HWY_FLATTEN int splat_quads(const Band& shared_band, const Footprints& each, int i, int end,
                                         const QuadTexture& texture) {
  const Band band = shared_band;  // A copy, which the stores below cannot change.
  const std::uint32_t* const cells = texture.words.data();
  const bool ends_on_filtered_rows = band.top % widest_row_gap == 0 && band.bottom % widest_row_gap == 0;
  for (; i < end && each.strip_count[i] != Footprints::as_sprite; ++i) {
    const QuadSampler<Planes, HardEdges> sample{
        each.quad_constants,    cells + std::ptrdiff_t{Planes} * each.first_cell[i],
        all(each.last_cell[i]), all(each.pitch[i]),
        all(each.blue_red[i]),  all(each.green_alpha[i]),
        all(each.alpha[i])};
    const Splat splat(band, each, i);
    const auto softly = [&](const auto& in_band) HWY_ATTR {
      each.row_gap[i] == 2 ? splat.some_rows<How, 2>(sample, in_band)
                           : splat.some_rows<How, 4>(sample, in_band);
    };
    if (HardEdges || each.row_gap[i] == 1) {
      splat.every_row<How>(sample);
    } else if (ends_on_filtered_rows) {
      softly([](const Color* /*row*/) { return true; });
    } else {
      softly([&](const Color* row) { return row >= band.row(band.top) && row < band.row(band.bottom); });
    }
  }
  return i;
}

template <Mix How>
HWY_NOINLINE HWY_FLATTEN int splat_folds(const Band& shared_band, const Footprints& each, int i, int end,
                                         const QuadTexture& texture) {
  const Band band = shared_band;
  const Fold* const folds = texture.folds.data();
  std::array<Color, lanes> spare_row{};
  for (; i < end && each.strip_count[i] != Footprints::as_sprite; ++i) {
    const FoldedSampler sample(each.fold_constants, folds[each.first_cell[i]], each.alpha[i]);
    Splat(band, each, i)
        .pairs_of_rows<How>(sample, as_shorts(all(each.blue_red[i])), as_shorts(all(each.green_alpha[i])),
                            spare_row.data());
  }
  return i;
}

template <bool HardEdges, Mix How>
auto splat_for(int planes) {
  return planes == 1   ? splat_quads<1, HardEdges, How>
         : planes == 2 ? splat_quads<2, HardEdges, How>
                       : splat_quads<4, HardEdges, How>;
}

auto splat_for(const Band& band, const QuadTexture& texture, Blend blend) {
  return with_mix(band, blend, [&](auto how) {
    if (!texture.folds.empty()) return splat_folds<how>;
    return texture.hard_edges ? splat_for<true, how>(texture.planes) : splat_for<false, how>(texture.planes);
  });
}

/// Says how many it had room for.
HWY_NOINLINE HWY_FLATTEN int project(const Projector& projector, const Selection& selection, int first,
                                     Footprints& out) {
  const int most = std::min(Footprints::capacity, selection.count - first);
  int slot = 0;
  for (out.strips.count = 0; slot < most && out.strips.has_room(); slot += lanes)
    projector.project(selection, first + slot, out, slot);
  return std::min(slot, most);
}

}  // namespace narrow

HWY_FLATTEN void splat_batch(const Band& band, const ParticleBatch& batch, const QuadTexture& texture,
                             const Material& material) {
  const auto splat = narrow::splat_for(band, texture, material.blend);
  const Selector selector(band, batch, multiplied(material.tint, texture.color),
                          texture.reach_from(batch.pivot, batch.mip_levels), widest_row_gap);
  const narrow::Projector projector(band, batch, texture);
  Selection selection;
  narrow::Footprints footprints(material.lift);
  for (std::size_t first = 0; first < batch.x.size(); first += Selection::capacity) {
    selector.select(first, selection, true);
    for (int start = 0, count = 0; start < selection.count; start += count) {
      count = narrow::project(projector, selection, start, footprints);
      for (int i = 0; (i = splat(band, footprints, i, count, texture)) < count; ++i)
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
