// The quick paths for particles that turn or scale, against drawing each as a sprite.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "kagari/core/parallel.hpp"
#include "kagari/core/random.hpp"
#include "kagari/core/simd.hpp"
#include "kagari/render/canvas.hpp"
#include "render/cpu/particles.hpp"
#include "render/cpu/shape.hpp"

namespace kagari::test {
namespace {

// The tolerances that docs/architecture.md states.
constexpr int splat_tolerance = 6;
constexpr double swarm_tolerance = 8;
constexpr double swarm_light_tolerance = 0.01;

constexpr int width = 96;
constexpr int height = 80;

enum class Look : std::uint8_t { mask, grey, colored };

Image picture(Random& random, int columns, int rows, Look look, bool soft) {
  const auto byte = [&] { return static_cast<int>(random.between(0, 256)); };
  Image image(columns, rows);
  for (int i = 0; i < columns * rows; ++i) {
    const double x = (i % columns + 0.5) / columns * 2 - 1;
    const double y = (std::floor(1.0 * i / columns) + 0.5) / rows * 2 - 1;
    const double hill = std::pow(std::max(1 - x * x - y * y, 0.0), 2);
    const int light = soft ? static_cast<int>(200 + 50 * x) : byte();
    const Color color = look == Look::mask   ? Color::from_rgb(250, 200, 90)
                        : look == Look::grey ? Color::from_rgb(light, light, light)
                                             : Color::from_rgb(light, 255 - light, soft ? 40 : byte());
    image.set_pixel(i % columns, i / columns, color.with_alpha(soft ? static_cast<int>(255 * hill) : byte()));
  }
  return image;
}

struct Swarm {
  std::vector<float> x, y, angle, scale_x, scale_y;
  std::vector<Color> color;
  std::vector<std::uint8_t> alpha;
  std::vector<std::uint16_t> frame;

  Swarm(Random& random, int count, float largest) {
    for (int i = 0; i < count; ++i) {
      x.push_back(random.between(-10, width + 10));
      y.push_back(random.between(-10, height + 10));
      angle.push_back(random.between(-400, 400));
      scale_x.push_back(random.between(0, largest));
      scale_y.push_back(random.between(-largest, largest));
      color.push_back({static_cast<std::uint32_t>(random.bits())});
      alpha.push_back(static_cast<std::uint8_t>(random.bits()));
      frame.push_back(static_cast<std::uint16_t>(random.bits() % 3));
    }
  }

