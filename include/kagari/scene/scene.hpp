#pragma once

#include <any>
#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kagari/core/pace.hpp"
#include "kagari/render/shader.hpp"
#include "kagari/scene/camera.hpp"
#include "kagari/scene/cast.hpp"
#include "kagari/scene/schedule.hpp"
#include "kagari/scene/transition.hpp"

namespace kagari {

class Input;
class SceneStack;
struct Sheet;
class TileMap;
class World;

/// How a thing joins a scene.
struct AddDef {
  std::vector<std::string> groups{};
  std::optional<bool> hud{};  ///< Whether it is drawn in screen pixels. If absent, Thing::on_hud says.
  Point parallax{1, 1};       ///< How far it scrolls with the camera, as a share of how far the world does.
};

/// Some things of a scene: a group by its name, one thing, or by default all.
struct Selection {
  Selection() = default;
  Selection(const char* group) : group(group) {}
  Selection(std::string group) : group(std::move(group)) {}
  template <std::derived_from<Thing> Kind>
  Selection(std::shared_ptr<Kind> thing) : thing(std::move(thing)) {}

  std::optional<std::string> group;
  std::shared_ptr<Thing> thing;

  friend bool operator==(const Selection&, const Selection&) = default;
};

/// One screen of a game: a title, a level, a pause menu. Subclass it, write the hooks that you need, and run
/// it with a SceneStack. When it ends it lets go of its things, tasks, camera, particles and settings.
class Scene {
 public:
  using OnResult = std::function<void(const std::any& result)>;

  Scene();
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene();

  /// An opaque colour hides the scenes beneath, and a translucent one tints them.
  std::optional<Color> bgcolor;
  /// Post-processes, in order, for this scene and those that show beneath it, but not for its HUD.
  std::vector<Shading> shaders;

  // Changes of scene wait for the end of the frame. Each throws Error unless this scene is running.

  /// Replaces this scene, and any above it.
  void switch_to(std::shared_ptr<Scene> scene, const Transition& transition = {});
  template <std::derived_from<Scene> Next, class... Arguments>
  void switch_to(const Transition& transition = {}, Arguments&&... arguments) {
    switch_to(std::make_shared<Next>(std::forward<Arguments>(arguments)...), transition);
  }
  /// Freezes this scene under another. `on_result` is given what that one pops.
  void push(std::shared_ptr<Scene> scene, const Transition& transition = {}, OnResult on_result = {});
  template <std::derived_from<Scene> Next>
  void push(const Transition& transition = {}, OnResult on_result = {}) {
    push(std::make_shared<Next>(), transition, std::move(on_result));
  }
  /// Goes back to the scene beneath, or ends the game if there is none.
  void pop(std::any result = {}, const Transition& transition = {});
  /// Leaves every scene, which ends the game.
  void quit(std::any result = {}, const Transition& transition = {});

  /// From now on the thing is updated and drawn, until it vanishes. Adding it again only adds to its groups.
  template <std::derived_from<Thing> Kind>
  std::shared_ptr<Kind> add(std::shared_ptr<Kind> thing, const AddDef& def = {}) {
    add_thing(thing, def);
    return thing;
  }
  template <std::derived_from<Thing> Kind>
  std::shared_ptr<Kind> add(Kind thing, const AddDef& def = {}) {
    return add(std::make_shared<Kind>(std::move(thing)), def);
  }
  /// A map is drawn behind the things, and is the ground of the scene's bodies and particles. It gives the
  /// camera its bounds and the scene its colour, unless the game has set them.
  std::shared_ptr<TileMap> add(std::shared_ptr<TileMap> map);
  std::shared_ptr<TileMap> add(TileMap map);
  [[nodiscard]] std::span<const std::shared_ptr<TileMap>> maps() const { return maps_; }
  /// Takes it out without making it vanish.
  void remove(const Thing& thing);
  void remove(const TileMap& map);
  /// The living things of a class, in the order of adding.
  template <std::derived_from<Thing> Kind = Thing>
  [[nodiscard]] std::vector<std::shared_ptr<Kind>> group(const Selection& among = {}) {
    std::vector<std::shared_ptr<Kind>> found;
    for (const auto& thing : select(side<Kind>(among)))
      found.push_back(std::static_pointer_cast<Kind>(thing));
    return found;
  }

  /// Every frame, calls `touch` for each pair that touches, until one of the pair vanishes. If both sides are
  /// the same, each pair comes once. The rule ends with a side that is one thing.
  template <std::derived_from<Thing> A = Thing, std::derived_from<Thing> B = A>
  std::shared_ptr<Task> collide(const Selection& first, const Selection& second,
                                std::type_identity_t<std::function<void(A&, B&)>> touch) {
    return add_rule(side<A>(first), side<B>(second), [touch = std::move(touch)](Thing& a, Thing& b) {
      touch(static_cast<A&>(a), static_cast<B&>(b));
    });
  }
  template <std::derived_from<Thing> A, std::derived_from<Thing> B = A>
  std::shared_ptr<Task> collide(std::type_identity_t<std::function<void(A&, B&)>> touch) {
    return collide<A, B>({}, {}, std::move(touch));
  }

  // Tasks stand still while the scene is paused, and end with it.

