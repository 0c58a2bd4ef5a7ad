#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "kagari/particles/effect.hpp"

/// The visual editor. This module is built where Dear ImGui is installed.
namespace kagari {

class Emitter;
class Window;

struct EditorDef {
  bool japanese = false;
  float scale = 1;  ///< Of the interface, from 0.5 to 4, on top of the window's density.
  /// Where unsaved work is kept, so that it survives a crash. With none, it is not kept.
  std::string drafts_folder{};
};

/// `kagari edit`. It fills a window, which should be one that `fills`, and must outlive it.
class Editor {
 public:
  /// Starts at the gallery.
  explicit Editor(Window& window, const EditorDef& def = {});
  ~Editor();

  /// Throws an Error that names the file and the line.
  void open(const std::string& path);
  void open_preset(const std::string& name);

  /// Call it once a frame, between the window's `poll` and `present`. It takes the window's close requests,
  /// and returns false once the user has left.
  bool frame();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// `kagari run --edit`: the editor's layers and parameters, over a running game. It filters the window's
/// input, so that the game does not see the clicks and keys that are the panel's.
class LiveEditor {
 public:
  /// An effect that the game has played.
  struct Subject {
    Effect effect;
    std::string name;
    std::string path{};  ///< Of the file that it was loaded from, if any.
  };

  explicit LiveEditor(Window& window, const EditorDef& def = {});
  ~LiveEditor();

  /// Opens the panel on it, once any unsaved changes to another have been asked about.
  void edit(const Subject& subject, int id);
  /// Call it once a frame, after the game has drawn. It offers a list of `names`, and returns the index of
  /// one that is clicked.
  std::optional<std::size_t> frame(std::span<const std::string> names);

  /// Canvas pixels from the pointer to the emitter's nearest particle, as the canvas's view now shows it.
  [[nodiscard]] float distance_to(const Emitter& emitter) const;
  /// The `id` of the one being edited, and what the game should now play in its place, once for each change.
  [[nodiscard]] std::optional<std::pair<int, Effect>> take_change();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kagari
