#include "editor/model/document.hpp"

#include <algorithm>

#include "editor/model/folders.hpp"
#include "kagari/core/files.hpp"
#include "kagari/core/paths.hpp"

namespace kagari::editor {
namespace {

/// FNV-1a, which is the same in every run, as a draft needs.
std::uint64_t stamp_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace

Document::Document(const Effect& effect, Origin origin)
    : history_({layers_of(effect), effect}), origin_(std::move(origin)), saved_(effect) {}

Document Document::open(const std::string& path) {
  const std::string whole = absolute_path(resolve_path(path));
  const std::string text = read_file(path, Effect::max_file_bytes);
  const Effect effect = Effect::parse(text, path);
  if (extension_of(whole) != ".json") return {effect, {with_extension(whole, ".json")}};
  return {effect, {whole, true, stamp_of(text)}};
}

std::string Document::name() const { return with_extension(name_of(origin_.path), ""); }

void Document::select(std::size_t index) {
  selected_ = std::min(index, layers().size() - 1);
  end_gesture();
}

std::string Document::edit(const Change& change, const std::string& gesture) {
  try {
    Layers changed = layers();
    const std::size_t index = change(changed);
    if (changed != layers()) history_.push({changed, effect_of(changed), index}, gesture);
    selected_ = index;
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

std::string Document::set(std::string_view name, const Value& value) {
  const auto change = [&](Layers& all) {
    all[selected_].effect = effect_with(all[selected_].effect, table_of(name, value));
    return selected_;
  };
  return edit(change, std::string(name));
}

void Document::undo() {
  if (!can_undo()) return;
  const std::size_t changed = history_.now().changed;
  history_.undo();
  select(changed);
}

void Document::redo() {
  if (!can_redo()) return;
  history_.redo();
  select(history_.now().changed);
}

bool Document::changed_outside() const {
  if (!origin_.is_own || !path_exists(origin_.path)) return false;
  try {
    return stamp_of(read_file(origin_.path, Effect::max_file_bytes)) != origin_.stamp;
  } catch (const Error&) {
    return true;  // Whatever is there now, it is not what the editor wrote.
  }
}

void Document::reload() {
  const Document fresh = open(origin_.path);
  history_.push(fresh.history_.now());
  origin_ = fresh.origin_;
  saved_ = effect();
  select(selected_);
}

bool Document::save() {
  if (!origin_.is_own) throw Error(name() + " has no file yet");
  if (changed_outside()) return false;
  save_as(origin_.path);
  return true;
}

void Document::save_as(const std::string& path) {
  effect().save(path);
  origin_ = {absolute_path(resolve_path(path)), true, stamp_of(effect().to_json())};
  saved_ = effect();
  end_gesture();
}

}  // namespace kagari::editor
