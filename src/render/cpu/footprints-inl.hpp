// Where turned and scaled particles fall on the destination, worked out a vector of them at a time.
#if defined(KAGARI_RENDER_CPU_FOOTPRINTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_FOOTPRINTS_INL
#undef KAGARI_RENDER_CPU_FOOTPRINTS_INL
#else
#define KAGARI_RENDER_CPU_FOOTPRINTS_INL
#endif

#include "render/cpu/folded_sampler-inl.hpp"
#include "render/cpu/quad_sampler-inl.hpp"
#include "render/cpu/strips-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

struct Footprints {
  static constexpr int capacity = 64;
  static constexpr int as_sprite = -1;  ///< In place of a count: too large or thin for these numbers.
  using Field = std::array<std::int32_t, capacity>;

  HWY_INLINE explicit Footprints(Color lift) : quad_constants(lift) {}

  QuadConstants quad_constants;
  FoldedSampler::Constants fold_constants;
  Strips strips;

  alignas(64) Field strip_count;
  Field first_strip;
  Field row_gap;
  Field u_across;
  Field v_across;
  Field u_down;
  Field v_down;
  Field first_cell;  ///< Or which fold.
  Field last_cell;
  Field pitch;
  Field blue_red;
  Field green_alpha;
  Field alpha;
};

class Projector {
 public:
  HWY_INLINE Projector(const Band& band, const ParticleBatch& batch, const QuadTexture& texture)
      : band_(band), batch_(batch), texture_(texture) {}

