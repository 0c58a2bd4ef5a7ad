// Where turned and scaled particles fall on the destination, worked out a vector of them at a time.
#if defined(KAGARI_RENDER_CPU_FOOTPRINTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KAGARI_RENDER_CPU_FOOTPRINTS_INL
#undef KAGARI_RENDER_CPU_FOOTPRINTS_INL
#else
#define KAGARI_RENDER_CPU_FOOTPRINTS_INL
#endif

#include "render/cpu/quad_sampler-inl.hpp"
#include "render/cpu/quad_texture.hpp"

HWY_BEFORE_NAMESPACE();
namespace kagari::cpu::HWY_NAMESPACE::narrow {

/// Texture positions are whole numbers that step from pixel to pixel, so they do not depend on the band or on
/// the width of a vector. A footprint may be larger than its particle, since all else is clear.
struct Footprints {
  static constexpr int capacity = 64;
  static constexpr int widest_gap = 4;
  static constexpr int as_sprite = -1;  ///< In place of a width: too large or thin for these numbers.
  template <typename T>
  using Field = std::array<T, capacity>;

  alignas(64) Field<std::int32_t> left;
  Field<std::int32_t> top;
  Field<std::int32_t> width;  ///< 0 if there is nothing to draw.
  Field<std::int32_t> height;
  Field<std::int32_t> u;  ///< At the top left pixel.
  Field<std::int32_t> v;
  Field<std::int32_t> u_across;
  Field<std::int32_t> v_across;
  Field<std::int32_t> u_down;
  Field<std::int32_t> v_down;
  Field<std::int32_t> first_cell;
  Field<std::int32_t> last_cell;
  Field<std::int32_t> pitch;
  Field<std::int32_t> blue_red;
  Field<std::int32_t> green_alpha;
  Field<std::int32_t> alpha;
  Field<std::int32_t>
      row_gap;  ///< A soft particle is filtered only on the rows that are multiples of 2 or 4.
  /// The ellipse, from the top left pixel: a column `t` of its radii right of the centre is covered for
  /// `chord * sqrt(1 - t * t)` above and below `center_y + t * slant`.
  Field<float> center_x;
  Field<float> center_y;
  Field<float> per_column;
  Field<float> slant;
  Field<float> chord;
  Field<float> lowest;  ///< The `t` where it reaches furthest down.

  /// The box is where two of these cross: all within `thickness` of a line through the centre, measured down.
  struct Slab {
    Field<float> slope;
    Field<float> thickness;
  };
  std::array<Slab, 2> slabs;
};

class Projector {
 public:
  HWY_INLINE Projector(const Band& band, const ParticleBatch& batch, const QuadTexture& texture)
      : band_(band), batch_(batch), texture_(texture) {}

