# Foxfire: run, leap and swing through a Tiled level, and stamp out the walking lantern at its end.
require 'kagari'

Window.caption, Window.width = 'Foxfire', 864
Input.bind :jump, keys: [K_SPACE, K_Z], pad: P_BUTTON0
Input.bind :pause, keys: K_ESCAPE, pad: P_BUTTON7
SAVE = Kagari::Save.new(name: '', records: [], music: 220, shake: true)
FOX = Kagari::Sheet.load("#{__dir__}/art/fox.json")
ROPE, PLANK, *LEG = %w[rope plank thigh shin].map { Image.load("#{__dir__}/art/#{_1}.png") }
SOUND = %i[music jump flame hurt stomp win].to_h { [_1, Sound.new("#{__dir__}/sounds/#{_1}.ogg")] }
DUST, STARS, TORCH, BLAST = %i[dust stars torch explosion].map { Kagari::Effect.preset(_1, z: 3) }
COALS = Kagari::Effect.load("#{__dir__}/coals.json")
INK = [34, 20, 46].freeze

class Play < Kagari::Scene
  def setup
    @map = add Kagari::TileMap.load("#{__dir__}/level.tmx")
    @home, @flames = @map.object('Fox'), 0
    @fox = Sprite.new(@home.x, @home.y, FOX[0])
    @fox.collision, @fox.z = [22, 26, 41, 63], 1
    @body = add Kagari::Body.new(@fox, one_way: %i[bridges rafts])
    camera.follow(@fox, lag: 10, offset: [40, 10], dead_zone: [40, 60])
    add Kagari::Label.new(at: [20, 26], align: :left, edge: INK) { "Foxfires: #{@flames}" }
    @map.objects('Hint').each do |hint|
      add Kagari::Label.new(at: hint, wrap: 240, size: 20) { hint[:text] % Input.button_name(:jump) }
    end
    spawn_things
    wake_boss
  end

  def spawn_things
    add @map.spawn('Raft') { |raft| patrol raft }, :rafts
    add @map.spawn('Rope') { |line| chain(line, ROPE).rope }, :ropes
    add @map.spawn('Bridge') { |line| chain(line, PLANK).rope(pin: line.points.last) }, :bridges
    collide(@fox, add(@map.spawn('Flame'))) do |_, flame|
      STARS.with(color: [170, 240, 255]).burst(at: flame.vanish, scale: 0.7)
      SOUND[:flame].play
      @flames += 1
    end
    collide(@fox, add(@map.spawn('Lantern'))) do |_, lantern|
      TORCH.emit(at: lantern, offset: [0, -3], scale: 0.5)
      @home, lantern.collision_enable = lantern, false # She comes back here after a fall.
    end
  end

  def chain(line, image) = Kagari::Chain.new(at: line, image:, **line.properties)

  def wake_boss
    @boss, = add(@map.spawn('Boss') { |boss| patrol boss }, :boss)
    @boss.collision, @boss.z = [16, 8, 95, 78], 1
    @legs = [-6, 6, -18, 18, -30, 30].map do |hip|
      Kagari::Chain.new(at: @boss, offset: [hip, 30], length: [48, 80], image: LEG, pivot: [10, 10],
                        angle: hip.abs - 50, bend: 160 - (hip.abs * 3), mirror: hip < 0)
    end
    add Kagari::Gait.new(@legs, ground: @map, height: 60)
    every(170, owner: @boss) { add COALS.burst(5 - (@legs.size / 2), at: @boss), :coals }
    collide(@fox, @boss) { @fox.y + 30 < @boss.y ? stomp : fall }
  end

  def patrol(place)
    sprite, stops = place.to_sprite, [place.x + place[:travel], place.x]
    script(owner: sprite) { stops.cycle { |x| wait tween(sprite, x:, frames: place[:time]) } }
    sprite
  end

  def update
    @body.walk(Input.axis(:left, :right) * 4, 0.5)
    @body.jump(10.5, Input.down?(:jump))
    @body.grab(:ropes)
    @fox.scale_x = @body.vx <=> 0 unless @body.vx.zero?
    animate @fox, FOX, pose
    SOUND[:jump].play if @body.jumped?
    DUST.burst(at: @fox, offset: [0, 30], scale: 0.4) if @body.landed?
    fall if @map.properties_at(@fox.x + 32, @fox.y + 50)[:deadly]
    fall if group(:coals).any? { |coals| coals.touching(@fox).any? }
    push Options if Input.push?(:pause)
  end

  def pose
    return @body.vx.abs > 0.5 ? :run : :idle if @body.on_floor?
    return :hang if @body.holding

    @body.vy < 0 ? :jump : :fall
  end

  def fall
    STARS.burst(at: @fox)
    SOUND[:hurt].play
    @fox.x, @fox.y, @body.velocity = @home.x, @home.y, [0, 0]
  end

  def stomp
    return if @body.vy < 0

    @body.velocity = [@fox.x < @boss.x + 24 ? -5 : 5, -11]
    add(@legs.pop(2).map { |leg| leg.cut(0, velocity: [leg.mirror ? -4 : 4, -6], spin: 5) })
    BLAST.burst(at: @boss, scale: @legs.empty? ? 2 : 0.8)
    SOUND[:stomp].play
    camera.shake if SAVE[:shake]
    group(:coals).each(&:vanish)
    after(100) { win } if @legs.empty? && @boss.vanish
  end

  def win = push(Ending, (@flames * 100) + [3000 - (frame / 6), 0].max) { switch Title, transition: :fade }
