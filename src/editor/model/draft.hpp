#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/model/document.hpp"

namespace kagari::editor {

/// A copy of a document's unsaved work, in a folder of such copies, from which it survives a crash.
class Draft {
 public:
  /// With no folder it keeps nothing.
  explicit Draft(const std::string& folder);
  /// Those that earlier runs left in a folder.
  [[nodiscard]] static std::vector<Draft> left_in(const std::string& folder);

  /// Writes the document if it has unsaved changes, and otherwise removes the copy. Throws an Error.
  void keep(const Document& document);
  void discard();
  /// Nothing if the copy is gone or damaged.
  [[nodiscard]] std::optional<Document> recover() const;

  bool operator==(const Draft&) const = default;

 private:
  std::string path_;
};

}  // namespace kagari::editor
