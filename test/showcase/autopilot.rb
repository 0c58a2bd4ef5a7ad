# frozen_string_literal: true

# Plays the showcase by pressing keys. After a change to the game, record the play-through again with:
#
#   exe/kagari run examples/showcase/main.rb -r test/showcase/autopilot.rb --headless --seed 1 \
#     --record-input test/showcase/playthrough.txt

require 'kagari'

class Autopilot
  Platform = Kagari.const_get(:Internal)::Platform
  MOVES = [0, -1, 1].product([0, -1, 1]).freeze
  FRAMES_BETWEEN_THOUGHTS = 4

  def initialize
    @radar = Sprite.new.tap { |sprite| sprite.collision = [0, 0, 220] }
    @held = []
    @move = [0, 0]
  end

  def steer(scene)
    keys = scene.is_a?(Play) ? fight(scene) : browse(scene)
    (keys - @held).each { |key| Platform.inject(:key, key, 1) }
    (@held - keys).each { |key| Platform.inject(:key, key, 0) }
    @held = keys
  end

  private

  def browse(scene)
    exit if scene.is_a?(Ending) && scene.frame == 300
    scene.frame == { Title => 130, Pause => 40 }[scene.class] ? [K_RETURN] : []
  end

  def fight(scene)
    return [K_ESCAPE] if scene.frame == 500

    @move = best_move(scene) if (scene.frame % FRAMES_BETWEEN_THOUGHTS).zero?
    [K_Z, [nil, K_RIGHT, K_LEFT][@move[0]], [nil, K_DOWN, K_UP][@move[1]]].compact
  end

  def best_move(scene)
    here = scene.bird.position
    @radar.x, @radar.y = here
    bodies = scene.group(:enemies).select(&:collision_enable)
    dangers = scene.group(:orbs).flat_map { |orbs| orbs.touching(@radar) } +
              bodies.flat_map { |body| points_of(body) }
    prey = scene.oni || bodies.select { |body| body.x > here.x + 80 }.min_by(&:x)
    post = Kagari::Vec[scene.oni ? 430 : 260, prey ? prey.y : 360]
    MOVES.min_by do |move|
      there = here + (Kagari::Vec[*move].normalize * 28)
      there.distance_to(post) + dangers.sum { |danger| 4e7 / ((there.distance_to(danger)**3) + 1) }
    end
  end

  def points_of(body) = body.is_a?(Kagari::Chain) ? body.positions.each_slice(3).map(&:last) : [body]
end

pilot = Autopilot.new
Window.after_call[:autopilot] = -> { pilot.steer(Kagari::Scene.current) }
