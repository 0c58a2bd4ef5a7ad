# frozen_string_literal: true

require_relative 'body_helper'

class JumpTest < Minitest::Test
  include BodyHelper

  def height_when_held(frames)
    body = standing
    90 - play(body, 60) { |frame| body.jump(10, frame < frames) }.min
  end

  def jumps_after_leaving_a_ledge?(frames)
    body = standing(obstacles: slab(-100, 100, 101, 10))
    body.vx = 2
    play(body, frames)
    body.jump(10).update.jumped?
  end

  def jumps_if_pushed_before_landing?(frames)
    fall = play(Kagari::Body.new(block(0, 0), obstacles: ground), 40).index(90)
    body = Kagari::Body.new(block(0, 0), obstacles: ground)
    Array.new(40) { |frame| body.jump(10, frame == fall + 1 - frames).update.jumped? }.any?
  end

  def test_a_jump_is_lower_the_sooner_the_button_is_let_go
    heights = [1, 5, 10, 60].map { height_when_held(_1) }

    assert_equal heights.sort.uniq, heights
    assert_equal 95, heights.last
    assert_operator heights.first, :<, 35
  end

  def test_with_no_word_of_the_button_it_is_a_full_jump
    assert_equal 95, 90 - play(standing.jump(10), 60).min
  end

  def test_holding_the_button_jumps_once_and_there_is_no_second_jump_in_the_air
    held = standing
    mashed = standing

    assert_equal 1, Array.new(120) { held.jump(10, true).update.jumped? }.count(true)
    assert_equal 1, Array.new(30) { mashed.jump(10).update.jumped? }.count(true)
  end

  def test_there_is_grace_after_a_ledge_and_before_a_landing
    assert_equal([true, true, false], [1, 6, 7].map { jumps_after_leaving_a_ledge?(_1) })
    assert_equal([true, true, false], [1, 6, 7].map { jumps_if_pushed_before_landing?(_1) })
  end

  def test_a_spring_is_neither_cut_short_nor_replaced_by_a_jump
    body = standing
    body.vy = -12

    assert_equal 138, 90 - play(body, 40) { |frame| body.jump(5, frame == 2) }.min
  end

  def test_walk_gathers_speed_and_brakes_on_the_ground
    body = standing

    assert_equal [1, 2, 2.5, 2.5], Array.new(4) { body.walk(2.5, 1).update.vx }
    assert_equal [1.5, 0.5, 0], Array.new(3) { body.walk(0, 1).update.vx }
  end

  def test_walk_lets_a_throw_fly_unless_it_turns_back
    body = standing
    body.velocity = [9, -10]

    assert_equal([9, 9, 8.5], [0, 3, -3].map { body.walk(_1).update.vx })
  end

  def test_it_jumps_up_through_a_one_way_floor_and_drops_back
    body = standing(one_way: slab(-20, 60, 50, 8))

    assert_equal 50, play(body.jump(8), 40).last
    assert_equal 90, play(body.drop.jump(8), 40).last
    assert_equal [90], play(body.drop, 5).uniq
  end
end
