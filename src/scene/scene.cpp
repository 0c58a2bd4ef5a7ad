// What a game asks of its scene.
#include "kagari/scene/scene.hpp"

#include <algorithm>

#include "kagari/collision/bodies.hpp"
#include "kagari/particles/world.hpp"
#include "kagari/platform/window.hpp"
#include "kagari/scene/scene_stack.hpp"
#include "kagari/scene/sprite.hpp"
#include "scene/checks.hpp"

namespace kagari {
namespace {

Cast::Key key_of(const Thing& thing) { return reinterpret_cast<Cast::Key>(&thing); }

collision::Bodies bodies_of(const Cast::Members& things) {
  collision::Bodies bodies;
  std::vector<collision::Shape> shapes;
  for (const auto& thing : things) {
    shapes.clear();
    thing->add_shapes(shapes);
    bodies.add(shapes);
  }
  return bodies;
}

Owner either(const Selection& first, const Selection& second) {
  return Owner([a = first.thing, b = second.thing] { return (a && a->vanished()) || (b && b->vanished()); });
}

}  // namespace

class Scene::Rule final : public Task {
 public:
  Rule(Scene& scene, Side first, Side second, std::function<void(Thing&, Thing&)> touch)
      : Task(either(first.among, second.among)),
        scene_(&scene),
        first_(std::move(first)),
        second_(std::move(second)),
        touch_(std::move(touch)) {}

 private:
  // The shapes are read first, so that a call that moves things changes nothing.
  void advance() override {
    const bool among_themselves = first_.kind == second_.kind && first_.among == second_.among;
    const Cast::Members attackers = scene_->select(first_);
    const Cast::Members defenders = among_themselves ? attackers : scene_->select(second_);
    const collision::Bodies attacking = bodies_of(attackers);
    const collision::Bodies defending = among_themselves ? collision::Bodies() : bodies_of(defenders);
    collision::HitFinder finder(among_themselves ? attacking : defending);
    for (std::size_t row = 0; row < attackers.size(); ++row) {
      for (const collision::Hit& hit : finder.find(attacking[row], among_themselves ? row + 1 : 0)) {
        Thing& attacker = *attackers[row];
        Thing& defender = *defenders[hit.body];
        if (&attacker != &defender && !attacker.vanished() && !defender.vanished())
          touch_(attacker, defender);
      }
    }
  }

  Scene* scene_;
  Side first_;
  Side second_;
  std::function<void(Thing&, Thing&)> touch_;
};

Scene::Scene() = default;
Scene::~Scene() = default;

SceneStack& Scene::stack() const {
  if (stack_ == nullptr) throw Error("this " + kind_name() + " is not running");
  return *stack_;
}

Window& Scene::window() const { return stack().window(); }
Input& Scene::input() const { return window().input(); }

void Scene::switch_to(std::shared_ptr<Scene> scene, const Transition& transition) {
  stack().switch_to(*this, {std::move(scene)}, transition);
}

void Scene::push(std::shared_ptr<Scene> scene, const Transition& transition, OnResult on_result) {
  stack().push(*this, {.scene = std::move(scene), .on_result = std::move(on_result)}, transition);
}

void Scene::pop(std::any result, const Transition& transition) {
  stack().pop(*this, std::move(result), transition);
}

void Scene::quit(std::any result, const Transition& transition) {
  stack().quit(*this, std::move(result), transition);
}

void Scene::add_thing(const std::shared_ptr<Thing>& thing, const AddDef& def) {
  if (!thing) throw InvalidArgument("add takes a thing, not a null pointer");
  scene::finite(def.parallax.x, "parallax");
  scene::finite(def.parallax.y, "parallax");
  const Cast::Key key = key_of(*thing);
  const bool is_new = !cast_.contains(key);
  cast_.add(key, thing, def.hud.value_or(thing->on_hud()) ? Cast::Layer::hud : Cast::Layer::world,
            def.parallax);
  for (const std::string& group : def.groups) cast_.join(key, group);
  if (is_new) thing->setup();
}

void Scene::remove(const Thing& thing) { cast_.remove(key_of(thing)); }

Cast::Members Scene::select(const Side& side) {
  const Selection& among = side.among;
  Cast::Members things;
  if (among.thing) {
    things = {among.thing};
  } else {
    things = among.group ? cast_.named(*among.group) : cast_.of_kind(side.kind, side.is_kind);
  }
  const bool are_of_the_kind = !among.thing && !among.group;
  std::erase_if(things, [&](const std::shared_ptr<Thing>& thing) {
    return thing->vanished() || !(are_of_the_kind || side.is_kind(*thing));
  });
  return things;
}

std::shared_ptr<Task> Scene::add_rule(Side first, Side second, std::function<void(Thing&, Thing&)> touch) {
  auto rule = std::make_shared<Rule>(*this, std::move(first), std::move(second), std::move(touch));
  rules_.add(rule);
  return rule;
}

std::shared_ptr<Timer> Scene::after(double frames, std::function<void()> call, Owner owner) {
  const auto once = [call = std::move(call)](std::int64_t /*count*/) {
    if (call) call();
  };
  return every(frames, once, {.times = 1, .owner = std::move(owner)});
}

std::shared_ptr<Timer> Scene::every(double frames, std::function<void(std::int64_t)> call, TimerDef def) {
  auto timer = std::make_shared<Timer>(frames, std::move(call), std::move(def));
  schedule_.add(timer);
  return timer;
}

std::shared_ptr<Tween> Scene::tween(Owner owner, std::vector<TweenTrack> tracks, TweenDef def) {
  auto tween = std::make_shared<Tween>(std::move(owner), std::move(tracks), std::move(def));
  schedule_.add_tween(tween);
  return tween;
}

std::shared_ptr<Animation> Scene::animate(Sprite& sprite, const std::vector<Image>& images,
                                          AnimationDef def) {
  std::shared_ptr<Animation> animation = schedule_.animation_of(key_of(sprite));
  if (animation && animation->shows(images)) return animation;
  animation = std::make_shared<Animation>(sprite, images, std::move(def));
  schedule_.add_animation(key_of(sprite), animation);
  return animation;
}

Camera& Scene::camera() {
  if (!camera_) {
    camera_ = std::make_shared<Camera>();
    camera_->bounds = bounds_of_maps();
  }
  if (running()) camera_->screen = Point(window().canvas().width(), window().canvas().height());
  return *camera_;
}

World& Scene::world() {
  if (!world_) world_ = std::make_unique<World>();
  return *world_;
}

}  // namespace kagari