  [[nodiscard]] ParticleBatch batch(const Image& image, int sheet_columns = 1) const {
    ParticleBatch batch{.image = with_clear_border(image, sheet_columns),
                        .sheet_columns = sheet_columns,
                        .x = x,
                        .y = y,
                        .angle = angle,
                        .scale_x = scale_x};
    batch.anchor = batch.pivot =
        Vec2{batch.image.size().x / static_cast<float>(sheet_columns), batch.image.size().y} / 2;
    return batch;
  }
};

ParticleBatch any_batch(Random& random, const Swarm& swarm) {
  const bool tiny = random.unit() < 0.4F;
  const auto side = [&](bool soft) { return static_cast<int>(random.between(1, soft ? 90 : tiny ? 5 : 20)); };
  const bool soft = random.unit() < 0.5F;
  const int frames = !soft && random.unit() < 0.3F ? 2 : 1;
  const int columns = side(soft) * frames;
  const int rows = side(soft);
  const auto look = static_cast<Look>(random.bits() % 3);
  ParticleBatch batch = swarm.batch(picture(random, columns, rows, look, soft), frames);
  if (random.unit() < 0.5F) batch.scale_y = swarm.scale_y;
  if (random.unit() < 0.5F) batch.color = swarm.color;
  if (random.unit() < 0.5F) batch.alpha = swarm.alpha;
  if (random.unit() < 0.3F) batch.angle = {};
  if (random.unit() < 0.3F) batch.pivot += {3, -2};
  if (random.unit() < 0.3F) batch.zoom = 1.3F;
  batch.snap = random.unit() < 0.2F;
  batch.frame = swarm.frame;
  return batch;
}

cpu::Band band_of(Image& image) {
  return {image.edit_row(0), image.pixmap()->stride(), width, height, 0, height, {}};
}

Image drawn(const ParticleBatch& batch, const cpu::Material& material, bool quickly) {
  Image image(width, height, Color::from_argb(200, 20, 60, 30));
  cpu::ParticlePaths paths;
  const cpu::ParticlePath path = paths.choose(batch, material, {});
  EXPECT_EQ(path.masks != nullptr, batch.x.size() >= cpu::MaskAtlas::least_particles);
  EXPECT_TRUE(path.masks != nullptr || path.quads != nullptr);
  cpu::draw_particles(band_of(image), batch, material, quickly ? path : cpu::ParticlePath{});
  return image;
}

std::vector<int> differences(const Image& a, const Image& b) {
  std::vector<int> gaps;
  for (int i = 0; i < width * height; ++i) {
    const Color p = a.pixel(i % width, i / width);
    const Color q = b.pixel(i % width, i / width);
    gaps.push_back(std::max({std::abs(p.alpha() - q.alpha()), std::abs(p.red() - q.red()),
                             std::abs(p.green() - q.green()), std::abs(p.blue() - q.blue())}));
  }
  return gaps;
}

double light_of(const Image& image) {
  double light = 0;
  for (int i = 0; i < width * height; ++i) light += image.pixel(i % width, i / width).red() - 20;
  return light;
}

TEST(Splatting, AParticleIsCloseToItsSprite) {
  int shown = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Swarm swarm(random, 1, seed % 10 == 0 ? 30 : 2.5F);
    const ParticleBatch batch = any_batch(random, swarm);
    const cpu::Material material{.blend = seed % 2 == 0 ? blends::add : blends::alpha};
    const Image expected = drawn(batch, material, false);
    shown += light_of(expected) != 0 ? 1 : 0;
    EXPECT_LE(std::ranges::max(differences(drawn(batch, material, true), expected)), splat_tolerance) << seed;
  }
  EXPECT_GT(shown, 250);
}

Image mirrored_mask(Random& random) {
  const auto side = [&] { return static_cast<int>(random.between(1, random.unit() < 0.3F ? 40 : 9)); };
  const int columns = side();
  const int rows = side();
  const Image corner = picture(random, cpu::Fold::side, cpu::Fold::side, Look::mask, false);
  Image image(columns, rows);
  for (int i = 0; i < columns * rows; ++i) {
    const auto inward = [](int at, int size) { return std::min({at, size - 1 - at, cpu::Fold::side - 1}); };
    image.set_pixel(i % columns, i / columns,
                    corner.pixel(inward(i % columns, columns), inward(i / columns, rows)));
  }
  return image;
}

TEST(Splatting, AFoldedParticleIsCloseToItsSprite) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Swarm swarm(random, 1, seed % 10 == 0 ? 30 : 3);
    ParticleBatch batch = swarm.batch(mirrored_mask(random));
    batch.scale_y = swarm.scale_y;
    batch.color = swarm.color;
    ASSERT_EQ(cpu::make_quad_texture(batch).folds.size(), 1) << seed;
    const cpu::Material material{.blend = seed % 2 == 0 ? blends::add : blends::alpha};
    EXPECT_LE(std::ranges::max(differences(drawn(batch, material, true), drawn(batch, material, false))),
              splat_tolerance)
        << seed;
  }
}

TEST(Splatting, AFoldedSquareIsOpaque) {
  Random random(1);
  Swarm swarm(random, 1, 1);
  swarm.x = swarm.y = {40};
  swarm.scale_x = {1.1F};
  EXPECT_EQ(drawn(swarm.batch(Image(9, 9, colors::white)), {}, true).pixel(40, 40), colors::white);
}

