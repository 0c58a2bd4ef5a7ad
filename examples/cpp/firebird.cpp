// A small whole game: a firebird against a jointed boss. ../firebird.rb is the same game in Ruby.
// Arrow keys or a pad to fly, Z to shoot, Escape to pause.
#include <algorithm>
#include <filesystem>
#include <kagari/kagari.hpp>

using namespace kagari;

namespace {

Image art(const std::string& name) {
  return load_image((std::filesystem::path(__FILE__).parent_path() / ".." / (name + ".png")).string());
}

// A tone that slides from one pitch to another as it dies away.
Sound tone(int milliseconds, Waveform wave, double from, double to) {
  std::vector<std::int16_t> samples(Mixer::sample_rate * milliseconds / 1000);
  double time = 0;
  add_wave(samples, wave, [&] {
    time += 1.0 / milliseconds;
    return Tone{from + (to - from) * time, 40 * (1 - time)};
  });
  return Sound(Clip::from_bytes(encode_wav(samples)));
}

struct Assets {
  Image dusk = art("art/dusk"), night = art("art/night");
  Image hull = art("art/boss_hull"), eye = art("art/boss_eye");
  Image link = art("art/boss_link"), claw = art("art/boss_claw");
  Image bolt = art("showcase/art/bolt"), orb = art("showcase/art/orb");
  std::vector<Image> wings = tiles_of(art("showcase/art/bird"), 8, 1);
  Effect fire = Effect::preset("fire"), hit = Effect::preset("hit"), blast = Effect::preset("explosion");
  Sound shoot = tone(70, Waveform::triangle, 900, 400), hurt = tone(400, Waveform::saw, 520, 60);
  Sound boom = tone(900, Waveform::rectangle, 160, 30);
};

Assets& assets() {
  static Assets loaded;
  return loaded;
}

constexpr Color gold = Color::from_rgb(255, 210, 120);
constexpr Color rose = Color::from_rgb(255, 80, 110);
constexpr Color ink = Color::from_rgb(20, 10, 40);

// A sprite that is placed by its middle, moves between pixels and collides as a circle.
struct Actor : Sprite {
  Actor(Point at, const Image& image, float radius) : Sprite(at.x, at.y, image) {
    offset_sync = smooth = true;
    collision = {Hitbox::circle(image.size() / 2, radius)};
  }

  void burst(const Effect& effect, float scale = 1) {
    scene().world().burst(effect, {.at = *this, .scale = scale, .seed = scene().frame(), .look = {.z = 3}});
  }
};

struct Shot : Actor {
  Point step;

  Shot(Point at, const Image& image, double heading, double speed)
      : Actor(at, image, 6), step(polar(heading, speed)) {
    angle = heading;
  }

  void update() override {
    x += step.x;
    y += step.y;
    if (x < -40 || x > 680 || y < -40 || y > 520) vanish();
  }
};

struct Bird : Actor {
  int health = 4;

  explicit Bird(Point at) : Actor(at, assets().wings[0], 9) { z = 1; }

  void setup() override {
    scene().animate(*this, assets().wings, {.frames = 4});
    scene().world().emit(assets().fire,
                         {.at = anchor().offset({-18, 4}), .angle = -90, .scale = 0.6F, .seed = 1});
  }

  void fly(const Input& input) {
    x = std::clamp(x + input.x() * 4.5, 20.0, 620.0);
    y = std::clamp(y + input.y() * 4.5, 20.0, 460.0);
    angle += (input.y() * 16 - angle) / 5;
    if (!input.down(Key::z) || scene().frame() % 7 != 0) return;

    scene().add(Shot(position() + Point{40, 0}, assets().bolt, 0, 13), {.groups = {"bolts"}});
    assets().shoot.play();
  }

  void hurt() {
    if (!collision_enable) return;

    collision_enable = false;
    scene().tween(*this, {between(alpha, 40, 255)}, {90, "in_bounce", [this] { collision_enable = true; }});
    scene().camera().shake(12);
    burst(assets().blast, 0.6F);
    assets().hurt.play();
    if (--health == 0) vanish();
  }
};

struct Boss : Actor {
  int health = 60;
  std::shared_ptr<Bird> bird;
  std::vector<std::shared_ptr<ChainSprite>> arms;
  std::shared_ptr<Actor> eye;

  explicit Boss(std::shared_ptr<Bird> prey) : Actor({800, 240}, assets().hull, 60), bird(std::move(prey)) {}

  void setup() override {
    for (int side = 0; side <= 300; side += 60)
      arms.push_back(scene().add(grow_arm(side), {.groups = {"foes"}}));
    eye = scene().add(Actor(position(), assets().eye, 0));
    eye->z = 1;
    scene().tween(*this, {to(x, 490)}, {.frames = 120, .easing = "out_back"});
    scene().every(70, [this](auto) { fire(); }, {.owner = *this});
  }

