#include "levels/files/sources.hpp"

#include "core/file_names.hpp"
#include "core/lower_case.hpp"
#include "core/packing.hpp"
#include "kagari/core/files.hpp"
#include "kagari/image/codec.hpp"
#include "kagari/image/edit.hpp"
#include "levels/files/aseprite.hpp"

namespace kagari::levels {
namespace {

double bytes_of(const Node& node) {
  auto bytes = static_cast<double>(sizeof(Node) + node.key.size() + node.text.size() + 4 * node.cells.size());
  for (const Node& item : node.items) bytes += bytes_of(item);
  return bytes;
}

}  // namespace

Sources::Sources(const std::string& path, Budget& budget, std::vector<std::string>& files)
    : budget_(budget), files_(files) {
  note(path);
}

void Sources::note(const std::string& path) {
  if (files_.size() == max_files) throw Error("it may use only " + std::to_string(max_files) + " files");
  files_.push_back(path);
}

const Node& Sources::document(const std::string& path) {
  if (const auto known = documents_.find(path); known != documents_.end()) return known->second;
  note(path);
  const std::string text = read_file(path, max_file_bytes);
  Node node = within(path, [&] { return parse_document(text); });
  budget_.spend(std::max(bytes_of(node), static_cast<double>(text.size())));
  return documents_[path] = std::move(node);
}

Image Sources::image(const std::string& path, std::optional<Color> key) {
  Image& image = images_[path];
  if (!image) {
    note(path);
    const std::string name = lower_case(path);
    if (name.ends_with(".aseprite") || name.ends_with(".ase")) {
      const std::string bytes = read_file(path, max_file_bytes);
      image = within(path, [&] { return decode_aseprite(bytes, budget_); });
    } else {
      image = load_image(path);
    }
    budget_.spend_on_image(image.width(), image.height());
  }
  if (!key) return image;
  budget_.spend_on_image(image.width(), image.height());
  Image keyed = image.copy();
  apply_color_key(keyed, *key);
  return keyed;
}

std::string path_in(const std::string& folder, const std::string& name) {
  return path_from(folder, with_slashes(name));
}

}  // namespace kagari::levels
