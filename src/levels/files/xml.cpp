#include <pugixml.hpp>

#include <algorithm>

#include "levels/files/node.hpp"

namespace kagari::levels {
namespace {

Node node_of(const pugi::xml_node& element, std::size_t depth, std::size_t& count) {
  if (depth > Node::max_depth) fail_too_deep();
  const auto note_one = [&] {
    if (++count > Node::max_count) fail_too_many();
  };
  note_one();
  Node node{.kind = Node::Kind::table, .key = element.name()};
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    note_one();
    node.items.push_back({.kind = Node::Kind::text, .key = attribute.name(), .text = attribute.value()});
  }
  const bool holds_cells = node.key == "data" || node.key == "chunk";
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() != pugi::node_element) {
      node.text += child.value();
    } else if (holds_cells && std::string_view(child.name()) == "tile") {
      node.cells.push_back(tile_number(child.attribute("gid").as_string("0")));
    } else {
      node.items.push_back(node_of(child, depth + 1, count));
    }
  }
  return node;
}

}  // namespace

Node parse_xml(std::string_view text) {
  // The library's own tree has no limit.
  const auto marks =
      std::ranges::count(text, '<') + std::ranges::count(text, '"') / 2 + std::ranges::count(text, '\'') / 2;
  if (static_cast<std::size_t>(marks) > 2 * Node::max_count) fail_too_many();
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (!result) {
    const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n') + 1;
    throw Error("line " + std::to_string(line) + ": this is not valid XML: " + result.description());
  }
  std::size_t count = 0;
  return node_of(document.document_element(), 1, count);
}

}  // namespace kagari::levels
