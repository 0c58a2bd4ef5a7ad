# frozen_string_literal: true

require_relative 'chain_helper'

class ChainMotionTest < Minitest::Test
  include ChainHelper

  def test_a_snake_lies_on_the_path_of_its_head_at_any_speed
    [0.1, 2, 6].each do |turn|
      snake = arm
      0.step(400, turn) { |angle| snake.follow(Vec.polar(angle, 100)) }

      snake.joints.each { |joint| assert_in_delta 100, joint.position.length, 0.2 }
    end
  end

  def test_a_snake_goes_round_a_corner_and_does_not_cut_it
    snake = arm(angle: 180)
    (1..110).each { |y| snake.follow(0, y) }

    assert_at [0, 0], snake.joints[5], 0.5
    assert_at [-154, 0], snake.tip, 0.5
  end

  def test_a_wave_travels_to_the_tip_and_repeats
    chain = arm(links: 8, length: 10).wave(amplitude: 20, wavelength: 40, period: 40, ramp: 0)
    before = chain.joints.map(&:angle)
    advance(chain, 10)

    before.first(7).zip(chain.joints.drop(1)) { |angle, joint| assert_in_delta angle, joint.angle, 1e-6 }
    advance(chain, 30)

    before.zip(chain.joints) { |angle, joint| assert_in_delta angle, joint.angle, 1e-6 }
  end

  def test_stopping_a_wave_leaves_the_pose_beneath_it
    chain = arm(bend: 5).wave
    advance(chain, 7)

    assert_angles [0] + ([5] * 11), chain.stop(:wave)
    refute chain.running?(:wave)
  end

  def test_a_spring_lags_overshoots_and_settles
    tail = arm.spring
    tail.angle = 40

    assert_equal 0, tail.tip.angle
    path = Array.new(400) { tail.update.tip.angle }

    assert_operator path.first, :<, 10
    assert_operator path.max, :>, 45
    assert_in_delta 40, path.last, 0.01
  end

  def test_a_spring_trails_behind_its_root
    tail = arm(angle: -90).spring
    (1..100).each { |frame| tail.attach([frame * 4, 0]).update }

    assert_operator tail.tip.x, :<, tail.root.x - 10
  end

  def test_a_rope_moves_only_in_update_and_comes_to_hang
    rope = arm.rope(friction: 0.05)

    assert_at [264, 0], rope.tip
    advance(rope, 600)

    assert_at [0, 264], rope.tip, 0.1
  end

  def test_a_pendulum_has_its_textbook_period
    rope = arm(links: 1, length: 100, angle: 85).rope(gravity: 0.5, friction: 0)
    path = Array.new(900) { rope.update.tip.x }
    passes = path.each_cons(2).with_index.filter_map do |(from, to), frame|
      frame if from.positive? && !to.positive?
    end

    assert_in_delta 2 * Math::PI * Math.sqrt(200), (passes.last - passes.first).fdiv(passes.size - 1), 0.5
  end

  # A catenary with a = 100 over 200 px is 235.04 px long and sags by 54.31 px.
  def test_a_pinned_rope_hangs_in_a_catenary_and_is_still
    rope = arm(links: 40, length: 235.04 / 40).rope(pin: [200, 0], friction: 0.05)
    advance(rope, 400)

    assert_at [100, 54.31], rope.joints[20], 0.3
    assert_at [200, 0], rope.tip, 0.1
    assert_operator farthest_move(rope) { rope.update }, :<, 0.01
  end

  def test_a_rope_pulled_taut_is_still
    rope = arm.rope(pin: [400, 0])
    advance(rope, 300)

    assert_at [264, 0], rope.tip, 0.5
    assert_operator farthest_move(rope) { rope.update }, :<, 0.01
  end

  def test_a_pin_is_followed_until_it_vanishes
    hook = Sprite.new(100, 0)
    rope = arm.rope(pin: hook, friction: 0.05)
    60.times { rope.tap { hook.x += 1 }.update }

    assert_at [160, 0], rope.tip, 0.5
    hook.vanish
    advance(rope, 600)

    assert_at [0, 264], rope.tip, 1
  end

  def test_a_rope_piles_up_on_the_floor
    rope = arm.rope(floor: 100)
    advance(rope, 300)

    assert_in_delta 100, rope.joints.map(&:y).max, 0.5
  end

  def test_a_rope_that_is_lowered_on_end_stays_above_the_floor
    crane = Sprite.new(100, 0)
    rope = arm(at: crane, angle: 90).rope(floor: 300)
    lowest = Array.new(125) { rope.tap { crane.y += 2 }.update.joints.map(&:y).max }

    assert_in_delta 300, lowest.max, 1e-3
  end

  def test_key_poses_turn_back_the_short_way_after_a_reach
    chain = arm(links: 2, length: 50, angle: 170, bend: 10)
    (175..210).each { |degrees| chain.reach(Vec.polar(degrees, 98)) }
    chain.play([{ angle: 170, bend: 10, frames: 20 }])

    20.times { assert_operator farthest_move(chain) { chain.update }, :<, 8 }
    assert_angles [170, 10], chain
  end

  def test_key_poses_are_eased_and_met_exactly
    keys = [[40, 80], { bend: 0, frames: 2, easing: :linear }]
    chain = arm(links: 2).play(keys, frames: 4, easing: :in_quad)
    poses = Array.new(7) { chain.update.angles }

    assert_equal [[2.5, 5], [10, 20], [22.5, 45], [40, 80], [40, 40], [40, 0], [40, 0]], poses
    refute chain.running?(:play)
  end

  def test_key_poses_loop
    chain = arm(links: 1).play([[10], [0]], frames: 1, loop: true)

    assert_equal [10, 0, 10, 0, 10], Array.new(5) { chain.update.angle }
  end

  def test_no_motion_gives_nan_for_zero_lengths_or_wild_roots
    random = Random.new(1)
    [[0], [0, 0, 0], [10, 0, 10, 0], [1000, 0.01, 5]].product(%i[wave spring rope itself]) do |length, motion|
      chain = Chain.new(length:, limit: -90..90).public_send(motion)
      100.times do
        place = Vec.polar(random.rand(360), [0, 0, 1, 50, 1e6].sample(random:))
        (motion == :itself ? chain.follow(place) : chain.attach(place)).update
      end

      assert chain.positions.flatten.all?(&:finite?), "#{motion} of #{length}"
    end
  end
end
