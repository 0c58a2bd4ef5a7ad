#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "kagari/platform/save_value.hpp"

namespace kagari {

class Window;

/// Where a game's saves are. While the window is `isolated` they are in memory, and start empty. A folder in
/// KAGARI_SAVES wins over all else.
class Saves {
 public:
  /// They go in the player's own folder, under this name. Give one that no other game has.
  void set_game(const std::string& name);
  /// For a host that chooses the folder. It is asked when a file is read or written, and may give "" for
  /// none.
  void set_folder(std::function<std::string(bool writing)> folder);
  /// Drops what is in memory. No file changes.
  void forget();

 private:
  friend class Actions;
  friend class Save;
  friend class Window;

  struct Slot {
    std::optional<SaveValue::Table> data;
    std::string damage;
  };

  explicit Saves(Window& window);
  [[nodiscard]] bool in_memory() const;
  [[nodiscard]] bool located() const;
  /// It changes whenever what was read earlier no longer holds.
  [[nodiscard]] std::uint64_t generation();
  [[nodiscard]] std::string path_of(const std::string& slot, bool writing) const;
  [[nodiscard]] Slot load(const std::string& slot) const;
  [[nodiscard]] const Slot& read(const std::string& slot);
  void update(const std::string& slot, const SaveValue::Table& values);
  void clear(const std::string& slot);

  Window* window_;
  std::function<std::string(bool writing)> folder_;
  std::string given_folder_;
  std::map<std::string, Slot> slots_;
  bool was_in_memory_ = false;
  std::uint64_t generation_ = 0;
};

/// Plain data that outlives the game: one slot of a window's Saves, which must outlive it. Each change is
/// written at once, whole or not at all. A file that cannot be read or written, or is from a later Kagari,
/// throws Error and stays as it is.
class Save {
 public:
  static constexpr std::size_t max_bytes = std::size_t{16} << 20;
  static constexpr std::size_t max_values = 1'000'000;
  static constexpr int max_depth = 32;

  /// A slot's name has up to 64 ASCII letters, digits, - and _, whose case makes no difference.
  explicit Save(Window& window, const std::string& slot = "main", SaveValue::Table defaults = {});

  /// What was saved, or else the default, or else nothing.
  [[nodiscard]] SaveValue operator[](std::string_view key) const;
  [[nodiscard]] SaveValue::Table table() const;
  void set(std::string key, SaveValue value);
  /// Several values in one write.
  void update(const SaveValue::Table& values);
  /// Deletes the file, which brings the defaults back.
  void clear();

  [[nodiscard]] bool exists() const;
  /// Empty where there can be no file.
  [[nodiscard]] std::string path() const;
  /// A damaged file is moved aside, and counts as none. This then says why and where to; otherwise it is
  /// empty.
  [[nodiscard]] std::string damage() const;

 private:
  Saves* saves_;
  std::string slot_;
  SaveValue::Table defaults_;
};

}  // namespace kagari
