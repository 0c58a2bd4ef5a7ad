// One frame of a scene, and its end.
#include "kagari/particles/world.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/scene.hpp"
#include "kagari/scene/view_scope.hpp"

namespace kagari {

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
  begin_effects(live);
  if (live) {
    perform(Phase::update, [&] { look(canvas, [&] { update_all(window); }); });
  } else {
    cast_.drop_removed();
  }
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

void Scene::update_all(Window& window) {
  ++frame_;
  schedule_.update();
  update();
  cast_.update(window);
  perform(Phase::collide, [&] { rules_.update(); });
  cast_.clean();
  if (const std::shared_ptr<Camera> held = camera_) camera().update();
  step_effects();
}

void Scene::draw_world(Canvas& canvas) {
  draw(canvas);
  const View plain = canvas.view;
  cast_.draw(Cast::Layer::world, canvas, [&](Point parallax) {
    canvas.view = plain;
    if (parallax == Point{1, 1}) return;
    if (camera_) {
      canvas.view = camera().view(parallax);
      canvas.view.clip = plain.clip;
    } else {
      canvas.view.origin = Point{plain.origin.x * parallax.x, plain.origin.y * parallax.y};
    }
  });
  draw_effects(canvas);
}

void Scene::step_effects() {
  if (world_) world_->step();
}

void Scene::draw_effects(Canvas& canvas) {
  if (world_) world_->draw(canvas);
}

void Scene::clear_effects() { world_.reset(); }

// Stopping a task may run the game's code, which may throw. The scene is emptied all the same.
void Scene::release() {
  const auto empty = [&] {
    stack_ = nullptr;
    cast_.clear();
    schedule_ = {};
    rules_ = {};
    camera_.reset();
    bgcolor.reset();
    shaders.clear();
    view_ = {};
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
