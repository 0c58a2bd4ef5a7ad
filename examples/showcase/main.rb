# A firebird against the night: a short shooter, with a boss whose arms can be shot off.
# Arrow keys or a pad to fly, Z or Space to shoot, Escape to pause.
require 'kagari'
require_relative 'assets'

Window.caption = 'Kagari'
Window.width = 1280
Window.height = 720

Vec = Kagari::Vec

# A sprite that is placed by its middle and collides as a circle.
class Actor < Sprite
  def initialize(at, image, radius: 0, z: 2)
    super(*Vec.at(at), image)
    self.z = z
    self.offset_sync = true
    self.collision = [image.width / 2, image.height / 2, radius]
  end

  def scene = Kagari::Scene.current
  def position = Vec[x, y]
  def move(step) = (self.x, self.y = position + step)
end

# What the enemies share, be they sprites or chains.
module Enemy
  attr_reader :health

  def scene = Kagari::Scene.current

  def hurt
    self.shader ||= Kagari::Flash.new(color: GOLD)
    scene.tween(shader, amount: 0.25..0, frames: 6)
    die if (@health -= 1).zero?
  end

  def fire(orbs, angle) = scene.add(orbs.burst(at: self, angle:), :orbs)

  def explode(at, scale: 1, points: 100)
    BLAST.burst(at:, scale:)
    SOUNDS[:blast].play
    scene.camera.shake(5 * scale)
    scene.score += points
  end
end

class Bird < Actor
  HEALTH = 6

  attr_reader :health

  def initialize(at)
    super(at, BIRD_FRAMES[0], radius: 9, z: 3)
    @health = HEALTH
    scene.animate(self, BIRD_FRAMES, frames: 4)
    FLAMES.emit(at: self, offset: [-14, 2])
    [-9, 0, 9].each do |spread|
      feather = Kagari::Chain.new(at: self, offset: [-24, 2], links: 14, length: 11 - (spread.abs / 4), z: 2,
                                  angle: 180 + spread, skin: true, width: 8..1, color: FIRE, blend: :add)
      scene.add feather.spring.wave(amplitude: 9, period: 40, phase: spread * 12)
    end
  end

  def fly
    move(Vec[Input.x, Input.y].normalize * 7)
    self.x, self.y = x.clamp(40, 1240), y.clamp(40, 680)
    self.angle += ((Input.y * 16) - angle) / 5.0
    shoot if (scene.frame % 6).zero? && (Input.key_down?(K_Z) || Input.key_down?(K_SPACE))
  end

  def shoot
    [-3, 3].each { |angle| scene.add Bolt.new(position + [40, angle * 2], angle) }
    SOUNDS[:shoot].play
  end

  def hurt
    return unless collision_enable

    self.collision_enable = false
    scene.tween(self, alpha: 40..255, frames: 90, easing: :in_bounce) { self.collision_enable = true }
    scene.camera.shake(16)
    SPARKS.burst(120, at: self)
    SOUNDS[:hurt].play
    BLAST.burst(at: vanish, scale: 1.5) if (@health -= 1).zero?
  end
end

class Bolt < Actor
  def initialize(at, angle)
    super(at, ART[:bolt], radius: 10)
    self.angle = angle
  end

  def update = x > 1280 ? vanish : move(Vec.polar(angle, 20))
end

class Moth < Actor
  include Enemy

  DUST = ASHES.with(shape: { pixels: MOTH_FRAMES[0], step: 2 })

  def initialize(y)
    super([1330, y], MOTH_FRAMES[0], radius: 26)
    @health = 2
    scene.animate(self, MOTH_FRAMES, frames: 3)
    scene.after(rand(50..130), owner: self) { fire(ORB, position.angle_to(scene.bird)) }
  end

  def update = x < -50 ? vanish : move([-4, 3 * Kagari.sin(x * 0.7)])

  def die
    explode(self, scale: 0.6)
    DUST.burst(at: self)
    vanish
  end
end

