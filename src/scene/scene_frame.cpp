// One frame of a scene, and its end.
#include "kagari/particles/world.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/scene.hpp"
#include "kagari/scene/scene_stack.hpp"
#include "kagari/scene/view_scope.hpp"

namespace kagari {
namespace {

class EdgeScope {
 public:
  EdgeScope(Input& input, Input::Edges edges) : input_(&input) { input.report(edges); }
  ~EdgeScope() { input_->report(Input::Edges::sampled); }
  EdgeScope(const EdgeScope&) = delete;
  EdgeScope& operator=(const EdgeScope&) = delete;

 private:
  Input* input_;
};

}  // namespace

void Scene::look(const std::function<void()>& work) { look(window().canvas(), work); }

void Scene::look(Canvas& canvas, const std::function<void()>& work) {
  const bool through_camera = camera_ != nullptr;
  const ViewScope scope(canvas, through_camera ? camera().view() : view_);
  work();
  if (!through_camera) view_ = canvas.view;
}

void Scene::call_hook(const std::function<void()>& hook) {
  perform(Phase::update, [&] { look(hook); });
}

// The background comes before the update, so that `update` may draw too.
void Scene::play(Window& window, bool live) {
  Canvas& canvas = window.canvas();
  if (bgcolor) Overlay(canvas).fill(*bgcolor);
  canvas.start_layer();
  const int updates = live ? pace_.advance() : 0;
  begin_effects(updates > 0);
  if (live) take_updates(window, updates);
  if (updates == 0) cast_.drop_removed();
  perform(Phase::draw, [&] {
    look(canvas, [&] { draw_world(canvas); });
    const Overlay overlay(canvas);
    for (const Shading& shading : shaders) canvas.post_process(std::make_shared<const Shading>(shading));
    canvas.start_layer();
    draw_hud(canvas);
    cast_.draw(Cast::Layer::hud, canvas, [](Point /*parallax*/) {});
  });
  canvas.start_layer();
}

// Each push is told to exactly one update, however many there are in a frame.
void Scene::take_updates(Window& window, int updates) {
  if (updates == 0) {
    window.input().postpone();
    owes_input_ = true;
    if (camera_) camera_->update_shake();
  }
  for (int nth = 0; nth < updates; ++nth) {
    std::optional<EdgeScope> edges;
    if (nth > 0) {
      if (!running() || pace_.stopped() || stack().changing()) return;
      edges.emplace(window.input(), Input::Edges::none);
    } else if (std::exchange(owes_input_, false)) {
      edges.emplace(window.input(), Input::Edges::owed);
    }
    perform(Phase::update, [&] { look(window.canvas(), [&] { update_all(window); }); });
  }
}

void Scene::update_all(Window& window) {
  earlier_camera_ = lag() > 0 && camera_ ? std::make_unique<Camera>(camera()) : nullptr;
  if (lag() > 0) cast_.remember_places();
  ++frame_;
  after_things_.clear();
  updating_ = true;
  schedule_.update();
  update();
  cast_.update(window);
  updating_ = false;
  for (const std::function<void()>& work : std::exchange(after_things_, {})) work();
  perform(Phase::collide, [&] { rules_.update(); });
  cast_.clean();
  if (const std::shared_ptr<Camera> held = camera_) camera().update();
  step_effects();
}

void Scene::after_things(std::function<void()> work) {
  if (updating_) after_things_.push_back(std::move(work));
}

View Scene::view_shown(Point parallax) {
  if (!earlier_camera_ || lag() == 0) return camera().view(parallax);
  return camera().back_toward(*earlier_camera_, lag()).view(parallax);
}

void Scene::draw_world(Canvas& canvas) {
  if (earlier_camera_ && camera_) canvas.view = view_shown({1, 1});
  draw(canvas);
  const View plain = canvas.view;
  const auto look_through = [&](Point parallax) {
    canvas.view = plain;
    if (parallax == Point{1, 1}) return;
    if (camera_) {
      canvas.view = view_shown(parallax);
      canvas.view.clip = plain.clip;
    } else {
      canvas.view.origin = Point{plain.origin.x * parallax.x, plain.origin.y * parallax.y};
    }
  };
  cast_.draw(Cast::Layer::ground, canvas, look_through);
  cast_.draw(Cast::Layer::world, canvas, look_through, lag());
  draw_effects(canvas);
}

void Scene::step_effects() {
  if (world_) world_->step();
}

void Scene::draw_effects(Canvas& canvas) {
  if (!world_) return;
  world_->set_lag(lag());
  world_->draw(canvas);
}

void Scene::clear_effects() { world_.reset(); }

// Stopping a task may run the game's code, which may throw. The scene is emptied all the same.
void Scene::release() {
  const auto empty = [&] {
    stack_ = nullptr;
    cast_.clear();
    schedule_ = {};
    rules_ = {};
    updating_ = false;
    after_things_.clear();
    maps_.clear();
    camera_.reset();
    bgcolor.reset();
    shaders.clear();
    view_ = {};
    pace_ = {};
    earlier_camera_.reset();
    frame_ = 0;
  };
  try {
    perform(Phase::update, [&] {
      schedule_.clear();
      rules_.clear();
    });
    clear_effects();
  } catch (...) {
    empty();
    throw;
  }
  empty();
}

}  // namespace kagari
