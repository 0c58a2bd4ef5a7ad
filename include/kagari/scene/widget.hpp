#pragma once

#include <cstddef>
#include <cstdint>

#include "kagari/core/anchor.hpp"
#include "kagari/core/color.hpp"
#include "kagari/scene/thing.hpp"

namespace kagari {

/// Whether a widget's place is its left end, its middle or its right end.
enum class Align : std::uint8_t { left, center, right };

/// Where a widget is, and what else all widgets share.
struct WidgetDef {
  Anchor at{};     ///< A fixed place is on the HUD. A thing is followed in the world, until it vanishes.
  Point offset{};  ///< Pixels, added to `at`. It does not turn.
  Align align = Align::center;
  double alpha = 255;  ///< What lies outside 0 to 255 counts as the nearer end.
  float z = 0;
  bool visible = true;
};

/// The base of Label, Gauge and Menu. Its fields may be changed or tweened at any time.
class Widget : public Thing, public WidgetDef {
 public:
  explicit Widget(WidgetDef def) : WidgetDef(std::move(def)) {}

  void draw(Canvas& canvas) final;
  [[nodiscard]] bool on_hud() const override { return at.fixed(); }
  [[nodiscard]] bool vanished() const override { return Thing::vanished() || at.vanished(); }
  [[nodiscard]] std::optional<Anchor::Reading> whereabouts() const override {
    return Anchor::Reading{.placement = {.position = layout().place}};
  }
  /// The memory that its pictures take.
  [[nodiscard]] virtual std::size_t bytes() const { return 0; }

 protected:
  /// Where the widget is in this frame.
  struct Layout {
    Point place;       ///< `at` plus `offset`.
    Point grid;        ///< See Anchor::Reading::pixel_grid.
    double share = 0;  ///< Of a box's width that lies to the left of `place`: 0, 0.5 or 1.

    /// The top left of a box of this size, whose middle row is at `place`.
    [[nodiscard]] Point corner(Point size) const { return place - Point{size.x * share, size.y / 2}; }
    /// The nearest point on the grid: draw there, to be sharp and in step with what is followed.
    [[nodiscard]] Point snap(Point point) const;
  };

  /// Called by `draw`, unless the widget is hidden or has vanished.
  virtual void paint(Canvas& canvas) = 0;

  [[nodiscard]] Layout layout() const;
  [[nodiscard]] double aligned_share() const;
  /// The colour, thinned by `alpha`.
  [[nodiscard]] Color faded(Color color) const;
  /// Fills a box with the faded colour, at this widget's z. It may lie between pixels.
  void fill(Canvas& canvas, Point top_left, Point size, Color color) const;
};

}  // namespace kagari
