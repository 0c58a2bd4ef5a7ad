// A vector as a tile of pixels, four wide and as tall as it fits. Small shapes fill tiles better than rows.
#if defined(KAGARI_RENDER_CPU_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_TILE_INL
#undef KAGARI_RENDER_CPU_TILE_INL
#else
#define KAGARI_RENDER_CPU_TILE_INL
#endif

#include "render/cpu/blend-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE {

inline constexpr int tile_width = 4;
inline constexpr int tile_height = lanes / tile_width;

/// Fills a vector with runs of `Run` pixels. Run i starts at `start(i)`.
template <int Run, int First = 0, typename Tag, typename Start>
HWY_INLINE hn::Vec<Tag> load_runs(Tag tag, const Start& start) {
  constexpr int runs = static_cast<int>(hn::MaxLanes(Tag())) / Run;
  if constexpr (runs == 1) {
    return hn::LoadU(tag, &start(First)->argb);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_runs<Run, First + runs / 2>(half, start),
                       load_runs<Run, First>(half, start));
  }
}

/// Stores the first `Rows` rows of a tile, the last of them first.
template <int Rows, int First = 0, typename Tag, typename Start>
HWY_INLINE void store_tile(hn::Vec<Tag> pixels, Tag tag, const Start& start) {
  constexpr int rows = static_cast<int>(hn::MaxLanes(Tag())) / tile_width;
  if constexpr (First < Rows && rows == 1) {
    hn::StoreU(pixels, tag, &start(First)->argb);
  } else if constexpr (First < Rows) {
    const hn::Half<Tag> half;
    store_tile<Rows, First + rows / 2>(hn::UpperHalf(half, pixels), half, start);
    store_tile<Rows, First>(hn::LowerHalf(half, pixels), half, start);
  }
}

}  // namespace kagari::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
