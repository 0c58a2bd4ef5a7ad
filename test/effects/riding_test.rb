# frozen_string_literal: true

require_relative 'helper'

# Particles and obstacles that move.
class RidingTest < Minitest::Test
  include EffectsHelper

  def block(left = 20, top = -10) = Sprite.new(left, top, Image.new(20, 20))
  def ground = Obstacle.tiles([[1] * 40], size: 16, at: [-320, 10])

  def arrow(obstacles, **parameters)
    burst(1, { obstacles: }, speed: 10, angle: 0, collision: :stick, **parameters).step(5)
  end

  def test_a_stuck_particle_moves_turns_grows_and_flips_with_a_sprite
    [nil, [10, 10, 10]].each do |collision|
      emitter = arrow(sprite = block.tap { _1.collision = collision })
      { x: [120, [120, 0]], angle: [90, [130, -10]], scale_x: [2, [130, -20]], scale_y: [2, [130, -20]] }
        .each do |name, (value, place)|
        sprite.send(:"#{name}=", value)

        assert_near [place], emitter.step.positions, 0.1
      end
      sprite.scale_x = -2

      assert_near [[130, 20]], emitter.step.positions, 0.1
    end
  end

  def test_it_does_not_creep_over_many_turns
    emitter = arrow(sprite = block, life: 2000)
    1440.times { (sprite.angle += 7) && emitter.step }

    assert_near [[20, 0]], emitter.positions, 0.05
  end

  def test_its_picture_turns_too
    sprite = block
    emitter = arrow(sprite, image: Image.new(12, 2, C_WHITE), face: true)
    sprite.y = 20
    sprite.angle = 90
    emitter.step

    assert_equal [29, 14, 30, 25], lit_box(picture)
  end

  def test_it_rides_a_link_of_a_chain
    arm = Kagari::Chain.new(at: [27, -45], links: 2, length: 30, angle: 90, width: 4)
    emitter = arrow(arm)
    arm.angle = 0

    assert_near [[72, -43]], emitter.step.positions, 0.1
  end

  def test_it_keeps_to_its_sprite_as_the_list_changes_and_falls_when_that_is_gone
    list = Array.new(6) { block(20, 200 - (_1 * 42)) }
    target = list.last
    emitter = arrow(list, gravity: 0.001)
    while list.size > 1
      list.shift
      target.x += 10
      assert_near [[target.x, 0]], emitter.step.positions, 0.05
    end
    target.vanish

    assert_near [[70, 5.05]], emitter.step(100).positions, 0.05
  end

  def test_it_rides_an_obstacle_that_is_replaced_by_one_of_its_kind
    [->(x) { Obstacle.line(x, -9, x, 9) }, ->(x) { Obstacle.box(x, -9, x + 9, 9) },
     ->(x) { Obstacle.circle(x + 9, 0, 9) }, lambda { |x|
                                               Obstacle.tiles([[1]], size: 8, at: [x, -4])
                                             }].each do |at|
      emitter = arrow([block(500), at[20]])
      emitter.obstacles = [at[33]]

      assert_near [[33, 0]], emitter.step.positions, 0.05
    end
  end

  def test_it_does_not_jump_to_a_neighbour_that_moves_up_the_list
    walls = [20, 60, 100].map { Obstacle.line(_1, -9, _1, 9) }
    emitter = arrow(walls.first(2))
    emitter.obstacles = walls.last(2)

    assert_near [[20, 0]], emitter.step.positions, 0.05
  end

  def test_it_falls_with_its_tile_alone
    emitter = arrow(tiles = Obstacle.tiles([[1, 1]], size: 40, at: [20, -20]), gravity: 0.001)
    tiles[1, 0] = false

    assert_near [0], ys(emitter.step(100)), 0.05
    tiles[0, 0] = false

    assert_near [5.05], ys(emitter.step(100)), 0.05
  end

  def test_a_local_one_stays_with_what_it_hit
    emitter = arrow(block, local: true)
    emitter.move_to(50, 0)

    assert_near [[20, 0]], emitter.step.positions, 0.05
  end

  def test_a_sprite_sweeps_a_floor_at_any_speed
    [1, 7, 90].product([ground, Obstacle.line(-999, 10, 999, 10)]) do |speed, floor|
      broom = block(-60)
      emitter = burst(20, { obstacles: [broom, floor] }, shape: { line: [-30, 0, 30, 0] }, gravity: 0.5,
                                                         grip: 0.2)
      emitter.step(60)
      (180 / speed).times { (broom.x += speed) && emitter.step }

      assert_operator xs(emitter).min, :>=, broom.x + 20
      assert_near [10] * 20, ys(emitter), 0.05
    end
  end

  def test_a_thin_wall_sweeps_too_and_hands_on_its_speed
    emitter = burst(1).step
    [-25, -5, 15].each { world.step && (emitter.obstacles = Obstacle.line(_1, -9, _1, 9)) }

    assert_near [15, 35], Array.new(2) { xs(emitter.step).first }, 0.05
  end

  def test_a_jump_sweeps_nothing
    emitter = burst(1, { obstacles: sprite = block(-100) }).step
    sprite.x = 100

    assert_near [[0, 0]], emitter.step.positions
  end

  def test_a_lift_carries_what_has_grip_and_makes_no_hits
    emitter = burst(1, { obstacles: lift = block(-10, 5) }, gravity: 0.5, grip: 1, bounce: 0).step(20)
    move = -> { (lift.x += 3) && (lift.y -= 2) && emitter.step }
    move.call
    emitter.on_hit { flunk 'it only rests' }
    30.times { move.call }

    assert_near [[93, -57]], emitter.positions, 0.2
  end

  def test_a_foot_does_not_press_them_through_the_floor
    foot = block(-10, -40)
    emitter = burst(1, { obstacles: [foot, Obstacle.line(-99, 10, 99, 10)] }, gravity: 0.5).step(60)
    40.times do
      foot.y += 1

      assert_operator ys(emitter.step).first, :<, 10
    end
  end
end
