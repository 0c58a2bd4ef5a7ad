// A shader that is a ramp from black to white needs only new tints. With any other, each channel of a
// particle's colour goes one of three ways. If it only multiplies the result, it stays a tint. On an image of
// one colour, it is shaded for each particle. Otherwise it picks a copy of the image.
#include "render/cpu/baking.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/cpu/stamps.hpp"

namespace kagari::cpu {
namespace {

constexpr std::uint32_t alpha_mask = 0xFF000000;
constexpr std::uint32_t color_mask = 0x00FFFFFF;
constexpr std::size_t fewest_particles = 16;
constexpr std::size_t most_colors = 1024;
constexpr std::size_t most_exact_colors = 16;
constexpr double most_texels = 400'000;
constexpr int longest_side = 8000;
constexpr double pixels_for_a_texel = 4;  // Making a texel costs about as much as shading so many pixels.

template <typename Test>
bool all_pixels(const Image& image, const Test& test) {
  for (int y = 0; y < image.height(); ++y) {
    if (!std::all_of(image.row(y), image.row(y) + image.width(), test)) return false;
  }
  return true;
}

bool has_one_color(const Image& image) {
  return all_pixels(
      image, [first = image.row(0)->argb](Color color) { return ((color.argb ^ first) & color_mask) == 0; });
}

bool is_grey(const Image& image) {
  return all_pixels(image, [](Color color) { return ((color.argb ^ color.argb >> 8U) & 0xFFFFU) == 0; });
}

// Of some of the particles, which is enough to go by.
float largest_scale(const ParticleBatch& batch) {
  float largest = 0;
  for (std::size_t i = 0; i < batch.x.size(); i += batch.x.size() / 256 + 1) {
    const Vec2 scale = particle_scale(batch, i) * batch.zoom;
    largest = std::max({largest, std::abs(scale.x), std::abs(scale.y)});
  }
  return std::min(largest, 1000.0F);
}

// At least two texels to a pixel. It is odd so that the image's own texels are among them.
int fineness_for(float scale) { return std::max(3, static_cast<int>(std::ceil(2 * scale)) | 1); }

// How many copies of the image both fit and pay.
std::size_t copies_allowed(SheetOrder order, float scale) {
  order.palette = std::span(&colors::white, 1);
  const Rect frame = frame_area(order.batch, 0);
  const double pixels =
      static_cast<double>(order.batch.x.size()) * (frame.width * scale + 1) * (frame.height * scale + 1);
  const auto width = static_cast<double>(order.width() + 2LL * order.batch.sheet_columns);
  const auto height = static_cast<double>(order.height() + 2LL * order.batch.sheet_rows);
  if (width > longest_side) return 0;
  const double by_texels = std::min(most_texels, pixels / pixels_for_a_texel) / (width * height);
  return std::min(most_colors, static_cast<std::size_t>(std::min(by_texels, longest_side / height)));
}

// Red, green and blue go to the nearest multiple of 8, or to 255.
Color rounded(Color color) {
  const std::uint32_t eighths = ((color.argb >> 2U & 0x3F3F3FU) + 0x010101U) >> 1U & 0x3F3F3FU;
  return {(color.argb & alpha_mask) | (eighths * 8 - (eighths >> 5U & 0x010101U))};
}

// Makes whole colours of the column and the tint, with the alpha column too unless that can stay.
void gather_colors(const ParticleBatch& batch, bool with_alpha, Color tint, Column<Color>& colors) {
  if (batch.color.empty()) {
    colors.assign(with_alpha && !batch.alpha.empty() ? batch.x.size() : 1, tint);
  } else {
    colors.assign(batch.color.begin(), batch.color.end());
    if (tint != colors::white) {
      for (Color& color : colors) color = multiplied(tint, color);
    }
  }
  for (std::size_t i = 0; with_alpha && i < batch.alpha.size(); ++i)
    colors[i] = colors[i].with_alpha((colors[i].alpha() * batch.alpha[i] + 127) / 255);
}

void use_sheet(const SheetOrder& order, const ShadedSheet& sheet, ParticleBatch& batch) {
  batch.image = sheet.image;
  batch.sheet_rows *= order.copies();
  if (order.fineness == 1) return;
  const auto fineness = static_cast<float>(order.fineness);
  const Vec2 pivot = batch.pivot * fineness + Vec2{1, 1};
  batch.offset += (batch.pivot - pivot) * batch.zoom;
  batch.pivot = pivot;
  batch.common_scale = batch.common_scale / fineness;
}

// Moves each particle to a whole pixel, and gives it the copy for the rest of the way.
void use_steps(const SheetOrder& order, BakedBatch& baked) {
  static_assert(pixel_steps == 8);
  const ParticleBatch& batch = order.batch;
  const auto eighths = [&](float corner, float offset) {
    constexpr float far = 1 << 18;
    constexpr float rounder = 0x1.8p23F;  // A sum with this keeps no fraction.
    const float place = (batch.snap ? std::trunc(corner) : corner) + offset;
    return static_cast<int>(((std::abs(place) < far ? place : far) * pixel_steps + rounder) - rounder);
  };
  const int frames = batch.sheet_columns * batch.sheet_rows;
  const std::span<const std::uint16_t> chosen = baked.batch.frame;
  const int last = frames * static_cast<int>(order.palette.size()) - 1;
  baked.x.resize(batch.x.size());
  baked.y.resize(batch.x.size());
  baked.frames.resize(batch.x.size());
  for (std::size_t i = 0; i < batch.x.size(); ++i) {
    const int x = eighths(batch.x[i] - batch.anchor.x, batch.offset.x);
    const int y = eighths(batch.y[i] - batch.anchor.y, batch.offset.y);
    const int frame = chosen.empty() ? 0 : std::min<int>(chosen[i], last);
    const int in_copy = frames == 1 ? 0 : frame % frames;
    baked.x[i] = static_cast<float>(x >> 3);
    baked.y[i] = static_cast<float>(y >> 3);
    baked.frames[i] =
        static_cast<std::uint16_t>((frame - in_copy) * 64 + ((y & 7) * 8 + (x & 7)) * frames + in_copy);
  }
  baked.batch.x = baked.x;
  baked.batch.y = baked.y;
  baked.batch.frame = baked.frames;
  baked.batch.anchor = baked.batch.offset = {};
  baked.batch.snap = true;
}

}  // namespace

// Sets the palette, and each particle's place in it as its frame.
bool Baker::list_colors(std::uint32_t mask, bool coarse, std::size_t most, BakedBatch& baked) {
  const std::size_t size = std::bit_ceil(8 * most);
  const int shift = 32 - std::countr_zero(size);
  palette_.clear();
  slots_.assign(size, 0);
  baked.frames.resize(baked.colors.size());
  for (std::size_t i = 0; i < baked.colors.size(); ++i) {
    const Color key{(coarse ? rounded(baked.colors[i]) : baked.colors[i]).argb | ~mask};
    std::size_t slot = key.argb * 0x9E3779B1U >> shift;
    while (slots_[slot] != 0 && palette_[slots_[slot] - 1] != key) slot = (slot + 1) & (size - 1);
    if (slots_[slot] == 0) {
      if (palette_.size() == most) return false;
      palette_.push_back(key);
      slots_[slot] = static_cast<std::uint16_t>(palette_.size());
    }
    baked.frames[i] = slots_[slot] - 1;
  }
  return true;
}

// Among many colours, near ones share a copy. The palette is sorted, so that it seldom changes.
bool Baker::find_palette(const ParticleBatch& batch, std::uint32_t mask, std::size_t most,
                         BakedBatch& baked) {
  if (most == 0) return false;
  if (!list_colors(mask, false, std::min(most, most_exact_colors), baked) &&
      !list_colors(mask, true, most, baked))
    return false;

  std::array<Color, most_colors> unsorted;
  std::ranges::copy(palette_, unsorted.begin());
  std::ranges::sort(palette_, {}, &Color::argb);
  const int frames = batch.sheet_columns * batch.sheet_rows;
  std::array<std::uint16_t, most_colors> first_frames;
  for (std::size_t i = 0; i < palette_.size(); ++i) {
    const auto place =
        std::ranges::lower_bound(palette_, unsorted[i].argb, {}, &Color::argb) - palette_.begin();
    first_frames[i] = static_cast<std::uint16_t>(place * frames);
  }
  if (palette_.size() == 1) return true;
  for (std::size_t i = 0; i < baked.frames.size(); ++i) {
    const int frame = batch.frame.empty() ? 0 : std::min<int>(batch.frame[i], frames - 1);
    baked.frames[i] = static_cast<std::uint16_t>(first_frames[baked.frames[i]] + frame);
  }
  return true;
}

bool Baker::bake(SheetOrder order, ColorUse use, bool may_step, BakedBatch& baked) {
  const ParticleBatch& batch = order.batch;
  const bool keeps_alpha = (use.multiplied & alpha_mask) != 0;
  order.whiten = use.only_recolors && (use.read & ~use.multiplied & color_mask) != 0 &&
                 !batch.color.empty() && has_one_color(batch.image);
  const std::uint32_t kept = use.multiplied | (order.whiten ? color_mask : 0);
  const bool is_linear = use.alpha_is_linear && (use.color_is_linear || order.whiten);
  order.steps = may_step && !is_linear ? pixel_steps : 1;
  const bool blends_texels = !lies_on_pixels(batch) && order.steps == 1;
  const float scale = largest_scale(batch);
  order.fineness = is_linear || !blends_texels ? 1 : fineness_for(scale);
  if (order.fineness > 1 && batch.mip_levels > 1) return false;

  const bool is_plain = kept == (alpha_mask | color_mask) && !order.whiten;
  const std::size_t most =
      std::min<std::size_t>(copies_allowed(order, scale),
                            65535 / (batch.sheet_columns * batch.sheet_rows) / (order.steps * order.steps));
  if (most == 0) return false;
  if (!is_plain) gather_colors(batch, !keeps_alpha, baked.material.tint, baked.colors);
  palette_.assign(1, colors::white);
  if ((use.read & ~kept) != 0 && !find_palette(batch, use.read & ~kept, most, baked)) return false;
  order.palette = palette_;
  const ShadedSheet* sheet = sheets_.find(order);
  if (sheet == nullptr) return false;

  // What is clipped is neither linear nor proportional, and frames with no rim would show their neighbours.
  const std::uint32_t clipped = sheet->clipped & (order.whiten ? alpha_mask : ~0U);
  if ((clipped & use.multiplied) != 0) {
    use.multiplied &= ~clipped;
    return bake(order, use, may_step, baked);
  }
  if (order.fineness == 1 && blends_texels &&
      (clipped != 0 || (palette_.size() > 1 && !sheet->has_clear_rims))) {
    use.alpha_is_linear = false;
    return bake(order, use, may_step, baked);
  }

  baked.batch = batch;
  use_sheet(order, *sheet, baked.batch);
  if (palette_.size() > 1) baked.batch.frame = baked.frames;
  if (order.steps > 1) use_steps(order, baked);
  if (is_plain) return true;
  if (order.whiten) recolor(order, baked.colors);
  for (Color& color : baked.colors) color.argb |= ~kept;
  const bool is_shared = baked.colors.size() == 1;
  baked.material.tint = is_shared ? baked.colors[0] : colors::white;
  baked.batch.color = is_shared ? std::span<const Color>() : baked.colors;
  if (!keeps_alpha) baked.batch.alpha = {};
  return true;
}

bool Baker::follow_ramps(const ParticleBatch& batch, const Binding& binding, ColorUse use,
                         BakedBatch& baked) {
  // With no colours, or an image of one, a sheet is as simple and draws more quickly.
  if (!use.is_a_ramp_of_grey || batch.color.empty() || (use.read & ~use.multiplied & color_mask) == 0 ||
      has_one_color(batch.image) || !(use.is_a_ramp_of_each_channel || is_grey(batch.image))) {
    return false;
  }
  gather_colors(batch, true, baked.material.tint, baked.colors);
  const std::optional<Color> lift = retint(binding, baked.colors);
  if (!lift) return false;
  baked.batch = batch;
  baked.batch.color = baked.colors;
  baked.batch.alpha = {};
  baked.material = {.blend = baked.material.blend, .lift = *lift};
  return true;
}

const BakedBatch* Baker::bake(const ParticleBatch& batch, const Paint& paint, Filters filters) {
  const Binding& binding = Binding::of(*paint.shading);
  if (batch.x.size() < fewest_particles || binding.passes().size() != 1) return nullptr;
  const Material material{paint.tint, binding.passes()[0].blend(paint.blend)};
  const std::optional<ColorUse> use = color_use(binding.passes()[0], filters);
  if (!use || !material.skips_clear()) return nullptr;
  if (used_ == baked_.size()) baked_.emplace_back();
  baked_[used_].material = material;
  const auto bakes = [&](bool may_step) {
    return bake({batch, binding, filters}, *use, may_step, baked_[used_]);
  };
  const bool may_step = is_upright(batch) && !lies_on_pixels(batch) && batch.mip_levels == 1;
  const bool is_baked =
      follow_ramps(batch, binding, *use, baked_[used_]) || (may_step && bakes(true)) || bakes(false);
  return is_baked ? &baked_[used_++] : nullptr;
}

void Baker::end_pass() {
  for (std::size_t i = 0; i < used_; ++i) baked_[i].batch = {};
  used_ = 0;
  sheets_.end_pass();
}

}  // namespace kagari::cpu
