#include "render/cpu/workload.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "render/cpu/quad_texture.hpp"

namespace kagari::cpu {
namespace {

// Rough processor cycles.
constexpr float clearing_a_pixel = 0.2F;
constexpr float copying_a_pixel = 0.6F;
constexpr float filtering_a_pixel = 3;
constexpr float starting_a_row = 4;
constexpr float shading_dearness = 20;
constexpr double worth_a_thread = 60'000;

constexpr std::size_t particle_samples = 512;
constexpr std::size_t tile_samples = 64;
// A band of this many pixels stays in one core's cache.
constexpr int cached_pixels = 240'000;

// Also for NaN.
float within(float position, int size) {
  return position > 0 ? std::min(position, static_cast<float>(size)) : 0;
}

Rows merged(Rows a, Rows b) {
  if (a.top == a.bottom) return b;
  return b.top == b.bottom ? a : Rows{std::min(a.top, b.top), std::max(a.bottom, b.bottom)};
}

}  // namespace

void Workload::start(const DrawList& list, int width, int height) {
  width_ = width;
  height_ = height;
  changes_.assign(height + 1, 0);
  changes_[0] = clearing_a_pixel * static_cast<float>(width);
  sample_gap_ = list.particle_count() / particle_samples + 1;
  until_sample_ = sample_gap_ / 2;
}

Rows Workload::add_box(Vec2 low, Vec2 high, float cycles_a_pixel, float copies) {
  const Rows rows{static_cast<int>(within(low.y, height_)), static_cast<int>(within(high.y + 1, height_))};
  const float columns = within(high.x + 1, width_) - within(low.x, width_);
  if (rows.bottom <= rows.top || columns <= 0) return {};
  const float cycles = (starting_a_row + columns * cycles_a_pixel) * copies;
  changes_[rows.top] += cycles;
  changes_[rows.bottom] -= cycles;
  return rows;
}

Rows Workload::add_sprite(const Rect& area, const Affine& transform, float dearness, float copies) {
  const Vec2 across = transform.x_axis * static_cast<float>(area.width);
  const Vec2 down = transform.y_axis * static_cast<float>(area.height);
  const auto corner = [&](const auto& pick) {
    return transform.origin +
           Vec2{pick(across.x, 0.0F) + pick(down.x, 0.0F), pick(across.y, 0.0F) + pick(down.y, 0.0F)};
  };
  const bool upright = transform.x_axis == Vec2{1, 0} && transform.y_axis == Vec2{0, 1};
  return add_box(corner(std::ranges::min), corner(std::ranges::max),
                 (upright ? copying_a_pixel : filtering_a_pixel) * dearness, copies);
}

Rows Workload::add(const DrawList& list, const Command& command) {
  const float dearness = command.paint.shading ? shading_dearness : 1;
  Rows rows;
  switch (command.kind) {
    case Command::Kind::sprite:
      rows = add_sprite(command.image.area(), command.transform, dearness);
      break;
    case Command::Kind::rects:
      for (const Rect& rect : list.rects(command)) {
        const Rect part = intersection(rect, {0, 0, width_, height_});
        const Vec2 corner{static_cast<float>(part.x), static_cast<float>(part.y)};
        rows = merged(rows, add_sprite(part, Affine::translation(corner), dearness));
      }
      break;
    case Command::Kind::triangles:
      for (auto rest = list.vertices(command); !rest.empty(); rest = rest.subspan(3)) {
        const auto [left, right] = std::minmax({rest[0].position.x, rest[1].position.x, rest[2].position.x});
        const auto [top, bottom] = std::minmax({rest[0].position.y, rest[1].position.y, rest[2].position.y});
        rows = merged(rows, add_box({left, top}, {right, bottom}, filtering_a_pixel * dearness / 2));
      }
      break;
    case Command::Kind::tiles: {
      const std::span<const Tile> tiles = list.tiles(command);
      const std::size_t gap = tiles.size() / tile_samples + 1;
      for (std::size_t i = gap / 2; i < tiles.size(); i += gap) {
        add_sprite(list.tile_images(command)[tiles[i].image].area(), Affine::translation(tiles[i].top_left),
                   1, static_cast<float>(gap));
      }
      return {0, height_};
    }
    case Command::Kind::particles: {
      const ParticleBatch& batch = list.batch(command);
      for (; until_sample_ < batch.x.size(); until_sample_ += sample_gap_) {
        const ParticleQuad quad = particle_quad(batch, until_sample_);
        add_sprite(quad.area, quad.transform, dearness, static_cast<float>(sample_gap_));
      }
      until_sample_ -= batch.x.size();
      return {0, height_};
    }
    case Command::Kind::post_process:
      break;
  }
  // A vertex shader can move a command anywhere.
  return command.paint.shading ? Rows{0, height_} : rows;
}

std::span<const Rows> Workload::bands(int threads) {
  std::partial_sum(changes_.begin(), changes_.end(), changes_.begin());
  const double total = std::accumulate(changes_.begin(), changes_.end() - 1, 0.0);
  const int workers = static_cast<int>(std::clamp<double>(total / worth_a_thread, 1, threads));
  const int count = workers * ((width_ * height_ - 1) / (workers * cached_pixels) + 1);

  bands_.clear();
  int top = 0;
  double done = 0;
  for (int y = 1; y <= height_; ++y) {
    done += changes_[y - 1];
    if (y < height_ &&
        (y % widest_row_gap != 0 || done * count < total * static_cast<double>(bands_.size() + 1)))
      continue;
    bands_.push_back({top, y});
    top = y;
  }
  return bands_;
}

}  // namespace kagari::cpu