  /// Fills the footprints from `slot` on, for a vector of the selection from `i` on.
  HWY_INLINE void project(const Selection& from, int i, Footprints& out, int slot) const {
    const auto column = [&](const Selection::Field<float>& field)
                            HWY_ATTR { return hn::Load(floats, &field[i]); };
    const auto put = [&](auto& field, auto values)
                         HWY_ATTR { hn::Store(values, hn::DFromV<decltype(values)>(), &field[slot]); };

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
    Floats half_y = hn::Min(radius_y, a * hn::Abs(sin) + b * hn::Abs(cos));

    const Floats u_step = of_level(texture_.ratio_x) / scale_x;
    const Floats v_step = of_level(texture_.ratio_y) / scale_y;
    const Ints tint = hn::Load(ints, &from.tint[i]);
    const Floats gap = row_gap(half_y, sin * u_step, cos * v_step, of_level(texture_.curvature), tint);
    half_y = half_y + (gap - all(1.0F));
    // Positions must not wrap anywhere in the footprint, nor in the vector that ends each row.
    const Floats travel = (half_x + half_y + all(12.0F)) * (hn::Abs(u_step) + hn::Abs(v_step));
    const auto tame = hn::And(hn::And(travel < all(15000.0F), half_x + half_y < all(1000.0F)),
                              hn::Abs(degrees) < all(1e7F));
    const auto bounded = [&](Floats value, int most) HWY_ATTR {
      return hn::Min(hn::Max(hn::IfThenElseZero(tame, value), all(0.0F)), all(static_cast<float>(most)));
    };
    const Floats left = hn::Ceil(bounded(x - half_x, band_.width));
    const Floats first_row = hn::Ceil(bounded(y - half_y, band_.height));
    const Ints top = hn::Max(whole(first_row), all(band_.top));
    const Ints width = whole(bounded(x + half_x + all(1.0F), band_.width)) - whole(left);
    const Ints height = whole(bounded(y + half_y + all(1.0F), band_.bottom)) - top;
    const auto shows = hn::And(height > all(0), hn::ShiftRight<24>(tint) != all(0));
    put(out.left, whole(left));
    put(out.top, top);
    put(out.width,
        hn::IfThenElse(hn::RebindMask(ints, tame), hn::IfThenElseZero(shows, hn::Max(width, all(0))),
                       all(Footprints::as_sprite)));
    put(out.height, height);
    put(out.row_gap, whole(gap));

    const Floats to_x = left - x;
    const Floats to_y = first_row - y;
    const Ints skipped = top - whole(first_row);
    const Ints u_down = fixed(sin * u_step);
    const Ints v_down = fixed(cos * v_step);
    // Half a step more rounds the filter's weights.
    const Floats half_cell = all(0.5F + 1.0F / 512);
    put(out.u, fixed((to_x * cos + to_y * sin) * u_step +
                     of_level(texture_.center_x) * of_level(texture_.ratio_x) + half_cell) +
                   skipped * u_down);
    put(out.v, fixed((to_y * cos - to_x * sin) * v_step +
                     of_level(texture_.center_y) * of_level(texture_.ratio_y) + half_cell) +
                   skipped * v_down);
    put(out.u_across, fixed(cos * u_step));
    put(out.v_across, fixed(hn::Neg(sin) * v_step));
    put(out.u_down, u_down);
    put(out.v_down, v_down);

    const Ints columns = of_level(texture_.columns);
    const Ints rows = of_level(texture_.rows);
    const Ints first_cell = of_level(texture_.first_cell);
    put(out.first_cell,
        batch_.frame.empty() ? first_cell : first_cell + hn::Load(ints, &from.frame[i]) * columns * rows);
    put(out.last_cell, (columns | hn::ShiftLeft<16>(rows)) - all(0x00010001));
    put(out.pitch, hn::ShiftLeft<16>(columns) | all(1));

    const Ints blue_red = tint & all(0x00FF00FF);
    const Ints green = shuffled<0x80808001>(tint);
    put(out.blue_red, texture_.planes == 1 ? blue_red : color_factors(blue_red));
    put(out.green_alpha, texture_.planes == 1 ? green | all(0x00FF0000) : color_factors(green));
    put(out.alpha, alpha_factors(tint));

    if (hn::AllFalse(ints, hn::Or(width > all(lanes), whole(gap) > all(1)))) return;
    const Floats per_column = all(1.0F) / radius_x;
    const Floats grown = bulge * bulge * per_column;
    const Floats slant = (a * a - b * b) * sin * cos * grown;
    put(out.center_x, x - left);
    put(out.center_y, y - hn::ConvertTo(floats, top));
    put(out.per_column, per_column);
    put(out.slant, slant);
    put(out.chord, a * b * grown);
    put(out.lowest, slant / radius_y);
    const auto put_slab = [&](Footprints::Slab& slab, Floats half, Floats rise, Floats run) HWY_ATTR {
      const auto is_steep = hn::Abs(run) < all(0.01F);
      const Floats per_run = hn::IfThenZeroElse(is_steep, all(1.0F) / run);
      put(slab.slope, rise * per_run);
      put(slab.thickness, hn::IfThenElse(is_steep, radius_y, half * hn::Abs(per_run)));
    };
    put_slab(out.slabs[0], a, hn::Neg(cos), sin);
    put_slab(out.slabs[1], b, sin, cos);
  }

 private:
  HWY_INLINE static Ints whole(Floats value) { return hn::ConvertTo(ints, value); }
  HWY_INLINE static Ints fixed(Floats cells) { return hn::NearestInt(cells * all(65536.0F)); }

  // Between rows d texels apart, a straight line is off by at most curvature * max(d / 4, d * d / 8).
  HWY_INLINE static Floats row_gap(Floats half_height, Floats u_down, Floats v_down, Floats curvature,
                                   Ints tint) {
    constexpr float most_levels = 3;
    const Floats texels = hn::Sqrt(u_down * u_down + v_down * v_down);
    const Floats shown = curvature * hn::ConvertTo(floats, hn::ShiftRight<24>(tint) & all(255)) * texels;
    Floats gap = all(1.0F);
    for (const float rows : {2.0F, 4.0F}) {
      const Floats error = shown * hn::Max(all(rows / 4), texels * all(rows * rows / 8));
      gap = hn::IfThenElse(hn::And(error<all(255 * most_levels), half_height> all(3 * rows)), all(rows), gap);
    }
    return gap;
  }

  const Band& band_;
  const ParticleBatch& batch_;
  const QuadTexture& texture_;
};

}  // namespace kagari::cpu::HWY_NAMESPACE::narrow
HWY_AFTER_NAMESPACE();

#endif
