# frozen_string_literal: true

require_relative 'body_helper'

class PlatformTest < Minitest::Test
  include BodyHelper

  def lift = @lift ||= slab(-20, 100, 60, 8)

  def drawn_at(thing) = Kagari::Vec[*place(thing).pack('f*').unpack('f*').map(&:to_i)]

  def shift(sprite, x, y)
    sprite.x += x
    sprite.y += y
  end

  def test_a_platform_carries_it_any_way_at_any_speed
    %i[obstacles one_way].product([[3, 0], [0, -40], [0, 40], [-7, 9]]) do |kind, (x, y)|
      lift = slab(-20, 100, 60, 8)
      body = standing(obstacles: nil, kind => lift)
      10.times do
        shift(lift, x, y)

        assert_equal [lift.x + 20, lift.y - 10], place(body.update)
        assert_equal [true, false, [0, 0]], [body.on_floor?, body.landed?, body.velocity.to_a]
      end
    end
  end

  def test_it_keeps_to_a_platform_that_turns_and_to_its_place_on_one_that_flips
    body = standing(25, obstacles: lift)
    lift.scale_x = -1

    assert_equal [25, 90], place(body.update)
    play(body, 20) { lift.angle += 1 and assert_predicate body, :on_floor? }

    assert_in_delta Kagari.sin(20), body.floor.normal.x, 1e-4
  end

  def test_a_jump_from_a_platform_lands_on_the_same_place
    body = standing(obstacles: lift)
    play(body, 50) do |frame|
      lift.x += 2
      body.jump(8) if frame == 3
    end

    assert_predicate body, :on_floor?
    assert_in_delta lift.x + 20, body.x, 2
  end

  def test_a_thin_fast_lift_picks_it_up_from_below
    thin = slab(-20, 160, 60, 1)
    body = standing(one_way: thin)
    thin.y -= 100

    assert_equal 50, body.update.y
    assert_same thin, body.floor.thing
  end

  def test_a_wall_holds_it_back_while_its_platform_goes_on
    body = standing(obstacles: [lift, slab(15, 50, 5, 49)])
    play(body, 10) { lift.x += 1 }

    assert_equal [5, 90, false], [*place(body), body.crushed?]
  end

  def test_it_is_pushed_until_it_is_crushed_and_never_through_the_wall
    ram = slab(-30, 80, 20, 20)
    body = standing(obstacles: [ground, ram, slab(40, 0, 2, 100)])
    play(body, 13) { ram.x += 3 }

    assert_equal [29, ram, false], [body.x, body.wall.thing, body.crushed?]
    ram.x += 3

    assert_predicate body.update, :crushed?
    assert_operator body.x, :<=, 30
    refute_operator body.sprite, :===, ram
  end

  def test_what_jumps_far_away_takes_nobody_along
    body = standing(obstacles: lift)
    lift.x += 500

    assert_equal [0, false], [body.update.x, body.on_floor?]
  end

  def test_in_a_scene_it_is_drawn_in_step_with_a_platform_that_is_updated_after_it
    lift.define_singleton_method(:update) { (self.x += 0.3) && (self.y -= 0.4) }
    scene = empty_scene
    body = scene.add Kagari::Body.new(block(40.6, 90), obstacles: :lifts)
    scene.add lift, :lifts
    lift.x = 20
    step 3
    gaps = Array.new(40) { step.then { drawn_at(body) - drawn_at(lift) } }

    assert_equal 1, gaps.uniq.size
    assert_equal(-10, gaps.first.y)
  end

  def test_a_queue_against_a_wall_stays_in_line_far_from_the_origin
    sprites = Array.new(4) { block(30_000.1 - (_1 * 15), 90) }
    walls = [slab(29_900, 100, 200, 9), slab(30_020.3, 0, 9, 100)]
    bodies = sprites.map { Kagari::Body.new(_1, obstacles: [walls, sprites]) }
    60.times { bodies.each { _1.walk(1.7).update } }

    assert_equal [90], sprites.map(&:y).uniq
    sprites.each_cons(2) { |a, b| assert_in_delta 10, a.x - b.x, 0.01 }
  end

  def test_bodies_of_one_group_stack_and_none_is_in_its_own_way
    scene = empty_scene
    crates = [80, 50, 20].map { |y| scene.add Kagari::Body.new(block(0, y), obstacles: [ground, :crates]), :crates }
    step 60

    assert_equal [90, 80, 70], crates.map(&:y)
    crates.first.sprite.vanish
    step 30

    assert_equal [90, 80], scene.group(:crates).map(&:y)
  end
end