  ChainSprite grow_arm(double side) {
    std::vector<Link> links(7, {.length = 15});
    std::vector<LinkLook> looks(7, {.image = assets().link, .scale = 0.7});
    links.front().angle = side;
    links.back().length = 36;
    looks.back() = {.image = assets().claw, .pivot = Point{14, 28}, .scale = 0.7};
    ChainSprite arm(Chain(anchor().offset(polar(side, 52)), links));
    arm.set_look({looks});
    arm.z = -1;
    arm.wave({.amplitude = 55, .period = 110, .phase = side * 2});
    return arm;
  }

  void fire() {
    for (const int spread : {-20, 0, 20})
      scene().add(Shot(position(), assets().orb, aim() + spread, 3), {.groups = {"foes"}});
  }

  double aim() const { return angle_to(position(), bird->position()); }

  void update() override {
    y = 240 + 90 * math::sin(scene().frame() * 0.9);
    angle += 0.5;
    eye->move_to(position() + polar(aim(), 6));
  }

  void hurt() {
    scene().tween(*this, {between(tint, rose, colors::white)}, {.frames = 8});
    if (--health > 0) return;

    for (const auto& arm : arms)
      scene().add(arm->cut(0, {.velocity = polar(arm->root().angle(), 4), .spin = 3}));
    burst(assets().blast, 2);
    scene().camera().shake(20, 60);
    assets().boom.play();
    eye->vanish();
    vanish();
  }
};

struct Pause : Scene {
  void setup() override {
    bgcolor = ink.with_alpha(120);
    shaders = {Shading(Blur{.radius = 8})};
    add(Label("Paused", {.at = {320, 170}}, {.size = 56, .color = gold}));
    auto menu =
        add(Menu({{"Resume", [this] { pop(); }}, {"Give up", [this] { pop(true); }}}, {.at = {320, 270}}));
    menu->on_cancel = [this] { pop(); };
  }
};

struct Title : Scene {
  std::string words;

  explicit Title(std::string words = "Firebird") : words(std::move(words)) {}
  void setup() override;
};

struct Play : Scene {
  std::shared_ptr<Bird> bird;
  std::shared_ptr<Boss> boss;
  std::shared_ptr<Timer> ending;

  void setup() override {
    add(Sprite(0, 0, assets().night), {.parallax = {0, 0}})->z = -2;
    bird = add(Bird({110, 240}));
    boss = add(Boss(bird), {.groups = {"foes"}});
    add(Gauge([this] { return bird->health; }, {.at = {20, 24}, .align = Align::left},
              {.max = 4, .width = 140, .color = gold}));
    add(Gauge([this] { return boss->health; }, {.at = *boss, .offset = {0, -100}, .z = 2},
              {.max = 60, .width = 110, .height = 6, .color = rose}));

    collide(bird, "foes", [this](Thing&, Thing&) { bird->hurt(); });
    collide<Shot, Boss>("bolts", boss, [](Shot& bolt, Boss& target) {
      bolt.vanish();
      bolt.burst(assets().hit);
      target.hurt();
    });
  }

  void update() override {
    if (!bird->vanished()) bird->fly(input());
    if (input().pushed(Key::escape)) {
      push<Pause>({}, [this](const std::any& choice) {
        if (choice.has_value()) switch_to<Title>({Transition::wipe});
      });
    }
    if (ending || !(bird->vanished() || boss->vanished())) return;

    const char* words = boss->vanished() ? "The fire burns on" : "The fire is out";
    ending = after(110, [this, words] { switch_to<Title>({Transition::iris}, words); });
  }
};

void Title::setup() {
  add(Sprite(0, 0, assets().dusk))->z = -2;
  auto logo = add(Label(words, {.at = {320, 110}}, {.size = 64, .color = gold, .edge = ink}));
  tween(*logo, {between(logo->scale, 0.4, 1), between(logo->alpha, 0, 255)}, {50, "out_back"});
  auto bird = add(Bird({-60, 330}));
  tween(*bird, {to(bird->x, 320), to(bird->y, 210)}, {90, "out_cubic"});
  add(Menu({{"Start", [this] { switch_to<Play>({Transition::fade}); }}, {"Quit", [this] { quit(); }}},
           {.at = {320, 350}}, {.edge = ink}));
  add(Label("Arrows to fly    Z to shoot    Esc to pause", {.at = {320, 455}}, {.size = 18}));
}

}  // namespace

#ifndef FIREBIRD_WITHOUT_MAIN
int main() {
  Window window({.title = "Firebird"});
  SceneStack(window, std::make_shared<Title>()).run();
}
#endif
