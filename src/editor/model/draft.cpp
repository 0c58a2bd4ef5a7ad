#include "editor/model/draft.hpp"

#include <charconv>
#include <chrono>

#include "editor/model/folders.hpp"
#include "kagari/core/files.hpp"

// A draft is an effect file after one line: "// STAMP own PATH", or "new" where it has no file yet.
namespace kagari::editor {

Draft::Draft(const std::string& folder) {
  static int made = 0;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  if (!folder.empty()) path_ = path_in(folder, std::to_string(now) + "-" + std::to_string(++made) + ".json");
}

std::vector<Draft> Draft::left_in(const std::string& folder) {
  std::vector<Draft> drafts;
  for (const std::string& name : names_in(folder)) {
    if (extension_of(name) == ".json") drafts.emplace_back("").path_ = path_in(folder, name);
  }
  return drafts;
}

void Draft::keep(const Document& document) {
  if (path_.empty()) return;
  if (!document.modified()) return discard();
  const Origin& origin = document.origin();
  const bool fits_a_line = origin.path.find('\n') == std::string::npos;
  const std::string place =
      !fits_a_line ? "new effect.json" : (origin.is_own ? "own " : "new ") + origin.path;
  make_folder(folder_of(path_));
  write_file(path_, "// " + std::to_string(origin.stamp) + " " + place + "\n" + document.effect().to_json());
}

void Draft::discard() {
  if (!path_.empty()) remove_file(path_);
}

std::optional<Document> Draft::recover() const {
  try {
    const std::string text = read_file(path_, Effect::max_file_bytes);
    const std::string line = text.substr(0, text.find('\n'));
    if (!line.starts_with("// ")) return std::nullopt;
    Origin origin;
    const std::string rest(std::from_chars(line.data() + 3, line.data() + line.size(), origin.stamp).ptr);
    origin.is_own = rest.starts_with(" own ");
    if (!origin.is_own && !rest.starts_with(" new ")) return std::nullopt;
    origin.path = rest.substr(5);
    Document document(Effect::parse(std::string_view(text).substr(line.size()), path_), origin);
    document.mark_modified();
    return document;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace kagari::editor
