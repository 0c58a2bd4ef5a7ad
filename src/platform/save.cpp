#include "kagari/platform/save.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/environment.hpp"
#include "core/lower_case.hpp"
#include "kagari/core/files.hpp"
#include "kagari/platform/window.hpp"
#include "platform/save_file.hpp"

namespace kagari {
namespace {

namespace fs = std::filesystem;
using Table = SaveValue::Table;

constexpr std::size_t longest_slot = 64;

/// As Ruby's Internal::Identity finds it for a pack, before the engine is loaded. Empty with no home.
std::string players_folder() {
  const auto absolute = [](const char* variable) {
    std::string path = path_variable(variable);
    return native(path).is_absolute() ? path : "";
  };
#ifdef _WIN32
  return absolute("APPDATA");
#else
  if (!absolute("XDG_DATA_HOME").empty()) return absolute("XDG_DATA_HOME");
  return absolute("HOME").empty() ? "" : absolute("HOME") + "/.local/share";
#endif
}

void expect_done(const std::error_code& problem, const std::string& what) {
  if (problem) throw Error("cannot " + what + ": " + problem.default_error_condition().message());
}

/// Doubt is an error, or a save that could not be seen would be written over.
bool is_there(const std::string& path) {
  std::error_code problem;
  const bool found = fs::exists(native(path), problem);
  expect_done(problem, "read " + path);
  return found;
}

std::string move_aside(const std::string& path) {
  std::string aside;
  for (int number = 1; aside.empty() || is_there(aside); ++number)
    aside = path + ".damaged" + std::to_string(number);
  std::error_code problem;
  fs::rename(native(path), native(aside), problem);
  expect_done(problem, "move the damaged " + path + " aside");
  return aside;
}

/// Of two entries with one key, the later gives the value and the earlier the place.
Table merged(const Table& first, const Table& second) {
  Table all;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const Table* table : {&first, &second}) {
    for (const SaveValue::Entry& entry : *table) {
      const auto [known, is_new] = places.try_emplace(entry.key, all.size());
      (is_new ? all.emplace_back() : all[known->second]) = entry;
    }
  }
  return all;
}

const SaveValue* find(const Table& table, std::string_view key) {
  const auto found =
      std::find_if(table.begin(), table.end(), [&](const auto& entry) { return entry.key == key; });
  return found == table.end() ? nullptr : &found->value;
}

}  // namespace

Saves::Saves(Window& window) : window_(&window) {
  const std::string given = path_variable("KAGARI_SAVES");
  if (!given.empty()) given_folder_ = utf8(fs::absolute(native(given)));
}

void Saves::set_game(const std::string& name) {
  if (name.empty() || name.front() == '.' || name.find_first_of("/\\:*?\"<>|") != std::string::npos)
    throw InvalidArgument("a game's name must be one that Windows allows for a folder, not \"" + name + '"');
  set_folder([name](bool /*writing*/) {
    const std::string base = players_folder();
    return base.empty() ? base : base + "/kagari/" + name;
  });
}

void Saves::set_folder(std::function<std::string(bool writing)> folder) {
  folder_ = std::move(folder);
  forget();
}

void Saves::forget() {
  slots_.clear();
  ++generation_;
}

bool Saves::in_memory() const { return given_folder_.empty() && window_->isolated(); }
bool Saves::located() const { return folder_ != nullptr; }

std::uint64_t Saves::generation() {
  if (std::exchange(was_in_memory_, in_memory()) != in_memory()) forget();
  return generation_;
}

// A game with no name is refused in its tests too, and not first in a player's hands.
std::string Saves::path_of(const std::string& slot, bool writing) const {
  if (!located())
    throw Error("a game that saves needs a name of its own: call window.saves().set_game first");
  if (in_memory()) return "";
  const auto ask = folder_;
  const std::string folder = given_folder_.empty() ? ask(writing) : given_folder_;
  return folder.empty() ? folder : folder + "/save-" + slot + ".json";
}

Saves::Slot Saves::load(const std::string& slot) const {
  Slot found;
  const std::string path = path_of(slot, false);
  if (path.empty() || !is_there(path)) return found;
  try {
    found.data = merged(platform::parse_save(read_file(path, Save::max_bytes), path), {});
  } catch (const platform::DamagedSave& error) {
    found.damage = path + " is damaged (" + error.what() + "), and is now " + move_aside(path);
    (void)std::fprintf(stderr, "kagari: warning: %s\n", found.damage.c_str());
  }
  return found;
}

const Saves::Slot& Saves::read(const std::string& slot) {
  std::ignore = generation();
  if (const auto known = slots_.find(slot); known != slots_.end()) return known->second;
  Slot found = load(slot);
  return slots_.try_emplace(slot, std::move(found)).first->second;
}

// The file is read again, so that a second copy of the game loses only the keys that this one sets.
void Saves::update(const std::string& slot, const Table& values) {
  const Slot before = read(slot);
  const Table known = before.data.value_or(Table{});
  if (merged(known, values) == before.data) return;
  Slot after = load(slot);
  after.data = merged(merged(known, after.data.value_or(Table{})), values);
  if (after.damage.empty()) after.damage = before.damage;

  const std::string text = platform::write_save(*after.data);
  if (!in_memory()) {
    const std::string path = path_of(slot, true);
    if (path.empty()) throw Error("cannot save: this account has no home folder");
    std::error_code problem;
    fs::create_directories(native(path).parent_path(), problem);
    expect_done(problem, "write " + path);
    write_file(path, text);
  }
  slots_[slot] = std::move(after);
}

void Saves::clear(const std::string& slot) {
  std::ignore = read(slot);
  if (const std::string path = path_of(slot, false); !path.empty()) {
    std::error_code problem;
    fs::remove(native(path), problem);
    expect_done(problem, "delete " + path);
  }
  slots_[slot].data.reset();
}

Save::Save(Window& window, const std::string& slot, Table defaults)
    : saves_(&window.saves()), slot_(lower_case(slot)), defaults_(merged(defaults, {})) {
  if (slot.empty() || slot.size() > longest_slot ||
      slot_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    throw InvalidArgument("a slot's name must be 1 to " + std::to_string(longest_slot) +
                          " ASCII letters, digits, - and _" +
                          (slot.size() > longest_slot ? "" : ", not \"" + slot + '"'));
  }
}

SaveValue Save::operator[](std::string_view key) const {
  const std::optional<Table>& data = saves_->read(slot_).data;
  const SaveValue* found = data ? find(*data, key) : nullptr;
  if (found == nullptr) found = find(defaults_, key);
  return found != nullptr ? *found : SaveValue();
}

Table Save::table() const { return merged(defaults_, saves_->read(slot_).data.value_or(Table{})); }

void Save::set(std::string key, SaveValue value) { update({{std::move(key), std::move(value)}}); }

void Save::update(const Table& values) { saves_->update(slot_, values); }
void Save::clear() { saves_->clear(slot_); }

bool Save::exists() const { return saves_->read(slot_).data.has_value(); }
std::string Save::path() const { return saves_->path_of(slot_, false); }
std::string Save::damage() const { return saves_->read(slot_).damage; }

}  // namespace kagari
