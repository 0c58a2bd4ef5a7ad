#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "kagari/core/random.hpp"
#include "kagari/render/canvas.hpp"

namespace kagari::test {

/// Seeded things to draw on a canvas of `width` by `height`, some of them over its edges.
class RandomScene {
 public:
  static constexpr int width = 150;
  static constexpr int height = 110;

  struct Columns {
    std::vector<float> x, y, angle, scale;
    std::vector<Color> color;
    std::vector<std::uint8_t> alpha;
    std::vector<std::uint16_t> frame;
  };

  /// A wild scene also has numbers that are huge, tiny or not finite.
  explicit RandomScene(std::uint64_t seed, bool wild = false) : random_(seed), wild_(wild) {}

  std::shared_ptr<const Shading> shading;  ///< Of every Paint.
  int most_particles = 600;                ///< In a batch of `draw`.

  int below(int limit) { return static_cast<int>(random_.bits() % limit); }
  bool coin() { return below(2) == 0; }
  Color color() { return {static_cast<std::uint32_t>(random_.bits())}; }
  Vec2 point() { return {number(-20, width + 20), number(-20, height + 20)}; }

  float number(float low, float high) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array extremes{
        0.0F, 1e-30F, 1e-6F, 4e4F, 3e8F, 1e30F, Limits::infinity(), Limits::quiet_NaN()};
    if (wild_ && below(5) == 0) return extremes.at(below(extremes.size())) * (coin() ? 1.0F : -1.0F);
    return random_.between(low, high);
  }

  Image image(int columns, int rows) {
    Image result(columns, rows);
    for (int i = 0; i < columns * rows; ++i) result.set_pixel(i % columns, i / columns, color());
    return result;
  }

  Paint paint() {
    const auto factor = [&] { return static_cast<BlendFactor>(below(10)); };
    const std::array choices{blends::alpha, blends::add, blends::none, Blend{factor(), factor()}};
    return {.tint = coin() ? color() : colors::white,
            .blend = choices.at(below(4)),
            .silhouette = below(8) == 0,
            .shading = shading};
  }

  /// Particles that neither turn nor scale.
  ParticleBatch upright_batch(int count) {
    const auto columns = std::make_shared<Columns>();
    for (int i = 0; i < count; ++i) {
      const Vec2 place = point();
      columns->x.push_back(place.x);
      columns->y.push_back(place.y);
      columns->angle.push_back(number(0, 360));
      columns->scale.push_back(number(-2, 2));
      columns->color.push_back(color());
      columns->alpha.push_back(static_cast<std::uint8_t>(below(256)));
      columns->frame.push_back(static_cast<std::uint16_t>(below(3)));
    }
    const int largest = coin() ? 4 : 20;
    ParticleBatch batch{.sheet_columns = 1 + below(2), .snap = coin(), .x = columns->x, .y = columns->y};
    batch.image = image((1 + below(largest)) * batch.sheet_columns, 1 + below(largest));
    batch.anchor = {number(0, 3), number(0, 3)};
    if (coin()) batch.offset = {number(-5, 5), number(-5, 5)};
    if (coin()) batch.color = columns->color;
    if (coin()) batch.alpha = columns->alpha;
    if (coin()) batch.frame = columns->frame;
    batch.owner = columns;
    return batch;
  }

  /// Commands of every kind.
  void draw(Canvas& canvas, int rounds = 8) {
    canvas.background = color();
    canvas.filters = {coin() ? Filter::point : Filter::linear, coin() ? Filter::point : Filter::linear};
    for (int round = 0; round < rounds; ++round) {
      const Image picture = image(1 + below(40), 1 + below(40));
      const Affine turned = Affine::about({}, point(), number(0, 360), {number(-3, 3), number(-3, 3)});
      const Vec2 whole{static_cast<float>(below(width) - 20), static_cast<float>(below(height) - 20)};
      const std::array corners{vertex(), vertex(), vertex()};
      const ParticleBatch batch = any_batch();
      const std::array paints{paint(), paint(), paint(), paint()};
      canvas.draw(picture, whole, paints[0]);
      canvas.draw(picture, turned, paints[1], number(-1, 1));
      canvas.draw_triangles(picture, corners, paints[2], number(-1, 1));
      canvas.draw_particles(batch, paints[3]);
      canvas.draw_tiles(std::array{picture, batch.image}, std::array{Tile{whole, 1}, Tile{point(), 0}});
      canvas.draw_circle_fill(round * 20, round * 15, 12, color());
    }
  }

 private:
  Vertex vertex() { return {point(), {number(0, 40), number(0, 40)}, color()}; }

  ParticleBatch any_batch() {
    ParticleBatch batch = upright_batch(1 + below(most_particles));
    const auto& columns = *static_cast<const Columns*>(batch.owner.get());
    if (below(4) == 0) batch.angle = columns.angle;
    if (below(4) == 0) batch.scale_x = columns.scale;
    if (below(8) == 0) batch.scale_y = columns.scale;
    if (coin()) batch.pivot = batch.anchor;
    return batch;
  }

  Random random_;
  bool wild_;
};

}  // namespace kagari::test