class Serpent < Kagari::Chain
  include Enemy

  def initialize(y)
    body = Array.new(22) { |i| { image: ART[:scale], length: 22 - (i / 2.0), scale: 1.2 - (i / 28.0) } }
    super(at: [1340, y], links: [{ image: ART[:head], length: 26, pivot: [40, 36] }, *body], z: 2)
    @health = 36
    @heading = 180
    @age = 0
  end

  def update
    @age += 1
    @heading = Kagari.turn_toward(@heading, @age < 300 ? root.angle_to(scene.bird) : 180, 1.2)
    follow(root.position + Vec.polar(@heading + (40 * Kagari.sin(@age * 5)), 4.5))
    vanish if tip.x < -100
  end

  def die
    positions.each_slice(4).with_index { |(place), i| scene.after(i * 4) { explode(place, scale: 0.8) } }
    vanish
  end
end

class Arm < Kagari::Chain
  include Enemy

  def initialize(oni, side)
    links = Array.new(15) { |i| { image: ART[:link], length: 38 - i, scale: 1.2 - (i / 36.0) } }
    super(at: oni, offset: Vec.polar(side, 90), angle: side, root_limit: (side - 50)..(side + 50),
          limit: -32..32, links: [*links, { image: ART[:claw], length: 64, pivot: [22, 44] }], z: 1)
    @side = side
    @health = 44
  end

  def lunge
    SHOCKWAVE.burst(at: tip, scale: 0.6)
    @lunge = scene.after(80)
  end

  def update
    return super unless health.positive?
    return reach(scene.bird, max_step: 6) if @lunge && !@lunge.vanished?

    sway = (scene.frame * 2) + (@side * 3)
    rest = Vec.polar(@side + (22 * Kagari.sin(sway)), 370 + (60 * Kagari.cos(sway)))
    reach(root.position + rest, max_step: 8)
  end

  def die
    loose = scene.add cut(hit_link.clamp(3, 6), velocity: [-2, -3], spin: rand(-3..3), life: 110)
    explode(tip, scale: 1.4, points: 1000)
    SPARKS.emit(at: tip, intensity: 0.6)
    FLAMES.emit(at: loose.root)
    self.collision_enable = false
    wave(amplitude: 25, period: 30)
  end
end

class Oni < Actor
  include Enemy

  HEALTH = 160
  DUST = ASHES.with(shape: { pixels: ART[:oni], step: 3 }, life: 50..150, scale: 1.5)

  def initialize
    super([1750, 360], ART[:oni], radius: 95)
    @health = HEALTH
    @wheel = scene.add Actor.new(self, ART[:wheel], z: 1.5)
    @arms = scene.add [105, 135, 165, 195, 225, 255].map { |side| Arm.new(self, side) }, :enemies
    @attack = scene.script { loop { attack } }
  end

  def update
    self.y = 360 + (110 * Kagari.sin(scene.frame * 0.8))
    self.angle = 5 * Kagari.sin(scene.frame * 1.3)
    @wheel.x, @wheel.y = x, y
    @wheel.angle -= 2 - (1.5 * health / HEALTH)
  end

  def attack
    scene.wait scene.tween(self, x: rand(900..1080), frames: 100)
    whole = @arms.select { |arm| arm.health.positive? }
    whole.sample(2).each(&:lunge)
    (8 - whole.size).times do |i|
      fire(RING, i * 7)
      scene.wait 16
    end
  end

  def die
    @attack.stop
    [self, *@arms].each { |part| part.collision_enable = false }
    scene.group(:orbs).each(&:vanish)
    scene.script do
      scene.wait scene.every(11, times: 10) { explode(position + Vec.polar(rand(360), rand(130))) }
      @arms.each { |arm| scene.add arm.cut(0, velocity: Vec.polar(arm.angle, 6), spin: 2) }
      DUST.burst(at: self)
      SHOCKWAVE.burst(at: self, scale: 3)
      explode(self, scale: 2, points: 10_000)
      [self, @wheel].each(&:vanish)
    end
  end
end

# The landscape that every scene flies over.
class Night < Kagari::Scene
  def setup = EMBERS.emit(at: [800, 600])

  def draw
    Window.draw(-20, -20, ART[:sky], -2)
    { far: 0.25, middle: 1, near: 3 }.each do |name, speed|
      left = -20 - (frame * speed % 1280).floor
      3.times { |i| Window.draw(left + (i * 1280), 740 - ART[name].height, ART[name], -1) }
    end
  end
