#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kagari/render/canvas.hpp"

namespace kagari::particles {

/// The pictures, off the screen, through which layers act on what is behind them: one of light, which
/// multiplies it, and some of the thickness of glass, whose slopes bend it. They stay on the device.
class Maps {
 public:
  /// Each takes a copy of the whole canvas, so layers at further depths share the nearest.
  static constexpr std::size_t max_lenses = 4;

  struct Lens {
    Canvas* under;
    float z;
    float strongest;  ///< Pixels: the `distort` of what is drawn on it in full white.
    std::shared_ptr<Canvas> map{};
  };

  /// Forgets the last frame.
  void start();
  /// Call it for each bending layer before `open`.
  void expect_lens(Canvas& under, float z, float distort);
  /// Makes the maps ready to be drawn on.
  void open(Canvas& canvas, std::optional<Color> ambient);
  [[nodiscard]] Lens& lens(const Canvas& under, float z) { return *nearest(under, z); }
  /// Null if that canvas is not dark.
  [[nodiscard]] Canvas* light(const Canvas& under) const { return &under == dark_ ? light_.get() : nullptr; }
  /// Renders the glass that has been drawn, and queues the bending of what it covers.
  void queue_lenses() const;
  /// Renders the light, and queues the darkness.
  void close();
  [[nodiscard]] std::size_t bytes() const;

 private:
  Lens* nearest(const Canvas& under, float z);
  std::shared_ptr<Canvas> lend(const Canvas& under, int shrink, Color background);

  std::vector<Lens> lenses_;
  Canvas* dark_ = nullptr;
  std::shared_ptr<Canvas> light_;
  std::vector<std::shared_ptr<Canvas>> pool_;
};

}  // namespace kagari::particles