TEST(Splatting, NoPixelDependsOnWhereBandsEndOrOnKnowingThatTheyAreOpaque) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Swarm swarm(random, 21, 1.5F);
    const ParticleBatch batch = seed % 4 == 0 ? swarm.batch(mirrored_mask(random)) : any_batch(random, swarm);
    const cpu::Material material{colors::white.with_alpha(40), seed % 3 == 0 ? blends::alpha : blends::add};
    cpu::ParticlePaths paths;
    const cpu::ParticlePath path = paths.choose(batch, material, {});
    Image whole(width, height, colors::black);
    cpu::draw_particles(band_of(whole), batch, material, path);
    Image in_parts(width, height, colors::black);
    cpu::Band band = band_of(in_parts);
    band.opaque = true;
    for (; band.top < height; band.top = band.bottom) {
      band.bottom = std::min(band.top + static_cast<int>(random.between(1, 20)), height);
      cpu::draw_particles(band, batch, material, path);
    }
    EXPECT_TRUE(same_pixels(in_parts, whole)) << seed;
  }
}

TEST(Splatting, ATurnedSpriteDiffersFromItsShapeOnlyWhereAPixelLiesOnItsEdge) {
  int beyond = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Image sheet = picture(random, 30, 20, static_cast<Look>(seed % 3), false);
    const Command sprite{
        .paint = {.tint = Color::from_argb(220, 255, 200, 255),
                  .blend = seed % 2 == 0 ? blends::add : blends::alpha},
        .image = seed % 4 == 0 ? sheet.view({5, 0, 20, 15}) : sheet,
        .transform = Affine::about({9, 9}, {random.between(0, width), random.between(0, height)},
                                   random.between(1, 89) + 90.0F * static_cast<float>(seed % 4),
                                   {random.between(0.8F, 3), seed % 5 == 0 ? -1.0F : 1.0F})};
    cpu::ParticlePaths paths;
    const cpu::QuadTexture* texture = paths.choose(sprite, {}).quads;
    ASSERT_NE(texture, nullptr) << seed;
    Image splatted(width, height, colors::black);
    Image filled(width, height, colors::black);
    cpu::splat_sprite(band_of(splatted), sprite, *texture);
    cpu::draw_sprite(band_of(filled), *sheet.pixmap(), sprite.image.area(), sprite.transform,
                     cpu::Material::of(sprite.paint));
    beyond += static_cast<int>(
        std::ranges::count_if(differences(splatted, filled), [](int gap) { return gap > splat_tolerance; }));
  }
  EXPECT_LT(beyond, 50);
}

TEST(UprightFill, GivesThePixelsOfTheGeneralFill) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Image image = picture(random, 30, 20, Look::colored, false);
    cpu::Shape shape{.box = {static_cast<int>(seed % 9), 3, 50, 70}};
    shape.left.fill({{0, 0}});
    shape.right.fill({{width, 0}});
    shape.u = {random.between(-5, 30), random.between(-2, 2), 0};
    shape.v = {random.between(-5, 20), 0, random.between(-2, 2)};
    std::array pictures{Image(width, height, colors::blue), Image(width, height, colors::blue)};
    for (Image& each : pictures) {
      cpu::Band band = band_of(each);
      if (seed % 3 == 0) band.filters = {Filter::point, Filter::point};
      cpu::draw_shape(band, shape, *image.pixmap(), {Color::from_argb(200, 255, 99, 200)});
      shape.upright = true;
    }
    EXPECT_TRUE(same_pixels(pictures[0], pictures[1])) << seed;
  }
}

