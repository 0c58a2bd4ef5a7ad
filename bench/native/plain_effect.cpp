// Times an Effect that only moves and fades, beside a loop that can do nothing else. Both use one thread.
#include <cstdint>
#include <cstdio>
#include <vector>

#include "kagari/particles/world.hpp"
#include "kagari/render/canvas.hpp"
#include "timing.hpp"

namespace {

using namespace kagari;  // NOLINT(google-build-using-namespace)

constexpr std::size_t count = 30'000;
constexpr int frames = 400;

class BareLoop {
 public:
  void step() {
    for (std::size_t i = 0; i < count; ++i) x_[i] += speed_x_[i];
    for (std::size_t i = 0; i < count; ++i) y_[i] += speed_y_[i];
    ++now_;
    const float* born = born_.data();
    const float* life = life_.data();
    std::uint8_t* alpha = alpha_.data();
    const float now = now_;
    for (std::size_t i = 0; i < count; ++i)
      alpha[i] = static_cast<std::uint8_t>(255 - 255 * (now - born[i]) / life[i]);
  }
  [[nodiscard]] bool has_moved() const { return x_.back() == frames && y_.back() == frames; }
  [[nodiscard]] int alpha() const { return alpha_.back(); }

 private:
  static std::vector<float> column(float value) { return std::vector(count, value); }

  std::vector<float> x_ = column(0), y_ = column(0), speed_x_ = column(1), speed_y_ = column(1);
  std::vector<float> born_ = column(0), life_ = column(2 * frames);
  std::vector<std::uint8_t> alpha_ = std::vector<std::uint8_t>(count);
  float now_ = 0;
};

}  // namespace

int main() {
  World world;
  Canvas canvas(640, 480);
  world.burst(Effect({.life = 2 * frames, .alpha = {{0, 255}, {1, 0}}}), count, {});
  BareLoop bare;
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int frame = 0; frame < frames; ++frame) {
    canvas.drop_queue();
    ours.push_back(bench::milliseconds([&] {
      world.step();
      world.draw(canvas);
    }));
    theirs.push_back(bench::milliseconds([&] { bare.step(); }));
  }
  const ParticleBatch& batch = canvas.queue().batch(canvas.queue()[0]);
  const bool agree =
      bare.has_moved() && batch.x.size() == count && std::abs(batch.alpha.back() - bare.alpha()) <= 1;
  std::printf("{\"effect\": %f, \"bare\": %f, \"agree\": %s, \"commands\": %zu, \"bytes\": %f}\n",
              bench::median(ours), bench::median(theirs), agree ? "true" : "false", canvas.queue().size(),
              static_cast<double>(world.bytes()) / count);
}
