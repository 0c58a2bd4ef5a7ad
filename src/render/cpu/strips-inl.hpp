// Cuts turned and scaled particles into strips, a vector of particles at a time.
#if defined(KAGARI_RENDER_CPU_STRIPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_STRIPS_INL
#undef KAGARI_RENDER_CPU_STRIPS_INL
#else
#define KAGARI_RENDER_CPU_STRIPS_INL
#endif

#include "render/cpu/selection-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

/// Parts of particles that are one vector wide. Those of one particle lie `lanes` apart. A strip may be
/// larger than its part, since all else is clear.
struct Strips {
  static constexpr int widest_particle = 1000;
  static constexpr int most_of_a_vector = (widest_particle / lanes + 2) * lanes;
  using Field = std::array<std::int32_t, 512 + most_of_a_vector>;

  alignas(64) Field place;  ///< The first pixel in the destination.
  Field rows;               ///< A multiple of the particle's row gap, and so is the first.
  Field u;                  ///< At the first pixel.
  Field v;
  int count;

  [[nodiscard]] bool has_room() const { return count + most_of_a_vector <= static_cast<int>(place.size()); }
};

/// A whole number that steps from pixel to pixel, so that it does not depend on the band or on the width of a
/// vector.
struct Plane {
  Ints at_origin;  ///< At column `left` of row 0. It may have wrapped.
  Ints across;
  Ints down;
};

/// All that particles cover lies both in an ellipse and in a turned box.
struct Outline {
  Floats x;  ///< The centre, where pixel centres are whole numbers.
  Floats y;
  Floats a;  ///< Half of each side of the box.
  Floats b;
  Floats sin;
  Floats cos;
  Floats bulge;  ///< The ellipse's axes, over the box's.
  Floats radius_x;
  Floats radius_y;
};

/// The pixels round particles, which may reach above and below the band.
struct Box {
  Ints left;
  Ints columns;  ///< In strips.
  Ints top;
  Ints bottom;
  Ints row_gap;
};

class Slicer {
 public:
  HWY_INLINE Slicer(const Band& band, const Box& box, const Plane& u, const Plane& v, Strips& out)
      : box_(box),
        u_(u),
        v_(v),
        stride_(all(band.stride)),
        // A soft particle also spreads toward the filtered rows above and below it.
        spread_(hn::Min(box.row_gap - all(1), all(1))),
        multiple_(hn::Neg(box.row_gap)),
        band_top_(all(band.top) & multiple_),
        band_bottom_((all(band.bottom - 1) & multiple_) + box.row_gap),
        out_(out) {}

  HWY_INLINE void slice(const Outline& outline) {
    if (hn::AllTrue(ints, box_.columns < all(2))) return add(box_.top, box_.bottom);

    // A column `t` of the ellipse's radii right of the centre is covered for `chord * sqrt(1 - t * t)` above
    // and below `t * slant`.
    const auto& [x, y, a, b, sin, cos, bulge, radius_x, radius_y] = outline;
    const Floats per_column = all(1.0F) / radius_x;
    const Floats grown = bulge * bulge * per_column;
    const Floats slant = (a * a - b * b) * sin * cos * grown;
    const Floats chord = a * b * grown;
    const Floats lowest = slant / radius_y;
    const Slab first_slab = slab(a, hn::Neg(cos), sin, radius_y);
    const Slab second_slab = slab(b, sin, cos, radius_y);
    const Floats box_top = hn::ConvertTo(floats, box_.top);
    const Floats box_bottom = hn::ConvertTo(floats, box_.bottom);

    const Ints columns = box_.columns;
    for (int k = 0; !hn::AllFalse(ints, all(k) < columns); ++k) {
      const Floats left = hn::ConvertTo(floats, box_.left) - x;
      const Floats right = left + all(lanes - 1.0F);
      // How far down the strip is covered. Turned over, the outline is the same.
      const auto reach = [&](Floats from, Floats to) HWY_ATTR {
        const Floats t = hn::Min(hn::Max(lowest, from * per_column), to * per_column);
        const Floats round = t * slant + hn::Sqrt(hn::Max(all(1.0F) - t * t, all(0.0F))) * chord;
        const auto below = [&](const Slab& each) HWY_ATTR {
          return hn::Max(from * each.slope, to * each.slope) + each.thickness;
        };
        return hn::Min(round, hn::Min(below(first_slab), below(second_slab))) + all(0.02F);
      };
      const auto row_after = [&](Floats position) HWY_ATTR {
        return truncated(hn::Floor(hn::Min(hn::Max(position + all(1.0F), box_top), box_bottom)));
      };
      add(row_after(y - reach(hn::Neg(right), hn::Neg(left))), row_after(y + reach(left, right)));
    }
  }

 private:
  /// All within `thickness` of a line through the centre, measured down. The box is where two cross.
  struct Slab {
    Floats slope;
    Floats thickness;
  };

  HWY_INLINE static Slab slab(Floats half, Floats rise, Floats run, Floats whole_height) {
    const auto is_steep = hn::Abs(run) < all(0.01F);
    const Floats per_run = hn::IfThenZeroElse(is_steep, all(1.0F) / run);
    return {rise * per_run, hn::IfThenElse(is_steep, whole_height, half * hn::Abs(per_run))};
  }

  HWY_INLINE void add(Ints top, Ints bottom) {
    const Ints first = hn::Max((top - spread_) & multiple_, band_top_);
    const Ints end = hn::Min(((bottom - all(1)) & multiple_) + box_.row_gap, band_bottom_);
    const auto put = [&](Strips::Field& field, Ints values)
                         HWY_ATTR { hn::Store(values, ints, &field[out_.count]); };
    put(out_.place, first * stride_ + box_.left);
    put(out_.rows, end - first);
    put(out_.u, u_.at_origin + first * u_.down);
    put(out_.v, v_.at_origin + first * v_.down);
    out_.count += lanes;
    box_.left = box_.left + all(lanes);
    u_.at_origin = u_.at_origin + hn::ShiftLeft<lane_bits>(u_.across);
    v_.at_origin = v_.at_origin + hn::ShiftLeft<lane_bits>(v_.across);
  }

  Box box_;
  Plane u_;
  Plane v_;
  Ints stride_;
  Ints spread_;
  Ints multiple_;
  Ints band_top_;
  Ints band_bottom_;
  Strips& out_;
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
