#pragma once

#include <utility>

#include "kagari/render/canvas.hpp"

namespace kagari {

/// Gives a canvas another view for a while.
class ViewScope {
 public:
  ViewScope(Canvas& canvas, const View& view) : canvas_(&canvas), outer_(std::exchange(canvas.view, view)) {}
  ~ViewScope() { canvas_->view = outer_; }
  ViewScope(const ViewScope&) = delete;
  ViewScope& operator=(const ViewScope&) = delete;

 private:
  friend class Overlay;

  Canvas* canvas_;
  View outer_;
};

/// Draws in screen pixels, over all that is drawn so far.
class Overlay : ViewScope {
 public:
  explicit Overlay(Canvas& canvas) : ViewScope(canvas, {}) { canvas.start_layer(); }

  /// Covers the whole canvas.
  void fill(Color color) const {
    canvas_->draw_box_fill(0, 0, canvas_->width() - 1, canvas_->height() - 1, color);
  }
};

}  // namespace kagari
