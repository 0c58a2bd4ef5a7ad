# frozen_string_literal: true

require_relative 'helper'

# Work and memory grow with the job.
class GrowthTest < Minitest::Test
  include EffectsHelper

  # A coordinate that counts how often the engine reads it.
  class Counted < Numeric
    attr_accessor :reads

    def initialize
      super
      @reads = 0
    end

    def to_f
      @reads += 1
      50.0
    end

    def to_int = to_f.to_i
  end

  def walls = @walls ||= Array.new(40) { Sprite.new(_1, 99, image) } << Sprite.new(@x = Counted.new, 0, image)
  def image = @image ||= Image.new(8, 8)

  def reads
    walls
    @x.reads = 0
    yield
    @x.reads
  end

  def one_reading = reads { world.touching(walls) }

  def test_making_emitters_does_not_read_a_worlds_obstacles_for_each
    world.obstacles = walls

    assert_equal(0, reads { 20.times { emit(collision: :bounce) } })
    assert_equal(0, reads { emit.step(3) })
    assert_equal(one_reading, reads { 20.times { emit(collision: :bounce, warm_up: 2) } })
  end

  def test_shared_obstacles_are_read_once_a_step_however_they_are_wrapped
    world.obstacles = walls
    made = reads do
      10.times { |i| [walls, [walls], [Obstacle.circle(i, 9, 1), [walls]]].each { emit({ obstacles: _1 }) } }
    end

    assert_operator one_reading, :>, 0
    assert_equal [0, 3 * one_reading], [made, reads { world.step(3) }]
  end

  def test_a_hit_names_its_thing_among_shared_lists
    far, near = Obstacle.line(-5, -9, -5, 9), Obstacle.line(5, -9, 5, 9)
    heard = []
    burst(1, { obstacles: [walls, [], far, [walls.dup << near]] }, speed: 4, angle: 0)
      .on_hit { |_, things| heard.concat(things) }
    world.step(2)

    assert_equal [near], heard
  end

  def test_a_warm_up_meets_obstacles_where_they_are_now
    floor = Sprite.new(-50, 500, Image.new(100, 8))
    world.obstacles = floor
    floor.y = 10

    assert_operator ys(emit(speed: 3, angle: 90, collision: :stick, warm_up: 20)).max, :<, 10
  end

  def test_every_object_tells_the_collector_what_it_holds
    effect = still(size: 4, image: Image.new(512, 512, C_RED))
    trails = burst(2000, trail: 64)
    map = Obstacle.tiles([[0] * 1024] * 1024, size: 8)
    layered = effect + still
    { with: -> { effect.with(speed: 2) }, layers: -> { layered.with(speed: 2) },
      snapshot: -> { trails.snapshot }, emitter: -> { trails.dup }, map: -> { map.dup } }
      .each { |name, copy| assert_operator reported(&copy), :>, 1_000_000, name }
  end
end
