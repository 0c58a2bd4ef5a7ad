#pragma once

#include <optional>

#include "editor/model/chain_sketch.hpp"
#include "editor/model/history.hpp"
#include "editor/panels/session.hpp"
#include "editor/panels/viewport.hpp"

namespace kagari::editor {

/// Shapes a chain and tries its motions.
class ChainTab {
 public:
  /// The chain is kept in `file` between runs, unless that is empty.
  explicit ChainTab(std::string file);

  void show(Session& session, Box box);
  void show_exports(Session& session) const;
  [[nodiscard]] History<ChainSketch>& history() { return history_; }

 private:
  // In chain_settings.cpp. Each changes `sketch_`.
  void show_link_settings();
  void show_motion_settings();
  void show_key_poses();

  void show_picture(const Box& box);
  void show_joint_handles();
  void show_limit_handles();
  void advance();
  void commit();

  std::string file_;
  History<ChainSketch> history_;
  ChainSketch sketch_;  // As this frame's controls leave it.
  std::optional<Chain> chain_;
  std::size_t made_revision_ = 0;
  std::size_t kept_revision_ = 0;
  std::size_t link_ = 1;
  std::optional<std::size_t> key_;  // The key pose that the handles change.
  Vec2 root_;
  Vec2 target_{150, -120};
  Viewport viewport_;
};

}  // namespace kagari::editor
