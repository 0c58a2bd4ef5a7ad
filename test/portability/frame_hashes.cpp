// Hashes the frames of several scenes, and fails unless each hash is the one pinned in a file:
//
//     frame_hashes test/portability/frame_hashes.txt
//
// Every platform has to pass with the same file. It needs no window, font or test framework, so it can be
// cross-built and copied. After a change that is meant to alter pixels, KAGARI_REPIN=1 rewrites the file.
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <string>

#include "../cpp/render/random_scene.hpp"
#include "kagari/chains/chain.hpp"
#include "kagari/core/error.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/render/shader.hpp"

namespace {

using namespace kagari;
using test::RandomScene;

constexpr int frames = 60;

using Hashes = std::map<std::string, std::uint64_t>;

void add_hash(Hashes& hashes, const std::string& name, const std::function<void(Canvas&, int frame)>& draw) {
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
  if (lit == 0) throw Error(name + " drew nothing");
  hashes[name] = hash;
}

// Each random number has a statement of its own, since compilers evaluate arguments in different orders.
void hash_images(Hashes& hashes) {
  RandomScene scene(1);
  const Image picture = scene.image(37, 23);
  add_hash(hashes, "images", [&](Canvas& canvas, int frame) {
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

void hash_effects(Hashes& hashes) {
  for (const std::string& name : Effect::preset_names()) {
    World world(1);
    Emitter emitter = world.emit(Effect::preset(name), {.at = {75, 55}, .scale = 0.5F});
    add_hash(hashes, "preset/" + name, [&](Canvas& canvas, int frame) {
      emitter.move_to(Point(75, 55) + polar(frame * 6, 20));
      world.step();
      // Haze only bends what is behind it.
      for (int y = 0; name == "heat_haze" && y < canvas.height(); y += 6)
        canvas.draw_line(0, y, canvas.width(), y, colors::white, -1);
      world.draw(canvas);
    });
  }
}

void hash_chains(Hashes& hashes) {
  Chain arm({.at = {75, 55}, .links = 12, .length = 5, .limit = Limit{-30, 30}});
  Chain rope({.at = arm.tip(), .links = 8, .length = 4});
  rope.rope({.floor = 100});
  rope.set_look({.skin = Image{}});
  add_hash(hashes, "chains", [&](Canvas& canvas, int frame) {
    arm.reach(Point(75, 55) + polar(frame * 7, 20 + frame / 2.0));
    rope.update();
    arm.draw(canvas);
    rope.draw(canvas);
  });
}

void hash_shaders(Hashes& hashes) {
  const Shader swirl(R"(
    float4 paint(float2 at : TEXCOORD0) : COLOR0 {
      float angle = atan2(at.y - 0.5, at.x - 0.5) + 9 * length(at - 0.5);
      return float4(sin(angle), pow(at.x, 2.2), frac(exp(3 * at.y) / (at.x + 0.1)), 1);
    }
    technique { pass { PixelShader = compile ps_2_0 paint(); } })");
  const Image picture = RandomScene(1).image(64, 48);
  const auto hash = [&](const char* name, const Shading& shading) {
    add_hash(hashes, name, [&](Canvas& canvas, int frame) {
      canvas.draw(picture, Vec2(polar(frame, 40)), {.shading = std::make_shared<Shading>(shading)});
    });
  };
  hash("shader/hlsl", Shading(swirl));
  hash("shader/glow", Shading(Glow{}));
  hash("shader/blur", Shading(Blur{}));
  hash("shader/ripple", Shading(Ripple{}));
}

Hashes hash_all() {
  Hashes hashes;
  hash_images(hashes);
  hash_effects(hashes);
  hash_chains(hashes);
  hash_shaders(hashes);
  return hashes;
}

Hashes read_hashes(const char* path) {
  std::ifstream file(path);
  if (!file) throw Error(std::string("cannot read ") + path);
  Hashes hashes;
  std::string name;
  for (std::uint64_t hash = 0; file >> name >> std::hex >> hash;) hashes[name] = hash;
  return hashes;
}

void write_hashes(const char* path, const Hashes& hashes) {
  std::ofstream file(path, std::ios::binary);
  for (const auto& [name, hash] : hashes) file << name << ' ' << std::hex << hash << '\n';
}

bool compare(const Hashes& pinned, const Hashes& drawn) {
  for (const auto& [name, hash] : drawn) {
    const auto found = pinned.find(name);
    const bool same = found != pinned.end() && found->second == hash;
    std::cout << (same ? "ok   " : "FAIL ") << name << ' ' << std::hex << hash << '\n';
  }
  for (const auto& [name, hash] : pinned) {
    if (!drawn.contains(name)) std::cout << "FAIL " << name << " is pinned, but was not drawn\n";
  }
  return pinned == drawn;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) throw Error("usage: frame_hashes FILE");
  const char* path = arguments[1];
  const Hashes drawn = hash_all();
  if (std::getenv("KAGARI_REPIN") != nullptr) write_hashes(path, drawn);
  return compare(read_hashes(path), drawn) ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
