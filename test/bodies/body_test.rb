# frozen_string_literal: true

require_relative 'body_helper'

class BodyTest < Minitest::Test
  include BodyHelper

  def test_it_falls_lands_exactly_and_says_so_once
    body = Kagari::Body.new(block(3, 0.3), obstacles: ground)
    landings = Array.new(40) { body.update.landed? }

    assert_equal [3, 90], place(body)
    assert_equal 1, landings.count(true)
    assert_predicate body, :on_floor?
    assert_equal 0, body.vy
    assert_same ground, body.floor.thing
    assert_equal [[8, 100], [0, -1]], [body.floor.point.to_a, body.floor.normal.to_a]
  end

  def test_gravity_stops_adding_at_max_fall_but_takes_nothing_away
    assert_equal 5, Kagari::Body.new(block(0, 0), max_fall: 5).tap { |body| play(body, 30) }.vy
    assert_equal 99, Kagari::Body.new(block(0, 0), vy: 99).update.vy
  end

  def test_a_wall_and_a_ceiling_take_its_speed
    wall = slab(30, 0, 1, 100)
    body = standing(obstacles: [ground, wall, slab(0, 60, 30, 1)])
    body.vx = 1e6

    assert_equal [20, 90], place(body.update)
    assert_equal [0, wall, [-1, 0]], [body.vx, body.wall.thing, body.wall.normal.to_a]
    assert_equal [wall, ground], body.contacts.map(&:thing)
    body.vy = -500

    assert_equal [61, 0, true, false], [body.update.y, body.vy, body.on_ceiling?, body.on_floor?]
  end

  def test_top_down_it_slides_and_everything_is_a_wall
    body = Kagari::Body.new(block(0, 80), obstacles: ground, gravity: 0, vx: 3, vy: 30).update

    assert_equal [[3, 90], [3, 0]], [place(body), body.velocity.to_a]
    assert_equal [true, false], [body.on_wall?, body.on_floor?]
  end

  def test_with_gravity_upward_its_floors_are_overhead
    body = standing(0, 110, gravity: -0.5)

    assert_equal [0, 1], body.floor.normal.to_a
    assert_operator body.jump(5).update.y, :>, 110
  end

  def test_it_walks_up_and_down_a_step_but_not_a_higher_one
    body = standing(obstacles: [ground, slab(20, 94, 20, 6), slab(70, 93, 20, 7)], step: 6)
    heights = play(body, 40) { (body.vx = 2) && assert_predicate(body, :on_floor?) }

    assert_equal [90, 84, 90], heights.chunk(&:itself).map(&:first)
    assert_equal 60, body.x
  end

  def test_a_slope_of_just_max_slope_is_a_floor_and_a_steeper_one_a_wall
    floors = [30, 31].map do |angle|
      ramp = slab(-200, 100, 400, 10).tap { _1.angle = angle }
      Kagari::Body.new(block(0, 70), obstacles: ramp, max_slope: 30).tap { play(_1, 20) }
    end

    assert_equal([[true, false], [false, true]], floors.map { [_1.on_floor?, _1.x > 5] })
  end

  def test_it_bounces_less_each_time_and_comes_to_rest
    body = Kagari::Body.new(block(0, 0), obstacles: ground, bounce: 0.6)
    peaks = play(body, 200).each_cons(3).select { |a, b, c| b < a && b <= c }.map { 90 - _1[1] }

    assert_in_delta 90 * 0.36, peaks.first, 6
    assert_equal peaks.sort.reverse, peaks
    assert_equal [90, 0], [body.y, body.vy]
  end

  def test_with_a_full_bounce_a_walker_turns_at_walls
    body = standing(obstacles: [ground, slab(30, 0, 5, 100)], bounce: 1)
    body.vx = 2

    assert_equal [90], play(body, 20).uniq
    assert_equal [-2, 0], [body.vx, body.x]
  end

  def test_its_box_is_that_of_the_collision_shapes_scaled_but_not_turned
    sprite = slab(0, 0, 21, 20)
    sprite.collision = [[4, 2, 9, 9], [8, 8, 16, 15]]
    sprite.angle = 30
    sprite.scale_x = -1
    sprite.scale_y = 2
    body = Kagari::Body.new(sprite, obstacles: [ground, slab(50, 0, 5, 100)], vx: 99, vy: 99)

    assert_equal [50 - 17, 100 - 22], place(body.update.update)
  end

  def test_a_circle_slides_round_a_corner
    ball = block(0, 0).tap { _1.collision = [5, 5, 5] }
    body = Kagari::Body.new(ball, obstacles: slab(20, 8, 10, 10), gravity: 0)
    play(body, 40) { body.velocity = [1, 0] }

    assert_operator body.x, :>, 30
    assert_in_delta(-2, body.y, 0.1)
  end

  def test_one_that_starts_inside_is_put_out_by_the_shortest_way
    assert_equal [0, 90], place(Kagari::Body.new(block(0, 96), obstacles: ground).update)
    assert_equal 10, standing(14, 90, obstacles: [ground, slab(20, 0, 50, 100)]).x
  end

  def test_it_grows_from_the_floor_but_not_in_a_tunnel
    body = standing(obstacles: [ground, slab(-50, 86, 70, 4)])
    body.sprite.image = Image.new(10, 20)

    assert_equal [0, 90], place(body.update)
    play(body, 12) { body.vx = 2 }

    assert_equal [24, 80], place(body)
  end

  def test_without_collision_it_falls_through_everything
    body = standing
    body.sprite.collision_enable = false

    assert_operator play(body, 20).last, :>, 150
  end

  def test_a_mistake_is_named_where_it_is_made
    assert_refused(/did you mean :gravity/, ArgumentError) { standing(gravty: 1) }
    assert_refused(/max_slope must be from 0 to 89, not 90/, ArgumentError) { standing(max_slope: 90) }
    assert_refused(/vx must be finite/, ArgumentError) { standing.vx = Float::NAN }
    assert_refused(/TileMap, Sprite/, TypeError) { standing.obstacles = [ground, 'wall'] }
    assert_refused(/Sprite/, TypeError) { Kagari::Body.new([1, 2]) }
    assert_refused(/speed of a jump/, ArgumentError) { standing.jump(-9) }
    assert_refused(/only in a scene/, DXRubyError) { standing(obstacles: :walls) }
    assert_refused(/an image or a collision shape/, DXRubyError) { Kagari::Body.new(Sprite.new).update }
  end
end