TEST(Splatting, ASwarmIsCloseToItsSprites) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    Swarm swarm(random, cpu::MaskAtlas::least_particles, 1.2F);
    std::ranges::fill(swarm.alpha, 60);
    ParticleBatch batch = swarm.batch(picture(random, 3, 3, Look::mask, seed % 2 == 0));
    batch.alpha = swarm.alpha;
    if (seed % 3 == 1) batch.angle = {};
    if (seed % 3 == 2) batch.scale_x = {};
    const cpu::Material material{.blend = seed < 3 ? blends::add : blends::alpha};
    const Image quick = drawn(batch, material, true);
    const Image expected = drawn(batch, material, false);
    const std::vector<int> gaps = differences(quick, expected);
    EXPECT_NEAR(light_of(quick) / light_of(expected), 1, swarm_light_tolerance) << seed;
    EXPECT_LE(std::accumulate(gaps.begin(), gaps.end(), 0.0) / static_cast<double>(gaps.size()),
              swarm_tolerance)
        << seed;
  }
}

TEST(Splatting, ASlowlyGrowingAndTurningParticleShowsNoSteps) {
  Random random(1);
  Swarm swarm(random, 1, 1);
  swarm.x = swarm.y = {40.3F};
  for (const Image& image : {Image(5, 3, colors::white), picture(random, 40, 40, Look::grey, true)}) {
    Image before;
    for (int frame = 0; frame < 300; ++frame) {
      swarm.scale_x[0] = 0.7F + 0.002F * static_cast<float>(frame);
      swarm.angle[0] = 0.1F * static_cast<float>(frame);
      const Image now = drawn(swarm.batch(image), {}, true);
      if (before) {
        EXPECT_LE(std::ranges::max(differences(now, before)), 5) << frame;
      }
      before = now;
    }
  }
}

TEST(Splatting, ASlowlyGrowingSwarmBrightensWithNoSteps) {
  Random random(2);
  const Swarm swarm(random, cpu::MaskAtlas::least_particles, 1);
  ParticleBatch batch = swarm.batch(Image(2, 2, colors::white));
  batch.scale_x = {};
  double before = 0;
  for (int frame = 0; frame < 12; ++frame) {
    batch.common_scale = Vec2{1, 1} * (0.9F + 0.02F * static_cast<float>(frame));
    const double light = light_of(drawn(batch, {Color::from_argb(40, 128, 0, 0), blends::add}, true));
    if (frame > 0) {
      EXPECT_NEAR(light / before, 1.04, 0.025) << frame;
    }
    before = light;
  }
}

TEST(Splatting, EverySimdTargetAndThreadCountGivesTheSamePixels) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const bool is_swarm = seed % 8 == 0;
    Swarm swarm(random, is_swarm ? cpu::MaskAtlas::least_particles + 3 : 601, is_swarm ? 1 : 1.5F);
    for (const float wild : {std::nanf(""), infinity, -1e30F, 3e9F, 900.0F, 1e-6F, 0.0F}) {
      for (auto* column :
           {&swarm.x, &swarm.y, &swarm.angle, &swarm.scale_y, is_swarm ? &swarm.x : &swarm.scale_x})
        (*column)[random.bits() % 300] = wild;
    }
    const ParticleBatch batch = is_swarm        ? swarm.batch(picture(random, 3, 3, Look::mask, false))
                                : seed % 8 == 1 ? swarm.batch(mirrored_mask(random))
                                                : any_batch(random, swarm);
    const auto rendered = [&] {
      Canvas canvas(width, height);
      canvas.draw_particles(batch, {.tint = colors::white.with_alpha(30),
                                    .blend = seed % 3 == 0 ? blends::add : blends::alpha,
                                    .smooth = true});
      canvas.render(*make_cpu_renderer());
      return canvas.image();
    };
    set_thread_count(1);
    const Image expected = rendered();
    for (const std::string& target : simd_targets()) {
      force_simd_target(target);
      for (const int threads : {1, 7}) {
        set_thread_count(threads);
        EXPECT_TRUE(same_pixels(rendered(), expected)) << seed << " on " << target << " with " << threads;
      }
    }
    force_simd_target("");
  }
}

}  // namespace
}  // namespace kagari::test
