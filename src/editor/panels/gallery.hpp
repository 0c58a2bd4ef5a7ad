#pragma once

#include <list>
#include <optional>

#include "editor/gui/widgets.hpp"
#include "editor/model/timeline.hpp"
#include "editor/panels/session.hpp"

namespace kagari::editor {

/// Moving tiles to start from: work that was left unsaved, plain particles, and the presets.
class Gallery {
 public:
  /// It offers the drafts in the folder, but for the one that is `open`.
  Gallery(const std::string& drafts_folder, const Draft& open);

  void show(Session& session, const Box& box);

 private:
  struct Tile {
    Document document;
    std::optional<Draft> draft{};
    std::optional<Timeline> timeline{};
    Area extent{};
    Canvas canvas{1, 1, night};
  };

  static void play(Tile& tile, Vec2 size);
  static bool show_tile(Tile& tile, Vec2 size);

  std::list<Tile> tiles_;
};

}  // namespace kagari::editor
