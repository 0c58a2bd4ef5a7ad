# A small whole game: a firebird against a jointed boss. cpp/firebird.cpp is the same game in C++.
# Arrow keys or a pad to fly, Z to shoot, Escape to pause.
require 'kagari'

def art(name) = Image.load("#{__dir__}/#{name}.png")

# A tone that slides from one pitch to another as it dies away.
def tone(milliseconds, wave, from, to)
  time = 0.0
  SoundEffect.new(milliseconds, wave) do
    time += 1.0 / milliseconds
    [from + ((to - from) * time), 40 * (1 - time)]
  end
end

DUSK, NIGHT = %w[dusk night].map { |name| art("art/#{name}") }
HULL, EYE, LINK, CLAW = %w[hull eye link claw].map { |name| art("art/boss_#{name}") }
BOLT, ORB = %w[bolt orb].map { |name| art("showcase/art/#{name}") }
WINGS = art('showcase/art/bird').slice_tiles(8, 1)
FIRE, HIT, BLAST = %i[fire hit explosion].map { |name| Kagari::Effect.preset(name) }
SHOOT, HURT, BOOM = tone(70, WAVE_TRI, 900, 400), tone(400, WAVE_SAW, 520, 60), tone(900, WAVE_RECT, 160, 30)
GOLD = [255, 210, 120].freeze
ROSE = [255, 80, 110].freeze
INK = [20, 10, 40].freeze

# A sprite that is placed by its middle, moves between pixels and collides as a circle.
class Actor < Sprite
  def initialize(at, image, radius)
    super(*at, image)
    self.offset_sync = self.smooth = true
    self.collision = [image.width / 2, image.height / 2, radius]
  end

  def scene = Kagari::Scene.current
  def position = Kagari::Vec.at(self)
  def burst(effect, scale = 1) = effect.burst(at: self, scale:, z: 3, seed: scene.frame)
end

class Shot < Actor
  def initialize(at, image, angle, speed)
    super(at, image, 6)
    self.angle = angle
    @step = Kagari::Vec.polar(angle, speed)
  end

  def update
    self.x += @step.x
    self.y += @step.y
    vanish unless x.between?(-40, 680) && y.between?(-40, 520)
  end
end

class Bird < Actor
  attr_reader :health

  def initialize(at)
    super(at, WINGS[0], 9)
    @health = 4
    self.z = 1
    scene.animate(self, WINGS, frames: 4)
    FIRE.emit(at: self, offset: [-18, 4], angle: -90, scale: 0.6, seed: 1)
  end

  def fly
    self.x = (x + (Input.x * 4.5)).clamp(20, 620)
    self.y = (y + (Input.y * 4.5)).clamp(20, 460)
    self.angle += ((Input.y * 16) - angle) / 5.0
    return unless Input.key_down?(K_Z) && (scene.frame % 7).zero?

    scene.add Shot.new(position + [40, 0], BOLT, 0, 13), :bolts
    SHOOT.play
  end

  def hurt
    return unless collision_enable

    self.collision_enable = false
    scene.tween(self, alpha: 40..255, frames: 90, easing: :in_bounce) { self.collision_enable = true }
    scene.camera.shake(12)
    burst(BLAST, 0.6)
    HURT.play
    vanish if (@health -= 1).zero?
  end
end

class Boss < Actor
  attr_reader :health

  def initialize(bird)
    super([800, 240], HULL, 60)
    @bird = bird
    @health = 60
    scene.add self, :foes
    @arms = 0.step(300, 60).map { |side| scene.add(grow_arm(side), :foes) }
    @eye = scene.add Actor.new(position, EYE, 0)
    @eye.z = 1
    scene.tween(self, x: 490, frames: 120, easing: :out_back)
    scene.every(70, owner: self) { fire }
  end

  def grow_arm(side)
    arm = Kagari::Chain.new(at: self, offset: Kagari::Vec.polar(side, 52), angle: side, z: -1, scale: 0.7,
                            links: ([15] * 6) + [{ image: CLAW, length: 36, pivot: [14, 28] }], image: LINK)
    arm.wave(amplitude: 55, period: 110, phase: side * 2)
  end

  def fire
    [-20, 0, 20].each { |spread| scene.add Shot.new(position, ORB, aim + spread, 3), :foes }
  end

  def aim = position.angle_to(@bird)

  def update
    self.y = 240 + (90 * Kagari.sin(scene.frame * 0.9))
    self.angle += 0.5
    @eye.x, @eye.y = position + Kagari::Vec.polar(aim, 6)
  end

  def hurt
    self.tint = ROSE
    scene.tween(self, tint: C_WHITE, frames: 8)
    return if (@health -= 1) > 0

    @arms.each { |arm| scene.add arm.cut(0, velocity: Kagari::Vec.polar(arm.root.angle, 4), spin: 3) }
    burst(BLAST, 2)
    scene.camera.shake(20, frames: 60)
    BOOM.play
    [self, @eye].each(&:vanish)
  end
end

class Pause < Kagari::Scene
  def setup
    self.bgcolor = [120, *INK]
    self.shader = Kagari::Blur.new(radius: 8)
    add Kagari::Label.new('Paused', at: [320, 170], size: 56, color: GOLD)
    menu = add Kagari::Menu.new('Resume' => -> { pop }, 'Give up' => -> { pop :give_up }, at: [320, 270])
    menu.on_cancel { pop }
  end
end

class Play < Kagari::Scene
  def setup
    add(Sprite.new(0, 0, NIGHT), parallax: 0).z = -2
    @bird = add Bird.new([110, 240])
    @boss = Boss.new(@bird)
    add Kagari::Gauge.new(at: [20, 24], align: :left, max: 4, width: 140, color: GOLD) { @bird.health }
    add Kagari::Gauge.new(at: @boss, offset: [0, -100], z: 2, max: 60, width: 110, height: 6, color: ROSE) { @boss.health }

    collide(@bird, :foes) { @bird.hurt }
    collide(:bolts, @boss) do |bolt|
      bolt.vanish.burst(HIT)
      @boss.hurt
    end
  end

  def update
    @bird.fly unless @bird.vanished?
    push(Pause) { |choice| switch Title, transition: :wipe if choice } if Input.key_push?(K_ESCAPE)
    return if @ending || !(@bird.vanished? || @boss.vanished?)

    words = @boss.vanished? ? 'The fire burns on' : 'The fire is out'
    @ending = after(110) { switch Title, words, transition: :iris }
  end
end

class Title < Kagari::Scene
  def setup(words = 'Firebird')
    add(Sprite.new(0, 0, DUSK)).z = -2
    logo = add Kagari::Label.new(words, at: [320, 110], size: 64, color: GOLD, edge: INK)
    tween logo, scale: 0.4..1, alpha: 0..255, frames: 50, easing: :out_back
    tween add(Bird.new([-60, 330])), x: 320, y: 210, frames: 90, easing: :out_cubic
    add Kagari::Menu.new('Start' => -> { switch Play, transition: :fade }, 'Quit' => -> { quit },
                         at: [320, 350], edge: INK)
    add Kagari::Label.new('Arrows to fly    Z to shoot    Esc to pause', at: [320, 455], size: 18)
  end
end

Window.caption = 'Firebird'
Title.run if $PROGRAM_NAME == __FILE__
