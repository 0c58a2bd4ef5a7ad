#include "kagari/scene/gauge.hpp"

#include <algorithm>
#include <cmath>

#include "scene/checks.hpp"

namespace kagari {

Gauge::Gauge(WidgetDef def, const GaugeStyle& style)
    : Widget(std::move(def)), GaugeStyle(style), value(max) {}

Gauge::Gauge(std::function<double()> source, WidgetDef def, const GaugeStyle& style)
    : Widget(std::move(def)), GaugeStyle(style), value(max), source(std::move(source)) {}

double Gauge::read_share() {
  if (const auto read = source) value = read();
  return max > 0 ? scene::clamped(value / max, 0, 1) : 0;
}

void Gauge::update() {
  const double share = read_share();
  trail_share_ = std::max(trail_share_ - 0.002 - (trail_share_ - share) * 0.06, share);
}

void Gauge::paint(Canvas& canvas) {
  if (!(width > 0 && height >= 1)) return;
  const double share = read_share();
  const Layout where = layout();
  const Point top_left = where.snap(where.corner({width, height}));
  const auto bar = [&](double from, double to, std::optional<Color> ink) {
    if (ink) fill(canvas, top_left + Point{from, 0}, {to - from, std::floor(height)}, *ink);
  };
  const double filled = std::ceil(width * share);
  const double lingering = trail ? std::max(std::ceil(width * trail_share_), filled) : filled;
  bar(0, filled, color);
  bar(filled, lingering, trail);
  bar(lingering, std::ceil(width), background);
}

}  // namespace kagari
