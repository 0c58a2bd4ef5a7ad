// Internal::Scenes::Stage: a scene's things, tasks and settings.
#include "scene/stage.hpp"

#include "particles/world.hpp"
#include "render/shader.hpp"
#include "scene/anchor.hpp"
#include "scene/camera.hpp"
#include "scene/sprite.hpp"
#include "scene/task.hpp"
#include "scene/widget.hpp"

namespace kagari::rb {
namespace {

ID update_name = 0;
ID draw_name = 0;
ID vanished_name = 0;

struct StageHolder {
  static constexpr const char* ruby_name = "Kagari::Internal::Scenes::Stage";

  std::shared_ptr<RubyScene> scene = std::make_shared<RubyScene>();
  HeldMemory memory;

  // Marking itself keeps it from being moved.
  void mark() const {
    rb_gc_mark(scene->stage);
    rb_gc_mark(scene->scene);
    scene->ring.mark_ring();
  }
};

/// Any Ruby object in a scene. As for Sprite.update, it need not have all three methods.
class RubyThing final : public Thing {
 public:
  RubyThing(Held& ring, VALUE object) : held_(ring, object) {}

  [[nodiscard]] VALUE object() const { return held_.value(); }

  void update() override { send(update_name, updates_); }
  void draw(Canvas& /*canvas*/) override { send(draw_name, draws_); }
  [[nodiscard]] bool vanished() const override { return RTEST(send(vanished_name, vanishes_)); }

  [[nodiscard]] std::optional<Anchor::Reading> whereabouts() const override {
    if (is_sprite(object())) return anchor_from(object()).read();
    if (const std::shared_ptr<Widget> widget = find_widget(object())) return widget->whereabouts();
    bool responds = false;
    const auto coordinate = [&](const char* name) -> std::optional<double> {
      const VALUE value = send(rb_intern(name), responds = false);
      if (!RTEST(rb_obj_is_kind_of(value, rb_cNumeric)) || !std::isfinite(to_double(value)))
        return std::nullopt;
      return to_double(value);
    };
    if (!coordinate("x") || !coordinate("y")) return std::nullopt;
    return drawn_anchor_from(object()).read();
  }

 private:
  // A method that is missing is looked for again, since reloading may add it.
  VALUE send(ID method, bool& responds) const {
    return protect([&]() -> VALUE {
      const VALUE receiver = object();
      responds = responds || rb_respond_to(receiver, method) != 0;
      return responds ? rb_funcallv(receiver, method, 0, nullptr) : Qnil;
    });
  }

