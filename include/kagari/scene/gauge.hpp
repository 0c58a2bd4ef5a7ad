#pragma once

#include <functional>
#include <optional>

#include "kagari/scene/widget.hpp"

namespace kagari {

struct GaugeStyle {
  double max = 100;
  double width = 200;  ///< Pixels. Nothing is drawn unless both are positive.
  double height = 12;
  Color color = Color::from_rgb(90, 220, 120);
  std::optional<Color> trail = Color::from_rgb(255, 240, 220);  ///< Of what was just lost.
  std::optional<Color> background = Color::from_argb(200, 40, 44, 60);
};

/// A bar for health, time or progress. What was just lost lingers as a trail.
class Gauge : public Widget, public GaugeStyle {
 public:
  /// Starts full.
  explicit Gauge(WidgetDef def = {}, const GaugeStyle& style = {});
  explicit Gauge(std::function<double()> source, WidgetDef def = {}, const GaugeStyle& style = {});

  double value;                    ///< What lies outside 0 to `max` counts as the nearer end.
  std::function<double()> source;  ///< If set, it gives `value` whenever the gauge is updated or drawn.

  void update() override;

 private:
  void paint(Canvas& canvas) override;
  [[nodiscard]] double read_share();

  double trail_share_ = 0;
};

}  // namespace kagari
