#pragma once

#include <string>

#include "editor/model/timeline.hpp"

namespace kagari::editor {

/// A statement that makes exactly this effect, in a variable named after `name`.
[[nodiscard]] std::string ruby_code(const Effect& effect, const std::string& name);
[[nodiscard]] std::string cpp_code(const Effect& effect, const std::string& name);

struct SheetLayout {
  int frames = 0;
  int columns = 0;
  int cell_width = 0;
  int cell_height = 0;
  int stride = 1;  ///< Frames of the effect for each cell.
};

/// These show a burst whole, and two seconds of a stream that is under way. They throw an Error.
void export_gif(const Layers& layers, const Rehearsal& rehearsal, Color background, const std::string& path);
/// A PNG with straight alpha, its cells in rows.
SheetLayout export_sheet(const Layers& layers, const Rehearsal& rehearsal, const std::string& path);

}  // namespace kagari::editor