  Held held_;
  bool updates_ = false;
  bool draws_ = false;
  mutable bool vanishes_ = false;
};

VALUE object_of(const Thing& thing) { return static_cast<const RubyThing&>(thing).object(); }

VALUE report_memory(VALUE self) {
  constexpr std::size_t bytes_of_an_entry = 320;
  RubyScene& scene = *scene_of(self);
  const std::size_t entries = scene.cast().size() + scene.schedule().size() + scene.rules().size();
  Native<StageHolder>::get(self).memory.set(sizeof(RubyScene) + bytes_of_an_entry * entries);
  return self;
}

VALUE attach(VALUE self, VALUE game_scene) {
  RubyScene& scene = *scene_of(self);
  scene.stage = self;
  scene.scene = game_scene;
  return report_memory(self);
}

Cast::Layer layer_from(VALUE name) {
  static const VALUE world = symbol("world");
  static const VALUE hud = symbol("hud");
  static const VALUE ground = symbol("ground");
  if (name == ground) return Cast::Layer::ground;
  if (name == world) return Cast::Layer::world;
  return name == hud ? Cast::Layer::hud : Cast::Layer::guests;
}

VALUE add_thing(VALUE self, VALUE thing, VALUE groups, VALUE layer, VALUE parallax) {
  RubyScene& scene = *scene_of(self);
  const Point shares = parallax_from(parallax);
  scene.cast().add(thing, std::make_shared<RubyThing>(scene.ring, thing), layer_from(layer), shares);
  for (long i = 0; i < RARRAY_LEN(expect_array(groups)); ++i)
    scene.cast().join(thing, to_bytes(rb_sym2str(rb_ary_entry(groups, i))));
  return report_memory(self);
}

VALUE remove_thing(VALUE self, VALUE thing) {
  RubyScene& scene = *scene_of(self);
  scene.cast().remove(thing);
  const TaskHolder* holder = Native<TaskHolder>::find(thing);
  if (holder != nullptr && holder->task) scene.schedule().remove(*holder->task);
  return thing;
}

Cast::Members members_of(RubyScene& scene, VALUE key) {
  if (!RTEST(key)) return scene.cast().all();
  if (SYMBOL_P(key)) return scene.cast().named(to_bytes(rb_sym2str(key)));
  if (!RB_TYPE_P(key, T_CLASS) && !RB_TYPE_P(key, T_MODULE)) raise_wrong_type(key, "Symbol or Module");
  return scene.cast().of_kind(key, [kind = scene.ring.hold(key)](const Thing& thing) {
    return RTEST(rb_obj_is_kind_of(object_of(thing), kind->value()));
  });
}

VALUE members(VALUE self, VALUE key) {
  const Cast::Members things = members_of(*scene_of(self), key);
  return protect([&] {
    const VALUE list = rb_ary_new_capa(static_cast<long>(things.size()));
    for (const auto& thing : things) rb_ary_push(list, object_of(*thing));
    return list;
  });
}

template <class Kind = Task>
std::shared_ptr<Kind> held_task(VALUE self, VALUE task) {
  report_memory(self);
  return scene_of(self)->ring.hold(task, task_of<Kind>(task));
}

VALUE add_task(VALUE self, VALUE task, VALUE late) {
  scene_of(self)->schedule().add(held_task(self, task), RTEST(late));
  return task;
}

VALUE add_rule(VALUE self, VALUE rule) {
  scene_of(self)->rules().add(held_task(self, rule));
  return rule;
}

VALUE add_tween(VALUE self, VALUE tween) {
  scene_of(self)->schedule().add_tween(held_task<Tween>(self, tween));
  return tween;
}

VALUE add_animation(VALUE self, VALUE target, VALUE animation) {
  RubyScene& scene = *scene_of(self);
  // Holding the target too keeps it at the address by which it is known.
  scene.schedule().add_animation(target, scene.ring.hold(target, held_task<Animation>(self, animation)));
  return animation;
}

VALUE animation_of(VALUE self, VALUE target) {
  const std::shared_ptr<Animation> animation = scene_of(self)->schedule().animation_of(target);
  return animation ? static_cast<const RubyAnimation&>(*animation).self : Qnil;
}

VALUE apply_camera(VALUE self, VALUE camera) {
  RubyScene& scene = *scene_of(self);
  scene.set_camera(scene.ring.hold(camera, camera_from(camera)));
  return camera;
}

VALUE apply_bgcolor(VALUE self, VALUE color) {
  scene_of(self)->bgcolor = RTEST(color) ? std::optional(to_color(color)) : std::nullopt;
  return color;
}

VALUE look(VALUE self) {
  scene_of(self)->look([] { protect([] { rb_yield_values(0); }); });
  return self;
}

VALUE time_scale(VALUE self) { return from_double(scene_of(self)->time_scale()); }

VALUE set_time_scale(VALUE self, VALUE scale) {
  scene_of(self)->set_time_scale(number_from(scale, "time_scale"));
  return scale;
}

VALUE hit_stop(VALUE self, VALUE frames) {
  scene_of(self)->hit_stop(static_cast<int>(count_from(frames, "frames", 1e9)));
  return Qnil;
}

VALUE frame(VALUE self) { return LL2NUM(scene_of(self)->frame()); }
VALUE thing_count(VALUE self) { return SIZET2NUM(scene_of(self)->cast().size()); }
VALUE task_count(VALUE self) { return SIZET2NUM(scene_of(self)->schedule().size()); }

void define_stage() {
  update_name = rb_intern("update");
  draw_name = rb_intern("draw");
  vanished_name = rb_intern("vanished?");
  const VALUE stage = scenes_class("Stage");
  Native<StageHolder>::bind(stage);
  define_method<members>(stage, "members");
  define_method<add_rule>(stage, "add_rule");
  define_method<add_tween>(stage, "add_tween");
  define_method<look>(stage, "look");
  define_method<frame>(stage, "frame");
  define_method<time_scale>(stage, "time_scale");
  define_method<set_time_scale>(stage, "time_scale=");
  define_method<hit_stop>(stage, "hit_stop");
  define_method<thing_count>(stage, "thing_count");
  define_method<task_count>(stage, "task_count");
  define_private_method<attach>(stage, "attach");
  define_private_method<add_thing>(stage, "add_thing");
  define_private_method<remove_thing>(stage, "remove_thing");
  define_private_method<add_task>(stage, "add_task");
  define_private_method<add_animation>(stage, "add_animation");
  define_private_method<animation_of>(stage, "animation_of");
  define_private_method<apply_camera>(stage, "apply_camera");
  define_private_method<apply_bgcolor>(stage, "apply_bgcolor");
}

const Registration registration(define_stage);

}  // namespace

// The work runs as the block of one of the stage's methods, so that Ruby's `ensure` and --stats see it.
void RubyScene::perform(Phase phase, const std::function<void()>& work) {
  static const std::array<ID, 3> methods{rb_intern("within"), rb_intern("colliding"), rb_intern("drawing")};
  const auto block = [](VALUE /*yielded*/, VALUE address, int /*count*/, const VALUE* /*values*/,
                        VALUE /*block*/) -> VALUE {
    return detail::guard([&]() -> VALUE {
      (*reinterpret_cast<const std::function<void()>*>(address))();  // NOLINT(performance-no-int-to-ptr)
      return Qnil;
    });
  };
  const ID method = methods.at(static_cast<std::size_t>(phase));
  protect([&] { rb_block_call(stage, method, 0, nullptr, block, reinterpret_cast<VALUE>(&work)); });
}

void RubyScene::draw_effects(Canvas& /*canvas*/) {
  call(stage, rb_intern("draw_effects"), from_double(lag()));
  const VALUE list = expect_array(call(stage, rb_intern("shaders")));
  shaders.clear();
  for (long i = 0; i < RARRAY_LEN(list); ++i) {
    if (const auto shading = shading_from(rb_ary_entry(list, i))) shaders.push_back(*shading);
  }
}

const std::shared_ptr<RubyScene>& scene_of(VALUE stage) { return Native<StageHolder>::get(stage).scene; }

VALUE scenes_class(const char* name) {
  const VALUE made = rb_define_class_under(internal_module("Scenes"), name, rb_cObject);
  rb_gc_register_mark_object(made);
  return made;
}

}  // namespace kagari::rb
