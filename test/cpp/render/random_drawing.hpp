#pragma once

#include <random>
#include <string>

#include "kagari/render/canvas.hpp"
#include "kagari/render/shader.hpp"

namespace kagari {

/// Seeded draw calls of every kind, and seeded shaders.
class RandomDrawing {
 public:
  explicit RandomDrawing(unsigned seed) : engine_(seed) {}

  /// A canvas with `calls` queued on it, each through `shading` if there is one.
  Canvas canvas(int width, int height, int calls, const std::shared_ptr<const Shading>& shading = nullptr);
  /// Arithmetic, functions, samplers, a branch and a loop, and sometimes a vertex shader or a second pass.
  std::shared_ptr<const Shading> shading();

 private:
  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  float between(float least, float most) {
    return least + (most - least) * static_cast<float>(below(1 << 20)) / (1 << 20);
  }
  Color color() { return {static_cast<std::uint32_t>(engine_())}; }
  Vec2 point(const Canvas& canvas);
  Image image();
  void draw(Canvas& canvas, const Paint& paint);
  ParticleBatch batch(const Canvas& canvas);
  std::string expanded(std::string_view pattern, int depth);

  std::mt19937 engine_;
};

}  // namespace kagari