end

module Menus
  def label(text, y, **style) = add Kagari::Label.new(text, at: [640, y], edge: INK, **style)

  def menu(y, choices)
    add(Kagari::Menu.new(choices, at: [640, y], size: 36, edge: INK)).on_move { SOUNDS[:select].play }
  end
end

class Title < Night
  include Menus

  def setup
    super
    logo = add Actor.new([640, 0], ART[:logo])
    tween logo, y: 280, alpha: 0..255, frames: 70, easing: :out_cubic
    tween add(Bird.new([-100, 620])), x: 420, y: 470, frames: 120, easing: :out_cubic
    menu 470, 'Start' => -> { switch Play, transition: :fade }, 'Quit' => -> { quit }
    label 'Arrows to fly    Z to shoot    Esc to pause', 680, size: 22
  end
end

class Play < Night
  include Menus

  attr_reader :bird, :oni
  attr_accessor :score

  def setup
    super
    @score = 0
    @bird = add Bird.new([220, 360])
    add Kagari::Gauge.new(max: Bird::HEALTH, at: [30, 32], align: :left, color: GOLD) { bird.health }
    add Kagari::Label.new(at: [1250, 32], align: :right, size: 30, color: GOLD) { score }

    collide(Bolt, :enemies) do |bolt, enemy|
      IMPACT.burst(at: bolt.vanish, offset: [20, 0])
      enemy.hurt
    end
    collide(bird, :enemies) { bird.hurt }

    script do
      waves
      finish_after(boss, won: true)
    end
    script { finish_after(bird, won: false) }
    MUSIC.play(true)
  end

  def update
    return if bird.vanished?

    bird.fly
    bird.hurt if group(:orbs).any? { |orbs| orbs.touching(bird, remove: true).any? }
    pause if Input.key_push?(K_ESCAPE) || Input.pad_push?(P_BUTTON7)
  end

  def pause = push(Pause) { |choice| switch Title, transition: :wipe if choice == :quit }
  def leave = MUSIC.stop

  def waves
    [200, 480, 330].each { |y| wait every(18, times: 6) { add Moth.new(y), :enemies } }
    add Serpent.new(360), :enemies
    wait every(20, times: 14) { add Moth.new(rand(100..560)), :enemies }
    add [Serpent.new(120), Serpent.new(600)], :enemies
    wait group(:enemies)
  end

  def boss
    SOUNDS[:alarm].play
    camera.shake(10, frames: 120)
    warning = label('The Oni wakes', 300, size: 72, color: ROSE)
    wait tween(warning, scale: 0.6..1, alpha: 0..255, frames: 60, easing: :out_back)
    tween(warning, alpha: 0, frames: 80) { warning.vanish }

    @oni = add Oni.new, :enemies
    gauge = add(Kagari::Gauge.new(max: Oni::HEALTH, at: [640, 32], color: ROSE) { oni.health })
    tween gauge, width: 0..560, frames: 90
    oni
  end

  def finish_after(loser, won:)
    wait loser
    wait 100
    switch Ending, score, won:, transition: :iris
  end
end

class Pause < Kagari::Scene
  include Menus

  def setup
    self.bgcolor = [170, 8, 6, 30]
    label 'Paused', 260, size: 64, color: GOLD
    menu(380, 'Resume' => -> { pop }, 'Give up' => -> { pop :quit }).on_cancel { pop }
  end
end

class Ending < Night
  include Menus

  attr_reader :won

  def setup(score, won:)
    super()
    @won = won
    every(17, times: won ? 3 : 0) { |i| FIREWORKS.emit(at: [[240, 1040, 640][i], 720], scale: 1.9) }
    label won ? 'The fire burns on' : 'The fire is out', 250, size: 72, color: won ? GOLD : ROSE
    label "Score #{score}", 340, size: 36
    after(60) { menu 450, 'Again' => -> { switch Play, transition: :fade }, 'Quit' => -> { quit } }
  end
end

Title.run if $PROGRAM_NAME == __FILE__
