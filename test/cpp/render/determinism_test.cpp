#include <gtest/gtest.h>

#include "kagari/core/parallel.hpp"
#include "kagari/core/simd.hpp"
#include "render/cpu/particles.hpp"
#include "render/cpu/stamps.hpp"
#include "render/random_scene.hpp"

namespace kagari::test {
namespace {

Image picture_of(std::uint64_t seed, bool wild) {
  Canvas canvas(RandomScene::width, RandomScene::height);
  RandomScene(seed, wild).draw(canvas);
  canvas.render(*make_cpu_renderer());
  return canvas.image();
}

cpu::Band band_of(Image& image, Filter filter) {
  return {image.edit_row(0), image.pixmap()->stride(), image.width(), image.height(), 10, 90,
          {filter, filter}};
}

void expect_one_picture_everywhere(bool wild) {
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    force_simd_target("");
    set_thread_count(1);
    const Image expected = picture_of(seed, wild);
    for (const std::string& target : simd_targets()) {
      force_simd_target(target);
      ASSERT_EQ(simd_target(), target);
      for (const int threads : {1, 2, 7}) {
        set_thread_count(threads);
        ASSERT_TRUE(same_pixels(picture_of(seed, wild), expected))
            << "seed " << seed << " on " << target << " with " << threads << " threads";
      }
    }
  }
}

TEST(Determinism, EverySimdTargetAndThreadCountGivesTheSamePixels) {
  expect_one_picture_everywhere(false);
  EXPECT_FALSE(same_pixels(picture_of(1, false), picture_of(2, false)));
}

TEST(Determinism, SoDoNumbersThatAreHugeOrNotFinite) { expect_one_picture_everywhere(true); }

TEST(Determinism, StampingGivesThePixelsOfDrawingEachParticleAsASprite) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    RandomScene scene(seed, seed % 3 == 0);
    const ParticleBatch batch = scene.upright_batch(1100);
    const cpu::Material material{scene.coin() ? scene.color() : colors::white,
                                 scene.coin() ? blends::add : blends::alpha};
    const Filter filter = scene.coin() ? Filter::point : Filter::linear;
    Image stamped = scene.image(RandomScene::width, RandomScene::height);
    Image drawn = stamped.copy();
    cpu::StampCache cache;
    const cpu::Stamps* stamps = cache.find(batch, filter);
    ASSERT_NE(stamps, nullptr);

    cpu::stamp_particles(band_of(stamped, filter), batch, *stamps, material);
    cpu::draw_particles(band_of(drawn, filter), batch, material);
    ASSERT_TRUE(same_pixels(stamped, drawn)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace kagari::test
