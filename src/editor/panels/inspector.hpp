#pragma once

#include <cstddef>

#include "editor/gui/widgets.hpp"
#include "editor/panels/session.hpp"

namespace kagari::editor {

/// The parameters of the selected layer: a row for each one in the table of parameters.
class Inspector {
 public:
  void show(Session& session, Box box);

 private:
  void show_row(Session& session, const EffectParameter& parameter);
  void show_help() const;

  std::size_t tab_ = 0;
  const EffectParameter* pointed_ = nullptr;
};

}  // namespace kagari::editor
