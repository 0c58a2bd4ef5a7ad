// Prints a hash of the frames of each of several scenes. Every platform has to print the same lines.
// It needs no window, font or file, so it can be cross-built: see docs/install.md.
#include <cinttypes>
#include <cstdio>
#include <functional>

#include "../cpp/render/random_scene.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/simd.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/render/shader.hpp"

namespace {

using namespace kagari;
using test::RandomScene;

constexpr int frames = 60;

void print_hash(const std::string& name, const std::function<void(Canvas&, int frame)>& draw) {
  Canvas canvas(RandomScene::width, RandomScene::height);
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a, a pixel at a time.
  int lit = 0;
  for (int frame = 0; frame < frames; ++frame) {
    draw(canvas, frame);
    canvas.render();
    for (int i = 0; i < canvas.width() * canvas.height(); ++i) {
      const Color pixel = canvas.image().pixel(i % canvas.width(), i / canvas.width());
      hash = (hash ^ pixel.argb) * 0x100000001B3;
      lit += pixel != colors::black ? 1 : 0;
    }
  }
  std::printf("%-20s %016" PRIx64 " %8d pixels lit\n", name.c_str(), hash, lit);
}

// Each random number has a statement of its own, since compilers evaluate arguments in different orders.
void hash_images() {
  RandomScene scene(1);
  const Image picture = scene.image(37, 23);
  print_hash("images", [&](Canvas& canvas, int frame) {
    canvas.filters.min = canvas.filters.mag = frame % 2 == 0 ? Filter::linear : Filter::point;
    for (int i = 0; i < 10; ++i) {
      const Vec2 place = scene.point();
      const float angle = scene.number(0, 360);
      const Vec2 scale{scene.number(-3, 3), scene.number(-3, 3)};
      const std::array corners{scene.point(), scene.point(), scene.point(), scene.point()};
      canvas.draw(picture, Affine::about({}, place, angle, scale), scene.paint());
      canvas.draw_morph(picture, corners, 2, 2, scene.paint());
      canvas.draw(picture, place, scene.paint());
    }
  });
}

void hash_effects() {
  for (const std::string& name : Effect::preset_names()) {
    World world(1);
    Emitter emitter = world.emit(Effect::preset(name), {.at = {75, 55}, .scale = 0.5F});
    print_hash(name, [&](Canvas& canvas, int frame) {
      emitter.move_to(Point(75, 55) + polar(frame * 6, 20));
      world.step();
      world.draw(canvas);
    });
  }
}

void hash_chains() {
  Chain arm({.at = {75, 55}, .links = 12, .length = 5, .limit = Limit{-30, 30}});
  Chain rope({.at = arm.tip(), .links = 8, .length = 4});
  rope.rope({});
  print_hash("chains", [&](Canvas& canvas, int frame) {
    arm.reach(Point(75, 55) + polar(frame * 7, 20 + frame / 2.0));
    rope.update();
    arm.draw(canvas);
    rope.draw(canvas);
  });
}

void hash_shaders() {
  const Shader swirl(R"(
    float4 paint(float2 at : TEXCOORD0) : COLOR0 {
      float angle = atan2(at.y - 0.5, at.x - 0.5) + 9 * length(at - 0.5);
      return float4(sin(angle), pow(at.x, 2.2), frac(exp(3 * at.y) / (at.x + 0.1)), 1);
    }
    technique { pass { PixelShader = compile ps_2_0 paint(); } })");
  const Image picture = RandomScene(1).image(64, 48);
  const auto hash = [&](const char* name, const Shading& shading) {
    print_hash(name, [&](Canvas& canvas, int frame) {
      canvas.draw(picture, Vec2(polar(frame, 40)), {.shading = std::make_shared<Shading>(shading)});
    });
  };
  hash("shader", Shading(swirl));
  hash("shader: glow", Shading(Glow{}));
  hash("shader: blur", Shading(Blur{}));
  hash("shader: ripple", Shading(Ripple{}));
}

}  // namespace

int main() {
  std::fprintf(stderr, "SIMD: %s\n", simd_target().c_str());
  hash_images();
  hash_effects();
  hash_chains();
  hash_shaders();
}
