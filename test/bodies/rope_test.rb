# frozen_string_literal: true

require_relative 'body_helper'

class BodyRopeTest < Minitest::Test
  include BodyHelper

  def vine(x = 100) = Kagari::Chain.new(at: [x, 0], links: 20, length: 10, angle: 90, width: 4).rope
  def hero(x = 95, y = 140, **options) = Kagari::Body.new(block(x, y), **options)

  def hanging(**options)
    @rope = vine
    @body = hero(**options).tap { |body| assert body.grab(@rope) }
  end

  # The body's x after each frame. The block runs before each.
  def swing(frames, order = [@body, @rope])
    Array.new(frames) do
      yield if block_given?
      order.each(&:update)
      @body.x
    end
  end

  def test_it_grabs_only_a_rope_that_it_touches
    ropes = [vine(50), vine, Kagari::Chain.new(at: [200, 145])]

    refute hero(120).grab(ropes)
    refute hero(220).grab(ropes)
    assert_same ropes[1], hero.tap { |body| body.grab(ropes) }.holding
    assert_in_delta 142.5, ropes[1].loads.first.along, 0.01
  end

  def test_it_brings_its_speed_to_the_swing_and_leaves_with_the_swings
    hanging(vx: 5)

    assert_operator swing(60).max, :>, 95 + 65
    before, after = swing(2)
    @body.let_go

    assert_nil @body.holding
    assert_in_delta after - before, @body.vx, 0.15
    assert_operator @body.vx, :<, -3
  end

  def test_it_keeps_with_the_rope_whichever_is_updated_first
    %i[itself reverse].each do |order|
      hanging(vx: 6)
      swing(20, [@body, @rope].public_send(order))

      assert_in_delta @rope.loads.first.x, @body.x + 5, 1e-6
    end
  end

  def test_walking_or_setting_vx_in_time_with_the_swing_pumps_it
    [->(way) { @body.walk(way * 3) }, ->(way) { @body.vx = way * 3 }].each do |steer|
      hanging
      load = @rope.loads.first

      assert_operator swing(400) { steer.call(load.velocity.x.negative? ? -1 : 1) }.max, :>, 95 + 90
    end
  end

  def test_it_climbs_as_far_as_a_ceiling_and_down_to_the_tip
    hanging(obstacles: slab(0, 30, 200, 10))
    swing(100) { @body.climb(-2) }

    assert_in_delta 40, @body.y, 2.1
    swing(100) { @body.climb(2) }

    assert_in_delta 197.5, @body.y, 0.1
    assert_same @rope, @body.holding
  end

  def test_a_jump_lets_go_and_it_does_not_grab_again_at_once
    hanging
    swing(5)
    @body.jump(8)
    swing(3) { @body.grab(@rope) }

    assert_nil @body.holding
    assert_operator @body.y, :<, 122
    swing(25) { @body.grab(@rope) }

    assert_same @rope, @body.holding
  end

  def test_a_jump_works_at_any_point_of_the_swing_and_keeps_a_faster_rise
    (5..100).step(10) do |frames|
      hanging(vx: 9)
      swing(frames)
      rise = @body.vy
      @body.jump(2).update

      assert_predicate @body, :jumped?
      assert_operator @body.vy, :<=, [rise, -1.5].min + 1e-6
    end
  end

  def test_a_wall_stops_the_swing_and_it_holds_on
    hanging(vx: 8, obstacles: slab(130, 0, 10, 300))

    assert_in_delta 120, swing(100).max, 0.01
    assert_same @rope, @body.holding
  end

  def test_it_goes_with_the_part_that_is_cut_off_and_lands
    hanging(obstacles: slab(0, 300, 200, 10))
    loose = @rope.cut(5, life: 80)
    swing(60, [@body, loose])

    assert_same loose, @body.holding
    assert_in_delta 290, @body.y, 0.01
    swing(30, [@body, loose])

    assert_nil @body.holding
  end

  def test_it_walks_over_a_bridge_which_sags_under_it
    banks = [slab(-100, 100, 100, 50), slab(200, 100, 300, 50)]
    bridge = Kagari::Chain.new(at: [0, 103], links: 16, length: 12.8, width: 6)
    bridge.rope(pin: [200, 103], obstacles: banks)
    rest = bridge.joints[4].y
    @body = standing(-30, obstacles: [banks, bridge])
    sags = []
    swing(130, [bridge, @body]) do
      assert_predicate @body.walk(2), :on_floor?, "at #{@body.x}"
      sags << bridge.joints[4].y if @body.x.between?(35, 55)
    end

    assert_operator sags.max, :>, rest + 2
    assert_operator @body.x, :>, 210
  end
end
