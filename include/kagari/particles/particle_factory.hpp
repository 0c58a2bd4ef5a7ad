#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "kagari/image/image.hpp"

namespace kagari {

class Canvas;

/// Simple particles that move, fade and vanish. They are worked out in doubles, so that they land on the same
/// pixels as sprites moved by the same sums. Units are pixels, frames and degrees clockwise from +x.
struct ParticleFactory {
  /// Each particle takes `intercept + rand * r`, for its own r in [0, 1).
  struct Range {
    double intercept = 0;
    double rand = 0;
  };

  // Particles keep these from their birth.

  Range x{};  ///< Of the image's top-left corner.
  Range y{};
  Range angle{};
  Range speed{};
  Range rotation{};  ///< About the image's middle.
  Range spin{};
  double alpha = 255;  ///< Past 255 it wraps.
  /// Falls by one each frame, and the particles vanish when it is exactly 0.
  std::optional<double> lifespan{};

  // They read these at each update and draw.

  double d_alpha = 0;  ///< Added to alpha each frame, until that reaches 0.
  double gravity = 0;
  double friction = 0;  ///< The share of speed lost each frame, from 0 to 1.
  Image image{};        ///< With none, nothing is drawn.
  /// Drawn on in place of the canvas that `draw` is given. It must outlive its use here.
  Canvas* target = nullptr;
};

/// The particles of any number of factories, in the order of their birth. An impossible value throws an
/// InvalidArgument, and changes nothing.
class FactoryParticles {
 public:
  static constexpr std::size_t max_particles = std::size_t{1} << 24U;
  static constexpr std::size_t max_bursts = std::size_t{1} << 20U;

  explicit FactoryParticles(std::uint64_t seed = 0);
  /// `random` gives numbers in [0, 1). It is called for each particle's angle and speed, and then for each of
  /// x, y, rotation and spin whose `rand` is not 0.
  explicit FactoryParticles(std::function<double()> random);
  ~FactoryParticles();
  FactoryParticles(const FactoryParticles&) = delete;
  FactoryParticles& operator=(const FactoryParticles&) = delete;

  /// The particles share `factory` until they vanish.
  void generate(const std::shared_ptr<const ParticleFactory>& factory, std::size_t count);
  /// Moves them by one frame.
  void update();
  /// Queues them at z 0 and at whole pixels, oldest first.
  void draw(Canvas& canvas) const;
  /// Frees those that have vanished.
  void clean();
  void clear();
  /// Those that are alive.
  [[nodiscard]] std::size_t count() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kagari
