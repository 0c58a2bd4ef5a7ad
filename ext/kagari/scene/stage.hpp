#pragma once

#include <memory>
#include <string>

#include "kagari/scene/scene.hpp"
#include "scene/held.hpp"

namespace kagari::rb {

/// The engine's side of a Kagari::Scene, whose hooks it calls. An Internal::Scenes::Stage owns it.
class RubyScene final : public Scene {
 public:
  VALUE stage = Qnil;
  VALUE scene = Qnil;
  Held ring;

 private:
  void update() override { call(scene, rb_intern("update")); }
  void draw(Canvas& /*canvas*/) override { call(scene, rb_intern("draw")); }
  void draw_hud(Canvas& /*canvas*/) override { call(scene, rb_intern("draw_hud")); }
  void suspend() override { call(scene, rb_intern("suspend")); }
  void resume() override { call(scene, rb_intern("resume")); }
  void leave() override { call(scene, rb_intern("leave")); }

  void perform(Phase phase, const std::function<void()>& work) override;
  void begin_effects(bool live) override { call(stage, rb_intern("begin_effects"), from_bool(live)); }
  void step_effects() override { call(stage, rb_intern("step_effects")); }
  void draw_effects(Canvas& canvas) override;
  void clear_effects() override { call(stage, rb_intern("clear_effects")); }
  [[nodiscard]] std::string kind_name() const override { return rb_obj_classname(scene); }
};

/// TypeError unless it is a Stage.
const std::shared_ptr<RubyScene>& scene_of(VALUE stage);

/// Finds or defines a class in Internal::Scenes.
VALUE scenes_class(const char* name);

}  // namespace kagari::rb