end

class Options < Kagari::Scene
  def setup
    self.bgcolor, self.shader = [150, *INK], Kagari::Blur.new(radius: 16)
    music = Kagari::Menu.slider(SAVE[:music], max: 250) { SOUND[:music].volume = SAVE[:music] = _1 }
    shake = Kagari::Menu.toggle(SAVE[:shake]) { SAVE[:shake] = _1 }
    buttons = %i[left right jump].to_h { |action| [action.to_s.capitalize, Kagari::Menu.rebind(action)] }
    rows = { 'Music' => music, 'Shake' => shake, **buttons, 'Reset buttons' => -> { Input.reset_actions } }
    add(Kagari::Menu.new({ **rows, 'Back' => -> { pop } }, at: [432, 115])).on_cancel { pop }
  end
end

class Ending < Kagari::Scene
  def setup(score)
    self.bgcolor = [150, *INK]
    SOUND[:win].play
    Kagari::Effect.preset(:fireworks, shape: { line: 700 }).emit(at: [432, 330])
    add Kagari::Label.new("The fire is yours: #{score} points!\nWhat is your name?", at: [432, 150], size: 36)
    field = add Kagari::TextField.new(SAVE[:name], max_length: 10, focused: true) { |name| sign name, score }
    add Kagari::Menu.new('Sign' => -> { sign field.text, score }, at: [432, 310])
  end

  def sign(name, score)
    SAVE.update(name:, records: [*SAVE[:records], [score, name]].max(3))
    pop
  end
end

class Title < Kagari::Scene
  def setup
    add Kagari::TileMap.load("#{__dir__}/level.tmx")
    camera.y = 320
    animate add(Sprite.new(480, 352)), FOX, :idle
    Kagari::Effect.preset(:leaves).emit(at: [432, 0], scale: 1.4)
    add Kagari::Label.new('Foxfire', at: [432, 90], size: 90, color: [255, 220, 140], edge: INK)
    add Kagari::Label.new(at: [432, 430], edge: INK) { SAVE[:records].map { "#{_2} #{_1}" }.join('     ') }
    add Kagari::Menu.new('Play' => -> { switch Play, transition: :iris }, 'Options' => -> { push Options },
                         'Quit' => -> { quit }, at: [432, 200], color: C_WHITE, edge: INK)
  end
end

SOUND[:music].loop, SOUND[:music].volume = true, SAVE[:music]
Title.run if $PROGRAM_NAME == __FILE__
