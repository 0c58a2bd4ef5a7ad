# frozen_string_literal: true

require_relative 'physics'

class ChipmunkHandlersTest < Minitest::Test
  include Physics

  Diary = Struct.new(:lines) do
    def begin(a, b) = lines << [:begin, a.collision_type, b.collision_type]
    def post_solve(arbiter) = (lines << [:landed, arbiter.impulse.y.positive?] if arbiter.first_contact?)
    def separate = lines << :separate
  end

  def test_shapes_and_the_normal_come_in_the_handlers_order
    ball
    [%i[ball floor], %i[floor ball]].zip([1, -1]) do |types, down|
      kept = nil
      @space.add_collision_handler(*types) { |_a, _b, arbiter| kept = arbiter }
      play

      assert_equal types, kept.shapes.map(&:collision_type)
      assert_near [0, down], kept.normal(0)
      assert_near [0, 100], kept.points.first.point, 0.2
      assert_raises(IndexError) { kept.point(1) }
    end
  end

  def test_an_object_hears_each_phase
    shape = ball
    @space.add_collision_handler(:floor, :ball, diary = Diary.new([]))
    play
    @space.remove_shape(shape)

    assert_equal [%i[begin floor ball], [:landed, true], :separate], diary.lines
  end

  def test_a_false_answer_lets_shapes_through_until_the_handler_is_removed
    @space.add_collision_func(:ball, :floor) { nil }
    first = ball.body
    play
    @space.remove_collision_func(:floor, :ball)
    second = ball.body
    play

    assert_operator first.p.y, :>, 200
    assert_in_delta 90, second.p.y, 0.2
  end

  def test_the_default_handler_takes_the_other_pairs
    @space.set_default_collision_handler { |arbiter| arbiter.ignore || true }
    @space.add_collision_handler(:ball, :floor) { true }
    bodies = [ball, ball(50).tap { _1.collision_type = 7 }].map(&:body)
    play

    assert_equal([false, true], bodies.map { _1.p.y > 100 })
  end

  def test_a_post_step_callback_runs_once_for_each_key
    calls = []
    2.times { |n| @space.add_post_step_callback(:key) { |*given| calls << [n, *given] } }
    play(2)

    assert_equal [[0, @space, :key]], calls
  end

  def test_a_handler_may_add_and_remove
    shape = ball
    added = []
    @space.add_collision_handler(:ball, :floor) do |hit, _floor|
      2.times { @space.remove_objects(hit.body, hit) }
      added << ball(200, -9000)
    end
    play

    assert_equal 1, added.size
    assert_operator added.first.body.v.y, :>, 0
    assert_predicate shape.body, :rogue?
  end

  def test_the_space_goes_on_after_a_handler_raises_throws_or_steps
    body = ball(0, 90.05).body
    @space.add_collision_handler(:ball, :floor) { raise IOError }
    assert_raises(IOError) { play }
    @space.add_collision_handler(:ball, :floor) { throw :out }
    assert_throws(:out) { play }
    @space.add_collision_handler(:ball, :floor) { play }
    assert_raises(CP::Error) { play }
    @space.remove_collision_handler(:ball, :floor)
    play

    assert_in_delta 90, body.p.y, 0.2
  end
end
