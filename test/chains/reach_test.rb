# frozen_string_literal: true

require_relative 'chain_helper'

class ChainReachTest < Minitest::Test
  include ChainHelper

  def test_the_target_is_two_numbers_or_anything_with_a_place
    sprite = Sprite.new(90, 40, Image.new(20, 20))
    [[100, 50], [[100, 50]], [Vec[100, 50]], [sprite]].each do |target|
      chain = arm(limit: -30..30)

      assert chain.reach(*target)
      assert_at [100, 50], chain.tip, 0.5
    end
  end

  def test_a_target_out_of_reach_is_pointed_at
    chain = arm(bend: 20)

    refute chain.reach(0, 500)
    assert_at [0, 264], chain.tip
  end

  def test_two_bones_bend_to_the_side_asked_for
    leg = Chain.new(length: [30, 40])
    leg.reach(50, 0, side: :clockwise)

    assert_at [18, -24], leg.joints[1]
    leg.reach(50, 0, side: :anticlockwise)

    assert_at [18, 24], leg.joints[1]
  end

  def test_softness_keeps_the_knee_from_snapping_straight
    hard, soft = [0, 10].map do |softness|
      leg = Chain.new(length: [50, 50], bend: 60)
      knees = (160..240).map { |x| leg.tap { leg.reach(x / 2.0, 0, softness:) }.angles[1] }
      knees.each_cons(2).map { |from, to| (from - to).abs }.max
    end

    assert_operator hard, :>, 10
    assert_operator soft, :<, 1.5
  end

  def test_direction_points_the_last_link
    chain = arm(limit: -40..40)

    assert chain.reach(150, 30, direction: -90)
    assert_in_delta(-90, Kagari.wrap_degrees(chain.tip.angle), 0.5)
  end

  def test_an_impossible_direction_gives_way_to_the_position
    chain = arm(limit: -30..30)

    refute chain.reach(255, 0, direction: 180)
    assert_at [255, 0], chain.tip, 0.5
  end

  def test_stiff_joints_turn_less
    chain = arm(links: 4, bend: 10, stiffness: [0, 1, 0.8, 0])

    assert chain.reach(50, 30)
    assert_equal 10, chain.angles[1]
    assert_operator (chain.angles[2] - 10).abs, :<, (chain.angles[3] - 10).abs
  end

  def test_max_turn_caps_every_joint
    chain = arm
    reached = Array.new(100) do
      before = chain.angles
      chain.reach(0, 150, max_turn: 3).tap do
        before.zip(chain.angles) { |from, to| assert_in_delta from, to, 3 + 1e-9 }
      end
    end

    assert_equal [false, true], reached.uniq
  end

  def test_max_step_caps_every_joint
    chain = arm
    moves = Array.new(150) { farthest_move(chain) { chain.reach(-100, 10, max_step: 10) } }

    assert_in_delta 9.75, moves.max, 0.25
    assert_at [-100, 10], chain.tip, 0.5
  end

  def test_weight_blends_the_posed_chain_with_the_solved_one
    chain = arm(links: 1, angle: 10)
    angles = [0, 0.25, 0.25, 1, 0].map { |weight| chain.tap { chain.reach(0, 22, weight:) }.angle.round(1) }

    assert_equal [10, 30, 30, 90, 10], angles
  end

  def test_a_mirrored_chain_reaches_as_its_reflection
    right, left = [false, true].map { |mirror| arm(limit: -10..40, root_limit: -60..0, mirror:) }
    right.reach(120, 70)
    left.reach(-120, 70)

    right.positions.zip(left.joints) { |(x, y), joint| assert_at [-x, y], joint }
  end

  def test_a_waving_chain_still_reaches
    chain = arm(limit: -40..40).wave(amplitude: 20)
    middles = Array.new(120) do
      assert chain.update.reach(180, 0)
      chain.joints[6].y
    end

    assert_operator middles.drop(60).minmax.then { |low, high| high - low }, :>, 5
  end

  def test_zero_lengths_and_a_target_on_the_root_give_no_nan
    ways = [{}, { direction: 0 }, { softness: 5, max_step: 3 }]
    [[0], [0, 0], [0, 10], [10, 0], [10, 10], [0, 0, 0], [10, 0, 10, 0], [22] * 12].each do |length|
      [[0, 0], [5, 0], [100, 100]].product(ways) do |target, how|
        chain = Chain.new(length:)
        chain.reach(*target, **how)

        assert chain.positions.flatten.all?(&:finite?), "#{length} to #{target} with #{how}"
      end
    end
  end
end