  /// Fills the footprints from `slot` on, for a vector of the selection from `i` on.
  HWY_INLINE void project(const Selection& from, int i, Footprints& out, int slot) const {
    const auto column = [&](const Selection::Field<float>& field)
                            HWY_ATTR { return hn::Load(floats, &field[i]); };
    const auto put = [&](Footprints::Field& field, Ints values)
                         HWY_ATTR { hn::Store(values, ints, &field[slot]); };

    Floats scale_x = batch_.scale_x.empty() ? all(1.0F) : column(from.scale_x);
    const Floats scale_y = (batch_.scale_y.empty() ? scale_x : column(from.scale_y)) *
                           all(batch_.common_scale.y) * all(batch_.zoom);
    scale_x = scale_x * all(batch_.common_scale.x) * all(batch_.zoom);
    const Floats degrees = all(batch_.common_angle) + (batch_.angle.empty() ? all(0.0F) : column(from.angle));
    Floats sin = all(0.0F);
    Floats cos = all(1.0F);
    if (!batch_.angle.empty() || batch_.common_angle != 0) ops::sin_cos(degrees, sin, cos);

    Ints level = all(0);
    Floats largest = hn::Max(hn::Abs(scale_x), hn::Abs(scale_y));
    for (int each = 1; each < batch_.mip_levels; ++each, largest = largest + largest)
      level = level - hn::BitCast(ints, hn::VecFromMask(floats, largest < all(2.0F / 3)));
    const auto of_level = [&](const auto& values) HWY_ATTR {
      const hn::Rebind<std::decay_t<decltype(values[0])>, decltype(floats)> tag;
      if (batch_.mip_levels == 1) return hn::Set(tag, values[0]);
      if constexpr (lanes == max_mip_levels)
        return hn::TableLookupLanes(hn::LoadU(tag, values.data()), hn::IndicesFromVec(tag, level));
      return hn::GatherIndex(tag, values.data(), level);
    };

    const Floats arm_x = (of_level(texture_.center_x) - all(batch_.pivot.x)) * scale_x;
    const Floats arm_y = (of_level(texture_.center_y) - all(batch_.pivot.y)) * scale_y;
    // From here on, pixel centres are whole numbers.
    const Floats x = pivot_along(batch_, column(from.x), &Vec2::x) + (arm_x * cos - arm_y * sin) - all(0.5F);
    const Floats y = pivot_along(batch_, column(from.y), &Vec2::y) + (arm_x * sin + arm_y * cos) - all(0.5F);

    const Floats a = hn::Abs(of_level(texture_.half_width) * scale_x);
    const Floats b = hn::Abs(of_level(texture_.half_height) * scale_y);
    const Floats bulge = of_level(texture_.bulge);
    const auto radius = [&](Floats p, Floats q) HWY_ATTR { return hn::Sqrt(p * p + q * q) * bulge; };
    const Floats radius_y = radius(a * sin, b * cos);
    const Floats radius_x = radius(a * cos, b * sin);
    const Floats half_x = hn::Min(radius_x, a * hn::Abs(cos) + b * hn::Abs(sin));
    const Floats half_y = hn::Min(radius_y, a * hn::Abs(sin) + b * hn::Abs(cos));

    const Floats u_step = of_level(texture_.ratio_x) / scale_x;
    const Floats v_step = of_level(texture_.ratio_y) / scale_y;
    const Ints tint = hn::Load(ints, &from.tint[i]);
    const Ints gap = texture_.folds.empty()
                         ? row_gap(half_y, sin * u_step, cos * v_step, of_level(texture_.curvature), tint)
                         : all(1);
    // Positions must not wrap anywhere in the footprint, nor in the vector that ends each row.
    const Floats travel = (half_x + half_y + all(16.0F)) * (hn::Abs(u_step) + hn::Abs(v_step));
    const auto tame = hn::And(
        hn::And(travel < all(15000.0F), hn::Max(half_x, half_y) < all(Strips::widest_particle / 2.0F)),
        hn::Abs(degrees) < all(1e7F));
    const auto bounded = [&](Floats value, int least, int most) HWY_ATTR {
      return hn::Min(hn::Max(hn::IfThenElseZero(tame, value), all(static_cast<float>(least))),
                     all(static_cast<float>(most)));
    };
    const Floats left = hn::Ceil(bounded(x - half_x, 0, band_.width));
    const Floats top = hn::Ceil(bounded(y - half_y, 0, band_.height + widest_row_gap));
    const Ints width = truncated(bounded(x + half_x + all(1.0F), 0, band_.width)) - truncated(left);
    const Ints bottom = truncated(bounded(y + half_y + all(1.0F), 0, band_.height + widest_row_gap));
    const auto shows = hn::And(bottom > truncated(top), hn::ShiftRight<24>(tint) != all(0));
    const Ints strips =
        hn::IfThenElseZero(hn::And(shows, hn::FirstN(ints, from.count - i)),
                           hn::ShiftRight<lane_bits>(hn::Max(width, all(0)) + all(lanes - 1)));
    put(out.strip_count, hn::IfThenElse(hn::RebindMask(ints, tame), strips, all(Footprints::as_sprite)));
    put(out.first_strip, hn::Iota(ints, 0) + all(out.strips.count));
    put(out.row_gap, gap);

    const auto plane = [&](Floats across, Floats down, Floats center) HWY_ATTR {
      const Ints per_row = fixed(down);
      const Ints at_corner = fixed((left - x) * across + (top - y) * down + center);
      return Plane{at_corner - truncated(top) * per_row, fixed(across), per_row};
    };
    const Plane u = plane(cos * u_step, sin * u_step, of_level(texture_.center_u));
    const Plane v = plane(hn::Neg(sin) * v_step, cos * v_step, of_level(texture_.center_v));
    put(out.u_across, u.across);
    put(out.v_across, v.across);
    put(out.u_down, u.down);
    put(out.v_down, v.down);

    if (texture_.folds.empty()) {
      const Ints columns = of_level(texture_.columns);
      const Ints rows = of_level(texture_.rows);
      const Ints first_cell = of_level(texture_.first_cell);
      put(out.first_cell,
          batch_.frame.empty() ? first_cell : first_cell + hn::Load(ints, &from.frame[i]) * columns * rows);
      put(out.last_cell, (columns | hn::ShiftLeft<16>(rows)) - all(0x00010001));
      put(out.pitch, hn::ShiftLeft<16>(columns) | all(1));
    } else {
      put(out.first_cell, level);
    }

    const Ints blue_red = tint & all(0x00FF00FF);
    const Ints green = shuffled<0x80808001>(tint);
    put(out.blue_red, texture_.planes == 1
                          ? as_ints(lifted(as_shorts(blue_red), out.quad_constants.blue_red_lift))
                          : color_factors(blue_red));
    put(out.green_alpha, texture_.planes == 1
                             ? as_ints(lifted(as_shorts(green), out.quad_constants.green_alpha_lift))
                             : color_factors(green));
    put(out.alpha, alpha_factors(tint));

    Slicer(band_, {truncated(left), strips, truncated(top), bottom, gap}, u, v, out.strips)
        .slice({x, y, a, b, sin, cos, bulge, radius_x, radius_y});
  }

 private:
  HWY_INLINE static Ints fixed(Floats cells) { return hn::NearestInt(cells * all(65536.0F)); }

  // Between rows d texels apart, a straight line is off by at most curvature * max(d / 4, d * d / 8).
  HWY_INLINE static Ints row_gap(Floats half_height, Floats u_down, Floats v_down, Floats curvature,
                                 Ints tint) {
    constexpr float most_levels = 3;
    const Floats texels = hn::Sqrt(u_down * u_down + v_down * v_down);
    const Floats shown = curvature * hn::ConvertTo(floats, hn::ShiftRight<24>(tint) & all(255)) * texels;
    Floats gap = all(1.0F);
    for (const float rows : {2.0F, 4.0F}) {
      const Floats error = shown * hn::Max(all(rows / 4), texels * all(rows * rows / 8));
      gap = hn::IfThenElse(hn::And(error<all(255 * most_levels), half_height> all(2 * rows)), all(rows), gap);
    }
    return truncated(gap);
  }

  const Band& band_;
  const ParticleBatch& batch_;
  const QuadTexture& texture_;
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
