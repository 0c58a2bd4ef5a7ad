#pragma once

#include <optional>

#include "editor/model/timeline.hpp"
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
  void show_stage_settings(Session& session);
  void show_picture(Session& session, const Box& box);
  void show_backgrounds();
  void show_floor();

  int document_ = 0;
  Rehearsal rehearsal_;
  std::optional<Timeline> timeline_;
  Viewport viewport_;
  Inspector inspector_;
  Transport transport_;
};

}  // namespace kagari::editor
