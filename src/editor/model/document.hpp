#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "editor/model/history.hpp"
#include "editor/model/layers.hpp"

namespace kagari::editor {

/// The file that an effect is saved in.
struct Origin {
  std::string path;         ///< Or, until it has a file of its own, the path to suggest.
  bool is_own = false;      ///< False for a preset or an import, which is never written back.
  std::uint64_t stamp = 0;  ///< Stands for the bytes that the editor last saw there.
};

/// An effect being edited: its layers, their history, and its file.
class Document {
 public:
  /// Changes the layers, and returns the index of the one to select.
  using Change = std::function<std::size_t(Layers&)>;

  Document(const Effect& effect, Origin origin);
  /// Throws an Error that names the file and the line.
  [[nodiscard]] static Document open(const std::string& path);

  [[nodiscard]] const Layers& layers() const { return history_.now().layers; }
  [[nodiscard]] const Effect& effect() const { return history_.now().effect; }
  [[nodiscard]] const Origin& origin() const { return origin_; }
  /// The name of its file, without the extension.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::size_t revision() const { return history_.revision(); }
  /// Whether closing it would lose anything.
  [[nodiscard]] bool modified() const { return !saved_ || *saved_ != effect(); }
  /// As it was when it was started, or last saved or loaded.
  [[nodiscard]] Effect saved_effect() const { return saved_.value_or(effect()); }
  void mark_modified() { saved_.reset(); }

  [[nodiscard]] std::size_t selected() const { return selected_; }
  void select(std::size_t index);

  /// One step of undo, or part of a gesture. Returns why it was refused, having changed nothing, or "".
  std::string edit(const Change& change, const std::string& gesture = {});
  /// The same for a parameter of the selected layer. Nothing gives it its default.
  std::string set(std::string_view name, const Value& value);
  void end_gesture() { history_.end_gesture(); }
  [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
  [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  /// Whether its file holds something that the editor has not seen.
  [[nodiscard]] bool changed_outside() const;
  /// Takes what its file holds now, as a step that can be undone. Throws as `open` does.
  void reload();
  /// Writes its own file, unless that has changed outside, and then returns false. Throws an Error.
  [[nodiscard]] bool save();
  /// Replaces whatever is at `path`, whole or not at all. Throws an Error.
  void save_as(const std::string& path);

 private:
  struct State {
    Layers layers;
    Effect effect;
    std::size_t changed = 0;  ///< The layer that was edited to get here.
  };

  History<State> history_;
  Origin origin_;
  std::optional<Effect> saved_;
  std::size_t selected_ = 0;
};

}  // namespace kagari::editor