  std::shared_ptr<Timer> after(double frames, std::function<void()> call, Owner owner = {});
  std::shared_ptr<Timer> every(double frames, std::function<void(std::int64_t count)> call,
                               TimerDef def = {});
  /// Takes the attributes over from any earlier tween. `owner` is the thing that has them.
  std::shared_ptr<Tween> tween(Owner owner, std::vector<TweenTrack> tracks, TweenDef def = {});
  /// Replaces the sprite's animation, unless that shows these images: it can be called every frame.
  std::shared_ptr<Animation> animate(Sprite& sprite, const std::vector<Image>& images, AnimationDef def = {});
  /// Plays a tag of a sheet, and turns the sprite about each frame's pivot.
  std::shared_ptr<Animation> animate(Sprite& sprite, const Sheet& sheet, std::string_view tag,
                                     std::function<void()> on_end = {});

  [[nodiscard]] double time_scale() const { return pace_.scale(); }
  /// Updates for each frame, from 0 to 16. Between two, its things, camera and particles are drawn on their
  /// way.
  void set_time_scale(double scale) { pace_.set_scale(scale); }
  /// No update comes for so many frames. The camera shakes on, and what is pushed meanwhile is told to the
  /// next.
  void hit_stop(int frames) { pace_.stop_for(frames); }

  /// How many times this scene has been updated.
  [[nodiscard]] std::int64_t frame() const { return frame_; }
  /// Until it is first asked for, the scene has a Canvas::view of its own instead.
  [[nodiscard]] Camera& camera();
  void set_camera(std::shared_ptr<Camera> camera) { camera_ = std::move(camera); }
  /// The particles that step and draw with this scene.
  [[nodiscard]] World& world();
  [[nodiscard]] bool running() const { return stack_ != nullptr; }
  /// These three throw Error unless the scene is running.
  [[nodiscard]] SceneStack& stack() const;
  [[nodiscard]] Window& window() const;
  [[nodiscard]] Input& input() const;

  /// What the calls above are made of.
  [[nodiscard]] Cast& cast() { return cast_; }
  [[nodiscard]] Schedule& schedule() { return schedule_; }
  [[nodiscard]] Schedule& rules() { return rules_; }
  /// Calls `work` once, when all the things have been updated. Only a thing's or the scene's `update` can
  /// ask.
  void after_things(std::function<void()> work);
  /// What `work` draws on the window is seen as this scene's world is.
  void look(const std::function<void()>& work);

 protected:
  virtual void setup() {}
  /// Every frame while the scene is on top.
  virtual void update() {}
  /// Every frame that the scene shows, through the camera, before the things.
  virtual void draw(Canvas& /*canvas*/) {}
  /// Likewise, but in screen pixels and over the whole world.
  virtual void draw_hud(Canvas& /*canvas*/) {}
  /// When another scene is pushed over this one, and when that one pops.
  virtual void suspend() {}
  virtual void resume() {}
  /// When the scene ends, but not after an exception.
  virtual void leave() {}

  // For a profiler, or a binding to another language.

  enum class Phase : std::uint8_t { update, collide, draw };
  /// All of the scene's code runs as some `work`.
  virtual void perform(Phase /*phase*/, const std::function<void()>& work) { work(); }
  /// Before anything else in a frame in which the scene shows. It is `live` if it will be updated.
  virtual void begin_effects(bool /*live*/) {}
  virtual void step_effects();
  virtual void draw_effects(Canvas& canvas);
  /// When the scene has ended.
  virtual void clear_effects();
  /// The share of an update by which the picture is behind the last one.
  [[nodiscard]] double lag() const { return pace_.lag(); }
  /// What errors call it.
  [[nodiscard]] virtual std::string kind_name() const { return "scene"; }

 private:
  friend class SceneStack;
  class Rule;

  struct Side {
    Selection among;
    bool (*is_kind)(const Thing&);
    Cast::Key kind;
  };

  template <class Kind>
  static Side side(const Selection& among) {
    static char tag = 0;
    const auto is_kind = []([[maybe_unused]] const Thing& thing) {
      if constexpr (std::same_as<Kind, Thing>) {
        return true;
      } else {
        return dynamic_cast<const Kind*>(&thing) != nullptr;
      }
    };
    return {among, is_kind, reinterpret_cast<Cast::Key>(&tag)};
  }

  void add_thing(const std::shared_ptr<Thing>& thing, const AddDef& def);
  std::shared_ptr<Task> add_rule(Side first, Side second, std::function<void(Thing&, Thing&)> touch);
  [[nodiscard]] Cast::Members select(const Side& side);

  void set_maps(std::vector<std::shared_ptr<TileMap>> maps);
  [[nodiscard]] std::optional<CameraBounds> bounds_of_maps() const;

  void call_hook(const std::function<void()>& hook);
  void look(Canvas& canvas, const std::function<void()>& work);
  void play(Window& window, bool live);
  void take_updates(Window& window, int updates);
  void update_all(Window& window);
  [[nodiscard]] View view_shown(Point parallax);
  void draw_world(Canvas& canvas);
  void release();

  SceneStack* stack_ = nullptr;
  Cast cast_{*this};
  Schedule schedule_;
  Schedule rules_;
  std::vector<std::shared_ptr<TileMap>> maps_;
  std::shared_ptr<Camera> camera_;
  std::unique_ptr<World> world_;
  View view_;
  Pace pace_;
  bool owes_input_ = false;
  bool updating_ = false;
  std::vector<std::function<void()>> after_things_;
  std::unique_ptr<Camera> earlier_camera_;  ///< In slow motion, as it was before the last update.
  std::int64_t frame_ = 0;
};

}  // namespace kagari
