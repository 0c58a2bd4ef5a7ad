#include <map>
#include <mutex>

#include "kagari/particles/effect.hpp"
#include "particles/description/value.hpp"

namespace kagari {
namespace {

const std::map<std::string, const char*>& preset_texts() {
  static const std::map<std::string, const char*> texts{
#include "presets.inc"
  };
  return texts;
}

}  // namespace

std::vector<std::string> Effect::preset_names() {
  std::vector<std::string> names;
  for (const auto& [name, text] : preset_texts()) names.push_back(name);
  return names;
}

Effect Effect::preset(std::string_view name) {
  static const std::vector<std::string> names = preset_names();
  const std::string& found =
      names[particles::choose(particles::Value::of_text(std::string(name)), names, "preset")];

  // One preset may be a part of another.
  static std::recursive_mutex mutex;
  static std::map<std::string, Effect> parsed;
  const std::lock_guard lock(mutex);
  if (!parsed.contains(found)) parsed.emplace(found, parse(preset_texts().at(found), found));
  return parsed.at(found);
}

}  // namespace kagari
