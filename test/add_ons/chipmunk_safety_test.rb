# frozen_string_literal: true

require_relative 'physics'

# Each of these aborts a C program.
class ChipmunkSafetyTest < Minitest::Test
  include Physics

  def test_bad_numbers_are_named_and_change_nothing
    body = ball.body

    assert_match(/position .* not NaN/, assert_raises(ArgumentError) { body.p.x = Float::NAN }.message)
    assert_match(/mass .* not 0/, assert_raises(ArgumentError) { body.m = 0 }.message)
    assert_match(/damping .* not -1/, assert_raises(ArgumentError) { @space.damping = -1 }.message)
    assert_equal [0, 1, 1], [body.p.x, body.m, @space.damping]
  end

  def test_adding_and_removing_twice
    shape = ball

    assert_same shape, @space.add_shape(shape)
    assert_raises(ArgumentError) { CP::Space.new.add_shape(shape) }
    assert_same shape, @space.remove_shape(shape)
    assert_nil @space.remove_shape(shape)
  end

  def test_a_joint_that_nothing_can_satisfy_raises_and_the_space_recovers
    body = ball.body
    joint = @space.add_constraint(CP::Constraint::PivotJoint.new(@floor.body, CP::StaticBody.new, vec2(1, 1)))
    assert_raises(CP::Error) { play(1) }
    @space.remove_constraint(joint)
    play

    assert_near [0, 90], body.p, 0.2
  end

  def test_a_static_body_outlives_the_spaces_that_share_it
    ground = CP::Body.new_static
    heights = Array.new(30) do |round|
      @space = CP::Space.new.tap { _1.gravity = vec2(0, 100) }
      @space.add_shape(CP::Shape::Poly.box(ground, CP::BB.new(-50, 100, 50, 120)))
      body = ball(0, 89).body
      GC.start if (round % 5).zero?
      play(20) && body.p.y.round
    end

    assert_equal [90], heights.uniq
  end

  def test_random_calls_at_any_moment_never_end_the_process
    output, status = run_ruby(File.join(__dir__, 'chipmunk_monkey.rb'), '1', '6000')

    assert_predicate status, :success?, output
    assert_match(/\A[1-9]\d{2,} handler calls\n\z/, output)
  end
end
