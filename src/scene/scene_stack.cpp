#include "kagari/scene/scene_stack.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "kagari/platform/window.hpp"
#include "scene/checks.hpp"
#include "scene/transition_player.hpp"

// A hook may do anything to the stack, even play or abandon it. So whatever is called is held by a handle,
// and the stack is looked at afresh afterwards.
namespace kagari {
namespace {

[[noreturn]] void refuse_depth() {
  throw Error("at most " + std::to_string(SceneStack::max_depth) + " scenes can be pushed");
}

}  // namespace

SceneStack::SceneStack(Window& window, Entry first) : window_(&window) {
  expect_idle(first);
  changes_.push_back({.make = [this, first = std::move(first)] { enter(first); }});
  WindowDef def = window.def();
  if (!std::exchange(def.full_screen_key, true)) window.configure(def);
}

SceneStack::~SceneStack() {
  for (const Level& level : levels_) level->scene->stack_ = nullptr;
}

std::any SceneStack::run() {
  try {
    window_->run([&] { finished() ? window_->close() : play(); });
    close();
  } catch (...) {
    abandon();
    throw;
  }
  return result_;
}

bool SceneStack::tick() {
  if (!finished() && window_->tick([&] { play(); })) return true;
  close();
  return false;
}

bool SceneStack::finished() const {
  return levels_.empty() && changes_.empty() && !(transition_ && transition_->hides_scene());
}

std::vector<std::shared_ptr<Scene>> SceneStack::scenes() const {
  std::vector<std::shared_ptr<Scene>> all;
  all.reserve(levels_.size());
  for (const Level& level : levels_) all.push_back(level->scene);
  return all;
}

std::size_t SceneStack::bytes() const { return transition_ ? transition_->bytes() : 0; }

void SceneStack::play() {
  settle();
  const std::shared_ptr<scene::TransitionPlayer> transition = transition_;
  if (transition) transition->advance(window_->canvas());
  if (!transition || !transition->hides_scene()) show();
  if (transition) transition->draw(window_->canvas());
  if (transition_ && transition_->done()) transition_.reset();
  settle();
}

void SceneStack::show() {
  const std::vector<Level> levels = levels_;
  std::size_t first = 0;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const std::optional<Color> background = levels[i]->scene->bgcolor;
    if (background && background->alpha() == 255) first = i;
  }
  for (std::size_t i = first; i < levels.size(); ++i) {
    if (holds(levels[i])) levels[i]->scene->play(*window_, i + 1 == levels.size());
  }
}

// Two bullets in one frame may both ask for the next scene: one that has left asks for nothing more.
void SceneStack::settle() {
  for (int made = 0; !changes_.empty();) {
    const Change change = std::move(changes_.front());
    changes_.pop_front();
    if (change.pushes) --waiting_pushes_;
    if (change.asker && !holds(change.asker)) continue;
    if (++made > max_changes) {
      drop_changes();
      throw Error("scenes changed " + std::to_string(max_changes) + " times in one frame: is there a cycle?");
    }
    if (change.transition.kind != Transition::cut)
      transition_ = std::make_shared<scene::TransitionPlayer>(change.transition);
    change.make();
  }
}

void SceneStack::drop_changes() {
  changes_.clear();
  waiting_pushes_ = 0;
}

void SceneStack::request(Change change) {
  scene::at_least(1, change.transition.frames, "frames");
  if (change.pushes) ++waiting_pushes_;
  changes_.push_back(std::move(change));
}

SceneStack::Level SceneStack::level_of(const Scene& scene) const {
  for (const Level& level : levels_) {
    if (level->scene.get() == &scene) return level;
  }
  throw Error("this " + scene.kind_name() + " is not running");
}

bool SceneStack::holds(const Level& level) const {
  return std::ranges::find(levels_, level) != levels_.end();
}

void SceneStack::expect_idle(const Entry& entry) {
  if (!entry.scene) throw InvalidArgument("a scene is needed, not a null pointer");
  if (entry.scene->running())
    throw InvalidArgument("this " + entry.scene->kind_name() + " is running already");
}

void SceneStack::switch_to(const Scene& from, Entry next, const Transition& transition) {
  const Level asker = level_of(from);
  const bool will_have_left = std::any_of(std::ranges::find(levels_, asker), levels_.end(),
                                          [&](const Level& level) { return level->scene == next.scene; });
  if (!will_have_left) expect_idle(next);
  next.on_result = asker->on_result;
  request({asker, transition, [this, asker, next = std::move(next)] {
             unwind(asker);
             enter(next);
           }});
}

void SceneStack::push(const Scene& from, Entry next, const Transition& transition) {
  const Level asker = level_of(from);
  expect_idle(next);
  if (levels_.size() + waiting_pushes_ >= max_depth) refuse_depth();
  const auto make = [this, next = std::move(next)] {
    if (next.scene->running()) return;
    const std::shared_ptr<Scene> below = levels_.back()->scene;
    below->call_hook([&] { below->suspend(); });
    enter(next);
  };
  request({asker, transition, make, true});
}

void SceneStack::pop(const Scene& from, std::any result, const Transition& transition) {
  const Level asker = level_of(from);
  request({asker, transition, [this, asker, result = std::move(result)] {
             unwind(asker);
             hand_back(result, asker->on_result);
           }});
}

void SceneStack::quit(const Scene& from, std::any result, const Transition& transition) {
  request({level_of(from), transition, [this, result = std::move(result)] {
             while (!levels_.empty()) leave();
             result_ = result;
           }});
}

void SceneStack::enter(Entry entry) {
  expect_idle(entry);
  if (levels_.size() >= max_depth) refuse_depth();
  const Level level = levels_.emplace_back(std::make_shared<Entry>(std::move(entry)));
  Scene& scene = *level->scene;
  scene.stack_ = this;
  scene.call_hook([&] { level->setup ? level->setup() : scene.setup(); });
}

void SceneStack::leave() {
  const Level level = levels_.back();
  Scene& scene = *level->scene;
  scene.call_hook([&] { scene.leave(); });
  if (std::erase(levels_, level) > 0) scene.release();
}

// Takes off a level and all above it.
void SceneStack::unwind(const Level& level) {
  while (holds(level)) leave();
}

void SceneStack::hand_back(const std::any& result, const Scene::OnResult& on_result) {
  if (levels_.empty()) {
    result_ = result;
    return;
  }
  const std::shared_ptr<Scene> below = levels_.back()->scene;
  below->call_hook([&] {
    below->resume();
    if (on_result) on_result(result);
  });
}

void SceneStack::restart() {
  if (levels_.empty()) return;
  const Level level = levels_.back();
  levels_.pop_back();
  level->scene->release();
  drop_changes();
  changes_.push_back({.make = [this, level] { enter(*level); }});
}

void SceneStack::close() {
  while (!levels_.empty()) leave();
  abandon();
}

void SceneStack::abandon() {
  while (!levels_.empty()) {
    const Level level = levels_.back();
    levels_.pop_back();
    level->scene->release();
  }
  drop_changes();
  transition_.reset();
}

}  // namespace kagari
