#include <algorithm>

#include "core/packing.hpp"
#include "kagari/core/files.hpp"
#include "particles/description/parameters.hpp"
#include "particles/files/designer_file.hpp"
#include "particles/files/json.hpp"

namespace kagari {
namespace {

using particles::Value;

constexpr const char* version_key = "kagari_effect";
constexpr int version = 1;

void take_version(Value& table) {
  const auto key = std::ranges::find_if(
      table.keys, [](const Value& each) { return lower_case(each.text) == version_key; });
  if (key == table.keys.end()) {
    throw ParameterError(table.line, "an effect file is an object with the version of its format: {\"" +
                                         std::string(version_key) + "\": " + std::to_string(version) +
                                         ", ...}");
  }
  const auto given = table.items.begin() + (key - table.keys.begin());
  if (*given != Value::of_number(version)) {
    throw ParameterError(given->line, "this Kagari reads version " + std::to_string(version) +
                                          " of the effect format, not " + particles::show(*given));
  }
  table.items.erase(given);
  table.keys.erase(key);
}

Effect effect_in(std::string_view text, const std::string& folder, const EffectFileOptions& options) {
  const std::size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  if (start == std::string_view::npos) throw ParameterError(0, "the file is empty");
  if (text.starts_with("bplist"))
    throw ParameterError(0, "this is a binary property list; make it XML with `plutil -convert xml1`");
  if (std::string_view("{[/").find(text[start]) == std::string_view::npos)
    return import_designer(particles::DesignerFile(text), folder, options);

  Value table = particles::from_json(text);
  take_version(table);
  particles::Source source{folder, options.on_image_file};
  return particles::changed({}, table, source);
}

}  // namespace

Effect Effect::parse(std::string_view text, const std::string& path, const EffectFileOptions& options) {
  try {
    if (text.size() > max_file_bytes)
      throw ParameterError(0, "the limit is " + std::to_string(max_file_bytes) + " bytes");
    return effect_in(text, folder_of(path), options);
  } catch (const ParameterError& error) {
    throw Error(path + (error.line() > 0 ? ":" + std::to_string(error.line()) : "") + ": " + error.what());
  }
}

Effect Effect::load(const std::string& path, const EffectFileOptions& options) {
  return parse(read_file(path, max_file_bytes), path, options);
}

std::string Effect::to_json() const {
  Value table = particles::describe(def());
  table.keys.insert(table.keys.begin(), Value::of_text(version_key));
  table.items.insert(table.items.begin(), Value::of_number(version));
  return particles::to_json(table);
}

void Effect::save(const std::string& path) const {
  const std::string json = to_json();
  // A file that is past a limit of `load` must not replace one that is not.
  (void)parse(json, path);
  write_file(path, json);
}

}  // namespace kagari
