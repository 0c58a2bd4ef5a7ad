# frozen_string_literal: true

require_relative 'helper'

# Particles that lie on tiles are not looked at again until something disturbs them.
class RestingTest < Minitest::Test
  include EffectsHelper

  def floor(cells = 4) = Obstacle.tiles([[1] * cells], size: 16, at: [-8, 10])

  def lying(obstacles, **parameters)
    burst(1, { obstacles: }, gravity: 0.5, bounce: 0, **parameters).step(20)
  end

  def test_they_stay_exactly_where_they_lie
    [0, 3, 8].each do |hit_radius|
      emitter = lying(floor, hit_radius:)

      assert_near [[0, 10 - hit_radius]], emitter.positions, 0.05
      assert_equal emitter.positions, emitter.step(500).positions
    end
  end

  def test_they_fall_when_their_tile_goes_and_not_when_another_does
    emitter = lying(tiles = floor)
    tiles[2, 0] = false

    assert_near [10], ys(emitter.step(5)), 0.05
    tiles[0, 0] = false

    assert_near [13], ys(emitter.step(3)), 0.05
  end

  def test_they_fall_when_the_map_is_taken_away_or_replaced
    [nil, Obstacle.tiles([[0, 1]], size: 16, at: [-8, 10]), Obstacle.line(0, 99, 9, 99)].each do |other|
      emitter = lying(floor)
      emitter.obstacles = other

      assert_near [13], ys(emitter.step(3)), 0.05
    end
  end

  def test_they_slide_off_a_ledge_and_are_stopped_by_a_wall
    assert_operator ys(lying(floor(2), speed: 1, angle: 0).step(10)).first, :>, 15
    room = Obstacle.tiles(['...#', '####'], size: 16, at: [-8, -6])

    assert_near [[40, 10]], lying(room, speed: 1, angle: 0).step(30).positions, 0.1
  end

  def test_wind_holds_them_in_a_corner_until_the_wall_goes
    room = Obstacle.tiles(['.#..', '####'], size: 16, at: [-8, -6])
    emitter = lying(room, wind: 0.1).step(20)

    assert_near [[8, 10]], emitter.step(100).positions, 0.05
    room[1, 0] = false

    assert_near [[13.5, 10]], emitter.step(10).positions, 0.1
  end

  def test_an_attractor_lifts_them
    emitter = lying(floor)
    emitter.attract(to: [0, -500], pull: 1.5)

    assert_near [4], ys(emitter.step(3)), 0.05
  end

  def test_a_local_one_that_is_carried_off_its_floor_falls
    emitter = lying(floor(1), local: true)
    emitter.move_to(32, 0)

    assert_near [[32, 13]], emitter.step(3).positions, 0.05
  end

  def test_what_they_emit_does_not_hang_in_the_air
    child = still(count: 1, inherit: 1, gravity: 0.5, collision: :bounce, shape: { line: [0, -50, 1, -50] })

    assert_near [10], ys(lying(floor, life: 30, on_death: child).then { world.step(200) && _1 }), 0.05
  end

  def test_none_is_left_in_the_air_as_a_map_is_dug_away
    random = Random.new(3)
    cells = Array.new(12) { |row| Array.new(12) { |column| row == 11 || column % 11 == 0 || row % 3 == 2 } }
    tiles = Obstacle.tiles(cells, size: 16, at: [-96, -16])
    emitter = burst(400, { obstacles: tiles }, speed: 0..4, gravity: 0.5, grip: 0.05, bounce: 0..0.5)
    [*1..10].product([2, 5, 8]).shuffle(random:).each { |cell| emitter.step(7) && tiles[*cell] = false }

    assert_near [160] * 400, ys(emitter.step(150)), 0.05
  end
end
