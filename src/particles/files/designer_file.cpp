#include "particles/files/designer_file.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <utility>

namespace kagari::particles {
namespace {

constexpr std::size_t max_fields = 1000;
constexpr std::size_t longest_name = 60;

// For offsets that only grow.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_(text) {}

  int at(std::ptrdiff_t offset) {
    for (; counted_ < text_.size() && std::cmp_less(counted_, offset); ++counted_) {
      if (text_[counted_] == '\n') ++line_;
    }
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

bool is_named(pugi::xml_node node, std::string_view name) { return lower_case(node.name()) == name; }

void read_plist(pugi::xml_node root, Lines& lines, DesignerFile& file) {
  const pugi::xml_node dict = root.first_child();
  if (!is_named(dict, "dict"))
    throw ParameterError(lines.at(root.offset_debug()), "the <plist> holds no <dict>");
  for (pugi::xml_node key = dict.first_child(); !key.empty(); key = key.next_sibling().next_sibling()) {
    const pugi::xml_node value = key.next_sibling();
    if (!is_named(key, "key") || value.empty() || is_named(value, "key"))
      throw ParameterError(lines.at(key.offset_debug()), "expected a <key> and then its value");
    const bool is_flag = is_named(value, "true") || is_named(value, "false");
    file.add(key.child_value(), is_flag ? value.name() : value.child_value(), lines.at(value.offset_debug()));
  }
}

// <gravity x= y=> is gravityx and gravityy in a .plist, and so on.
void read_pex(pugi::xml_node root, Lines& lines, DesignerFile& file) {
  for (const pugi::xml_node element : root.children()) {
    const std::string name = std::string(std::string_view(element.name()).substr(0, longest_name));
    const int line = lines.at(element.offset_debug());
    if (element.first_attribute().empty() && !name.empty()) file.add(name, element.child_value(), line);
    for (const pugi::xml_attribute attribute : element.attributes()) {
      std::string suffix = lower_case(attribute.name());
      if (suffix == "value") suffix = "";
      if (is_named(element, "texture") && suffix == "name") suffix = "FileName";
      if (is_named(element, "texture") && suffix == "data") suffix = "ImageData";
      file.add(name + suffix, attribute.value(), line);
    }
  }
}

}  // namespace

DesignerFile::DesignerFile(std::string_view xml) {
  Lines lines(xml);
  // Each tag costs the parser some hundred bytes.
  if (std::cmp_greater(std::ranges::count(xml, '<') + std::ranges::count(xml, '='), Value::max_parts))
    throw ParameterError(
        0, "an effect may have only " + std::to_string(Value::max_parts) + " tags and attributes");
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (result.status == pugi::status_no_document_element)
    throw ParameterError(
        0, "this is not an effect file: expected JSON in UTF-8, or a Particle Designer .plist or .pex");
  if (!result)
    throw ParameterError(lines.at(result.offset),
                         std::string("this is not valid XML: ") + result.description());

  const pugi::xml_node root = document.document_element();
  is_pex_ = is_named(root, "particleemitterconfig");
  if (is_pex_) {
    read_pex(root, lines, *this);
  } else if (is_named(root, "plist")) {
    read_plist(root, lines, *this);
  } else {
    throw ParameterError(lines.at(root.offset_debug()), "expected <plist> or <particleEmitterConfig>, not " +
                                                            show(Value::of_text(root.name())));
  }
}

void DesignerFile::add(const std::string& name, const std::string& text, int line) {
  if (entries_.size() >= max_fields)
    throw ParameterError(line,
                         "a Particle Designer file may have only " + std::to_string(max_fields) + " fields");
  const auto [place, is_new] = entries_.try_emplace(lower_case(name), Entry{name, text, line});
  if (!is_new && place->second.text != text)
    throw ParameterError(line, show(Value::of_text(name)) + " is given twice, with different values");
}

bool DesignerFile::has(const std::string& name) const { return entries_.contains(lower_case(name)); }
int DesignerFile::line(const std::string& name) const {
  return has(name) ? entries_.at(lower_case(name)).line : 0;
}
void DesignerFile::skip(const std::string& name) {
  if (has(name)) entries_.at(lower_case(name)).used = true;
}

std::string DesignerFile::text(const std::string& name) {
  skip(name);
  return has(name) ? entries_.at(lower_case(name)).text : "";
}

double DesignerFile::number(const std::string& name, double least, double most) {
  if (!has(name)) return 0;
  const std::string given = lower_case(text(name));
  if (given == "true" || given == "false") return given == "true" ? 1 : 0;
  const std::optional<double> number = number_in(given);
  if (!number)
    throw ParameterError(line(name), name + " must be a number, not " + show(Value::of_text(text(name))));
  if (*number >= least && *number <= most) return *number;
  throw ParameterError(line(name), name + " must be from " + shortest_text(least) + " to " +
                                       shortest_text(most) + ", not " + shortest_text(*number));
}

std::vector<std::string> DesignerFile::unused() const {
  std::vector<std::string> names;
  for (const auto& [key, entry] : entries_) {
    if (!entry.used) names.push_back(entry.name);
  }
  return names;
}

}  // namespace kagari::particles
