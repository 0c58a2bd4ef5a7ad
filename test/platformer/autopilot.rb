# frozen_string_literal: true

# Plays examples/platformer from its title to a signed win, and prints the score. It goes by what it sees,
# so a change to the physics only changes the keys that it presses. To watch:
#
#   exe/kagari run examples/platformer/main.rb -r test/platformer/autopilot.rb --record-input play.txt

require 'kagari'

class FoxPilot
  Internal = Kagari.const_get(:Internal)
  # Down to the options, where J becomes the key to jump with, and back up to play.
  TITLE_KEYS = [K_DOWN, K_RETURN, *[K_DOWN] * 4, K_RETURN, K_J, K_ESCAPE, K_UP, K_RETURN].freeze
  PACE = 6
  LEDGE = 3050

  def initialize
    @keys = TITLE_KEYS.dup
    @held = []
    @frame = 0
  end

  def steer(scene)
    @frame += 1
    keys = case scene
           when Play then play(scene)
           when Ending then sign(scene)
           else browse
           end
    (keys - @held).each { |key| Internal::Platform.inject(:key, key, 1) }
    (@held - keys).each { |key| Internal::Platform.inject(:key, key, 0) }
    @held = keys
  end

  private

  def browse
    if SAVE[:records].any?
      puts SAVE[:records].dig(0, 0)
      exit
    end
    (@frame % PACE).zero? ? @keys.shift(1) : []
  end

  def sign(scene)
    Internal::Typing.inject_text('こん') if scene.frame == 30
    scene.frame == 60 ? [K_RETURN] : []
  end

  def play(scene)
    @scene = scene
    @body = scene.group(Kagari::Body).first
    boss = scene.group(:boss).first or return []
    direction, leap = x > 2900 ? fight(boss) : travel
    [[nil, K_RIGHT, K_LEFT][direction], (K_J if jumping?(leap))].compact
  end

  # The key is held while she rises, and must be up before the next leap.
  def jumping?(leap) = @held.include?(K_J) ? @body.vy < 0 && !@body.holding : leap

  def x = @body.x + 32
  def feet = @body.y + 64
  def floor_at?(ahead) = Kagari.cast([x + ahead, feet - 40], [x + ahead, feet + 90], map)
  def map = @scene.instance_variable_get(:@map)
  def near(group) = @scene.group(group).find { |thing| (thing.x - x).abs < 330 }
  def toward(goal) = (goal - x - (@body.vx * 5)).then { |gap| gap.abs < 6 ? 0 : gap <=> 0 }

  def travel
    return swing(@body.holding) if @body.holding

    raft = near(:rafts)
    return ride(raft) if raft && !floor_at?(14)

    edge = !floor_at?(10) && !near(:bridges)
    [1, @body.on_floor? && (edge || @body.on_wall? || map.properties_at(x + 50, feet - 8)[:deadly])]
  end

  def swing(rope) = [@body.vx < 0 ? -1 : 1, @body.vx > 0 && x > rope.x + 90]

  def ride(raft)
    return [1, true] if floor_at?(90)

    aboard = (raft.x + 48 - x).abs < 80
    [aboard ? toward(raft.x + 48) : 0, false]
  end

  def sky_clear?
    sky = Sprite.new(x - 40, 0).tap { _1.collision = [0, 0, 300, feet] }
    @scene.group(:coals).none? { _1.touching(sky).any? }
  end

  # From the first ledge, on to the roof when it comes by.
  def fight(boss)
    roof = boss.x + 56
    high = feet < 390 && (roof - x).abs < 200
    return [toward(roof), true] if high && (!@body.on_floor? || sky_clear?)

    [toward(LEDGE), @body.on_floor? && feet > 400 && (x - LEDGE).abs < 50]
  end
end

pilot = FoxPilot.new
Window.after_call[:autopilot] = -> { pilot.steer(Kagari::Scene.current) }
