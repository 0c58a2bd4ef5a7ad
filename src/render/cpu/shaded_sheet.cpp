#include "render/cpu/shaded_sheet.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>

#include "kagari/core/parallel.hpp"
#include "render/cpu/evaluator.hpp"

namespace kagari::cpu {
namespace {

constexpr std::size_t most_bytes = 32 << 20;
constexpr std::uint64_t idle_passes = 64;
constexpr int block = Evaluator::block;
constexpr std::array<unsigned, 4> channel_shifts{16, 8, 0, 24};

/// Runs an order's pixel shader on lanes that are filled in by hand.
class Lanes {
 public:
  explicit Lanes(const SheetOrder& order) : pass_(order.binding.passes()[0]) {
    const hlsl::Stage& stage = pass_.pixel_stage(true);
    for (std::size_t i = 0; i < stage.samplers.size(); ++i) {
      const hlsl::Sampler& sampler = stage.samplers[i];
      const Pixmap& pixmap = order.binding.pixmap(sampler, order.batch.image);
      evaluator_.textures.at(i) = {&sampler,        pixmap.pixels(),
                                   pixmap.width(),  pixmap.height(),
                                   pixmap.stride(), sampler.filters(order.filters).mag == Filter::linear};
    }
    evaluator_.start(stage, order.binding.numbers);
  }

  std::array<float, block> u{};
  std::array<float, block> v{};
  std::array<Color, block> tints{};
  std::array<Color, block + Pixmap::row_slack> results;

  void run(int count) {
    for (const auto& [index, offset] : evaluator_.stage->routine.inputs) {
      float* lanes = &evaluator_.memory[offset];
      if (index == hlsl::at_u || index == hlsl::at_v) std::ranges::copy(index == hlsl::at_u ? u : v, lanes);
      if (index < hlsl::at_red) continue;
      const unsigned shift = channel_shifts.at(index - hlsl::at_red);
      for (int i = 0; i < block; ++i)
        lanes[i] = static_cast<float>(static_cast<int>(tints[i].argb >> shift & 255U)) / 255;
    }
    evaluator_.run(count);
    evaluator_.pack(count, results.data());
  }

  [[nodiscard]] bool is_discarded(int lane) const {
    return pass_.discards && evaluator_.output(hlsl::discard_output, lane) != 0;
  }

  [[nodiscard]] bool is_any_clipped() const {
    int outside = 0;
    for (std::size_t channel = 0; channel < channel_shifts.size(); ++channel) {
      for (int lane = 0; lane < block; ++lane)
        outside |= static_cast<int>(is_clipped(evaluator_.output(channel, lane)));
    }
    return outside != 0;
  }

  [[nodiscard]] std::uint32_t clipped(int lane) const {
    std::uint32_t mask = 0;
    for (std::size_t channel = 0; channel < channel_shifts.size(); ++channel) {
      if (is_clipped(evaluator_.output(channel, lane))) mask |= 255U << channel_shifts[channel];
    }
    return mask;
  }

 private:
  static bool is_clipped(float value) { return std::abs(value - 0.5F) > 0.5F + 1.0F / 255; }

  static Evaluator& of_this_thread() {
    thread_local Evaluator evaluator;
    return evaluator;
  }

