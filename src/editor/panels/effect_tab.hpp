#pragma once

#include <optional>

#include "editor/model/meter.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/transport.hpp"
#include "editor/panels/viewport.hpp"

namespace kagari::editor {

/// The panels round an open effect.
class EffectTab {
 public:
  void show(Session& session, Box box);
  /// The items of the Export menu.
  void show_exports(Session& session);
  void set_backdrop(const Image& image) { viewport_.backdrop = image; }

 private:
  void start(Session& session);
  [[nodiscard]] std::vector<LayerLoad> measured_loads();
  void show_stage_settings(Session& session);
  void show_picture(Session& session, const Box& box);
  void show_backgrounds();
  void show_floor();
  void show_blade() const;

  int document_ = 0;
  Rehearsal rehearsal_;
  std::optional<Timeline> timeline_;
  Meter meter_;
  Viewport viewport_;
  Inspector inspector_;
  Transport transport_;
};

}  // namespace kagari::editor
