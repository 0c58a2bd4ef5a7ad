#pragma once

#include <any>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "kagari/scene/scene.hpp"

namespace kagari {

namespace scene {
class TransitionPlayer;
}

/// Runs a game of scenes in a window. Changes wait for the end of the frame, so that no scene's code outlives
/// it, and a scene that has left asks for nothing more.
///
///     kagari::Window window({.title = "Rain"});
///     kagari::SceneStack(window, std::make_shared<Title>()).run();
class SceneStack {
 public:
  static constexpr std::size_t max_depth = 100;
  /// In one frame. More are taken for a cycle.
  static constexpr int max_changes = 1000;

  /// A scene to start.
  struct Entry {
    std::shared_ptr<Scene> scene;
    std::function<void()> setup{};  ///< Called in place of the scene's own.
    Scene::OnResult on_result{};
  };

  /// Nothing is set up yet. The window must outlive the stack. Alt+Enter toggles its full screen.
  SceneStack(Window& window, std::shared_ptr<Scene> first) : SceneStack(window, Entry{std::move(first)}) {}
  SceneStack(Window& window, Entry first);
  SceneStack(const SceneStack&) = delete;
  SceneStack& operator=(const SceneStack&) = delete;
  /// Calls no hook.
  ~SceneStack();

  /// Plays until the last scene is popped or the window closes. Returns what that scene popped.
  std::any run();
  /// Plays one frame, for a host that owns the loop. False once the game has ended.
  bool tick();

  // What those are made of, for a loop of your own.

  /// Updates the top scene and draws all that show, between the window's `poll` and `present`.
  void play();
  /// Makes the changes that were asked for, and those that they lead to. `play` does so itself.
  void settle();
  [[nodiscard]] bool finished() const;
  /// Whether a change of scene waits for the end of the frame.
  [[nodiscard]] bool changing() const { return !changes_.empty(); }
  /// Leaves every scene.
  void close();
  /// Lets go of every scene without calling `leave`, as after an exception.
  void abandon();
  /// Sets the top scene up again, without calling `leave`.
  void restart();

  /// From the bottom up.
  [[nodiscard]] std::vector<std::shared_ptr<Scene>> scenes() const;
  [[nodiscard]] const std::any& result() const { return result_; }
  [[nodiscard]] Window& window() const { return *window_; }
  /// The memory that a transition's picture takes.
  [[nodiscard]] std::size_t bytes() const;

  /// As Scene's calls of the same names, on behalf of `from`.
  void switch_to(const Scene& from, Entry next, const Transition& transition);
  void push(const Scene& from, Entry next, const Transition& transition);
  void pop(const Scene& from, std::any result, const Transition& transition);
  void quit(const Scene& from, std::any result, const Transition& transition);

 private:
  using Level = std::shared_ptr<Entry>;

  struct Change {
    Level asker;  ///< Null for a change that no scene asked for.
    Transition transition;
    std::function<void()> make;
    bool pushes = false;
  };

  [[nodiscard]] Level level_of(const Scene& scene) const;
  [[nodiscard]] bool holds(const Level& level) const;
  void request(Change change);
  void drop_changes();
  void enter(Entry entry);
  void leave();
  void unwind(const Level& level);
  void hand_back(const std::any& result, const Scene::OnResult& on_result);
  void show();
  static void expect_idle(const Entry& entry);

  Window* window_;
  std::vector<Level> levels_;
  std::deque<Change> changes_;
  std::size_t waiting_pushes_ = 0;
  std::shared_ptr<scene::TransitionPlayer> transition_;
  std::any result_;
};

}  // namespace kagari