  const hlsl::Pass& pass_;
  Evaluator& evaluator_ = of_this_thread();
};

template <typename Use>
void share_out(std::span<Color> colors, const Use& use) {
  constexpr std::size_t share = 1 << 14;
  parallel_for((colors.size() + share - 1) / share, [&](std::size_t task) {
    use(colors.subspan(task * share, std::min(share, colors.size() - task * share)));
  });
}

Rect grown(const Rect& area, int by) {
  return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

// But for its padding, `to` is a whole number of times as large as `from`, which lies `shift` texels into it.
void shade(const SheetOrder& order, Lanes& lanes, const Rect& from, Vec2 shift, Image to,
           ShadedSheet& sheet) {
  const Pixmap& source = *order.batch.image.pixmap();
  const auto coordinate = [&](int start, int i, float moved, int size) {
    const float inside = (static_cast<float>(i) + 0.5F - moved) / static_cast<float>(order.fineness);
    return (static_cast<float>(start) + inside) / static_cast<float>(size);
  };
  // Just the pixels whose centres are covered.
  if (order.steps > 1) {
    const Rect covered{shift.x > 0.5F ? 1 : 0, shift.y > 0.5F ? 1 : 0, from.width, from.height};
    to = to.view(covered);
    shift -= {static_cast<float>(covered.x), static_cast<float>(covered.y)};
  }
  std::array<Color*, block> places{};
  int count = 0;
  const auto flush = [&] {
    lanes.run(count);
    for (int i = 0; i < count; ++i) {
      const Color result = lanes.is_discarded(i) ? lanes.results[i].with_alpha(0) : lanes.results[i];
      *places[i] = order.whiten ? colors::white.with_alpha(result.alpha()) : result;
      sheet.clipped |= lanes.clipped(i);
    }
    count = 0;
  };
  for (int y = 0; y < to.height(); ++y) {
    Color* row = to.edit_row(y);
    const float v = coordinate(from.y, y, shift.y, source.height());
    for (int x = 0; x < to.width(); ++x) {
      lanes.u[count] = coordinate(from.x, x, shift.x, source.width());
      lanes.v[count] = v;
      places[count] = row + x;
      if (++count == block) flush();
    }
  }
  if (count > 0) flush();
}

template <typename Use>
void for_each_rim_pixel(Image frame, const Use& use) {
  for (int y = 0; y < frame.height(); ++y) {
    const int step = y == 0 || y == frame.height() - 1 ? 1 : std::max(frame.width() - 1, 1);
    for (int x = 0; x < frame.width(); x += step) use(frame.edit_row(y)[x]);
  }
}

ShadedSheet make_sheet(const SheetOrder& order) {
  const ParticleBatch& batch = order.batch;
  const int frames = batch.sheet_columns * batch.sheet_rows;
  const int copies = order.copies();
  ParticleBatch layout{.image = Image(static_cast<int>(order.width()), static_cast<int>(order.height())),
                       .sheet_columns = batch.sheet_columns,
                       .sheet_rows = batch.sheet_rows * copies};
  Image atlas = layout.image;
  if (batch.mip_levels > 1) {
    atlas = Image(std::max(atlas.width(), frame_area(layout, frames - 1, 1).right() + 1),
                  frame_area(layout, frames * copies - 1, batch.mip_levels - 1).bottom() + 1);
  }
  ShadedSheet sheet{atlas.view(layout.image.bounds())};
  Lanes lanes(order);
  for (int frame = 0; frame < frames * copies; ++frame) {
    const int copy = frame / frames;
    const int row = copy / order.steps;
    const auto shift = [&](int step) {
      return static_cast<float>(order.rim()) + static_cast<float>(step % order.steps) / pixel_steps;
    };
    lanes.tints.fill(order.palette[row / order.steps]);
    const Rect area = frame_area(layout, frame);
    shade(order, lanes, frame_area(batch, frame % frames), {shift(copy), shift(row)}, atlas.view(area),
          sheet);
    for_each_rim_pixel(atlas.view(area), [&](Color& color) {
      if (order.rim() > 0) color = color.with_alpha(0);
      if (color.alpha() != 0) sheet.has_clear_rims = false;
    });
    for (int level = 1; level < batch.mip_levels; ++level) {
      shade(order, lanes, grown(frame_area(batch, frame % frames, level), 1), {},
            atlas.view(grown(frame_area(layout, frame, level), 1)), sheet);
    }
  }
  // The filter reads one texel past the full-size frames, where mipmaps have left room.
  const Rect full = layout.image.bounds();
  for (int y = 0; y < full.height; ++y) atlas.set_pixel(full.width, y, atlas.pixel(full.width - 1, y));
  for (int x = 0; x <= full.width; ++x) atlas.set_pixel(x, full.height, atlas.pixel(x, full.height - 1));
  return sheet;
}

}  // namespace

long long SheetOrder::width() const {
  return (1LL * frame_area(batch, 0).width * fineness + padding()) * batch.sheet_columns;
}

long long SheetOrder::height() const {
  return (1LL * frame_area(batch, 0).height * fineness + padding()) * batch.sheet_rows * copies();
}

const ShadedSheet* ShadedSheets::find(const SheetOrder& order) {
  const auto add = [&](auto... values) { (key_.push_back(static_cast<std::uint64_t>(values)), ...); };
  const ParticleBatch& batch = order.batch;
  const hlsl::Pass& pass = order.binding.passes()[0];
  const Rect& area = batch.image.area();
  key_.clear();
  add(std::bit_cast<std::uintptr_t>(&pass), area.x, area.y, area.width, area.height, batch.sheet_columns,
      batch.sheet_rows, batch.mip_levels, batch.image.pixmap()->id(), order.filters.mag, order.fineness,
      order.whiten, order.steps);
  for (const hlsl::Sampler& sampler : pass.pixel_stage(true).samplers) {
    const Pixmap& pixmap = order.binding.pixmap(sampler, batch.image);
    add(pixmap.id(), pixmap.revision());
  }
  for (const float number : order.binding.numbers) add(std::bit_cast<std::uint32_t>(number));
  for (const Color color : order.palette) add(color.argb);

  auto found = entries_.find(key_);
  if (found != entries_.end() && found->second.last_used == pass_) return &found->second.sheet;
  if (used_bytes_ > most_bytes) return nullptr;
  if (found == entries_.end()) {
    found = entries_.emplace(key_, Entry{make_sheet(order), order.binding.effect}).first;
    held_bytes_ += found->second.sheet.image.pixmap()->bytes();
  }
  found->second.last_used = pass_;
  used_bytes_ += found->second.sheet.image.pixmap()->bytes();
  return &found->second.sheet;
}

void ShadedSheets::end_pass() {
  const std::uint64_t patience = held_bytes_ > most_bytes / 4 ? 0 : idle_passes;
  std::erase_if(entries_, [&](const auto& pair) {
    if (pass_ - pair.second.last_used <= patience) return false;
    held_bytes_ -= pair.second.sheet.image.pixmap()->bytes();
    return true;
  });
  used_bytes_ = 0;
  ++pass_;
}

void recolor(const SheetOrder& order, std::span<Color> colors) {
  const Image& image = order.batch.image;
  share_out(colors, [&](std::span<Color> some) {
    Lanes lanes(order);
    lanes.u.fill((static_cast<float>(image.area().x) + 0.5F) / static_cast<float>(image.pixmap()->width()));
    lanes.v.fill((static_cast<float>(image.area().y) + 0.5F) / static_cast<float>(image.pixmap()->height()));
    for (std::size_t first = 0; first < some.size(); first += block) {
      const auto count = static_cast<int>(std::min<std::size_t>(block, some.size() - first));
      std::copy_n(&some[first], count, lanes.tints.begin());
      lanes.run(count);
      for (int i = 0; i < block; ++i)
        lanes.results[i] = {(lanes.results[i].argb & 0xFFFFFFU) | (lanes.tints[i].argb & 0xFF000000U)};
      std::copy_n(lanes.results.begin(), count, &some[first]);
    }
  });
}

std::optional<Color> retint(const Binding& binding, std::span<Color> colors) {
  static const ParticleBatch probe = [] {
    Image black_and_white(2, 1, colors::black);
    black_and_white.set_pixel(1, 0, colors::white);
    return ParticleBatch{.image = black_and_white};
  }();
  // Half of the lanes shade black, and the others white.
  constexpr int half = block / 2;
  const auto run = [&](Lanes& lanes, std::span<const Color> tints) {
    std::fill(std::ranges::copy(tints, lanes.tints.begin()).out, lanes.tints.begin() + half, tints[0]);
    std::copy_n(lanes.tints.begin(), half, lanes.tints.begin() + half);
    std::fill(std::fill_n(lanes.u.begin(), half, 0.25F), lanes.u.end(), 0.75F);
    lanes.run(block);
  };
  const SheetOrder order{probe, binding};
  Lanes first(order);
  run(first, colors.first(1));
  const Color lift = first.results[0].with_alpha(0);

  std::atomic<bool> fits = true;
  share_out(colors, [&](std::span<Color> rest) {
    Lanes lanes(order);
    for (std::size_t count = 0; !rest.empty() && fits; rest = rest.subspan(count)) {
      count = std::min<std::size_t>(half, rest.size());
      run(lanes, rest.first(count));
      std::uint32_t faults = 0;
      for (int i = 0; i < half; ++i) {
        const std::uint32_t light = lanes.results[half + i].argb;
        const std::uint32_t tint = light - lift.argb;
        const std::uint32_t borrows = (light ^ lift.argb ^ tint) & 0x01010100U;
        faults |= borrows | ((lanes.results[i].argb ^ lift.argb) & 0xFFFFFFU);
        lanes.results[i] = {tint};
      }
      if (faults != 0 || lanes.is_any_clipped()) fits = false;
      std::copy_n(lanes.results.begin(), count, rest.begin());
    }
  });
  return fits ? std::optional(lift) : std::nullopt;
}

}  // namespace kagari::cpu
