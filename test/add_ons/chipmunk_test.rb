# frozen_string_literal: true

require_relative 'physics'

class ChipmunkTest < Minitest::Test
  include Physics

  SQUARE = [[0, 0], [0, 4], [4, 4], [4, 0]].map { vec2(*_1) }

  def test_it_loads_alone_quietly_and_only_when_asked
    assert_equal "nil\n", run_ruby('-w', '-e', 'require "chipmunk"; CP::Space.new; p defined?(DXRuby)').first
    assert_equal "nil\n", run_ruby('-e', 'require "kagari"; p defined?(CP)').first
  end

  def test_a_ball_and_a_box_come_to_rest_on_the_floor
    circle = ball
    box = @space.add_body(CP::Body.new(1, CP.moment_for_box(1, 20, 40))).tap { _1.p = vec2(100, 0) }
    @space.add_shape(CP::Shape::Poly.box(box, 20, 40))
    play

    assert_near [0, 90], circle.body.p, 0.2
    assert_near [100, 80], box.p, 0.5
  end

  def test_elasticity_is_the_product_of_both_shapes
    body = ball.tap { _1.e = 1 }.body
    @floor.e = 0.5
    speeds = Array.new(120) { play(1) && body.v.y }

    assert_in_delta(-0.5, speeds.min / speeds.max, 0.02)
  end

  def test_vectors_of_a_body_and_a_space_are_live_and_copies_are_not
    body = ball.body
    position, copy = body.p, body.p.dup
    body.v.x += 60
    @space.gravity.y = 0
    play(60)

    assert_near [60, 0], position
    assert_near [0, 0], copy
  end

  def test_forces_stay_until_reset_and_speed_has_a_limit
    body = ball.body
    @space.gravity = CP::ZERO_VEC_2
    body.apply_force(vec2(60, 0), CP::ZERO_VEC_2)
    play(30)
    body.reset_forces
    play(30)
    assert_near [30, 0], body.v

    body.v_limit = 5
    play(1)
    assert_near [5, 0], body.v
  end

  def test_an_impulse_off_centre_spins_whatever_the_angle
    body = CP::Body.new(2, 10).tap { _1.a = 1 }.apply_impulse(vec2(0, 4), vec2(5, 0))

    assert_near [0, 2], body.v
    assert_in_delta 2, body.w
  end

  def test_a_body_outside_the_space_stays_put_and_holds_others_up
    ledge = CP::Body.new(CP::INFINITY, CP::INFINITY).tap { _1.p = vec2(0, 50) }
    @space.add_static_shape(CP::Shape::Poly.box(ledge, 100, 10))
    body = ball.body
    play
    assert_near [0, 35], body.p, 0.2

    ledge.p.x = 300
    @space.reindex_static
    play
    assert_near [0, 90], body.p, 0.2
  end

  def test_groups_layers_and_sensors_let_shapes_through
    @floor.group = 'ground'
    @floor.layers = 0b01
    balls = Array.new(4) { ball(_1 * 50) }
    balls[0].group = +'ground'
    balls[1].layers = 0b10
    balls[2].sensor = true
    play

    assert_equal([true, true, true, false], balls.map { _1.body.p.y > 100 })
  end

  def test_a_block_can_integrate_a_body
    body = ball.body
    body.velocity_func { |own, gravity, damping, dt| own.update_velocity(-gravity, damping, dt) }
    body.position_func { |own, _dt| own.p.x += 1 }
    play(60)

    assert_near [0, -100], body.v
    assert_near [60, 0], body.p
  end

  def test_joints_hold_a_body_where_they_should
    zero = CP::ZERO_VEC_2
    @space.damping = 0.05
    { [:PinJoint, zero, zero] => [0, 30], [:SlideJoint, zero, zero, 0, 50] => [0, 50],
      [:PivotJoint, vec2(0, 10)] => [0, 30], [:GrooveJoint, zero, vec2(0, 60), zero] => [0, 60],
      [:DampedSpring, zero, zero, 20, 10, 1] => [0, 30] }.each do |(kind, *settings), place|
      body = @space.add_body(CP::Body.new(1, 1)).tap { _1.p = vec2(0, 30) }
      @space.add_constraint(CP::Constraint.const_get(kind).new(@floor.body, body, *settings))
      play(600)
      assert_near place, body.p, 0.6
    end
  end

  def test_joints_turn_a_body_as_they_should
    @space.damping = 0.05
    { [:SimpleMotor, -0.1] => 1, [:GearJoint, 1, 2] => 0.5, [:RotaryLimitJoint, 2, 3] => 2,
      [:DampedRotarySpring, -1, 10, 1] => 1, [:RatchetJoint, 0, 1] => 0 }.each do |(kind, *settings), angle|
      body = @space.add_body(CP::Body.new(1, 1))
      body.t = -1 if kind.match?(/Ratchet|Limit/)
      @space.add_constraint(CP::Constraint.const_get(kind).new(@floor.body, body, *settings))
      play(600)
      assert_in_delta angle, body.a, 0.02, kind
    end
  end

  def test_a_joint_can_be_changed_and_can_break
    body = ball(0, 10).body
    joint = @space.add_constraint(CP::Constraint::PinJoint.new(@floor.body, body, vec2(0, 0), vec2(0, 0)))
    joint.dist = 40
    play
    assert_near [0, 40], body.p, 0.1

    joint.post_solve { |space| space.remove_constraint(joint) if joint.impulse > 1 }
    play
    assert_near [0, 90], body.p, 0.2
  end

  def test_queries
    near, far = ball(0, 0), ball(50, 0)
    hit = @space.segment_query_first(vec2(100, 0), vec2(-100, 0))

    assert_equal [far, 0.2, vec2(1, 0)], [hit.shape, hit.t.round(6), hit.n]
    assert_same near, @space.point_query_first(vec2(5, 5))
    assert_nil @space.point_query_first(vec2(9, 9))
    assert_nil @space.point_query_first(vec2(5, 5), 0)
    assert_equal [far], @space.to_enum(:bb_query, CP::BB.new(30, -5, 45, 5)).to_a
    assert_equal [near], @space.to_enum(:shape_query, CP::Shape::Circle.new(CP::Body.new(1, 1), 3)).to_a
  end

  def test_measures_of_polygons
    assert_in_delta 16, CP.area_for_poly(SQUARE)
    assert_near [2, 2], CP.centroid_for_poly(SQUARE)
    assert_in_delta CP.moment_for_box(3, 4, 4), CP.moment_for_poly(3, SQUARE, vec2(-2, -2))
    refute CP::Shape::Poly.valid?(SQUARE.reverse)
    assert_raises(ArgumentError) { CP::Shape::Poly.new(@floor.body, SQUARE.reverse) }
  end

  def test_vectors_and_boxes
    assert_near [0.6, 0.8], vec2(3, 4).normalize
    assert_near [0, 0], vec2(0, 0).normalize
    assert_near [3, 4], vec2(3, 4).rotate(CP::Vec2.for_angle(1)).unrotate(CP::Vec2.for_angle(1))
    assert_near [Math.cos(0.5), Math.sin(0.5)], vec2(1, 0).slerpconst(vec2(0, 1), 0.5)
    assert_in_delta 0.25, CP::BB.new(0, 0, 2, 2).segment_query(vec2(-1, 1), vec2(3, 1))
    assert_near [2, 4], CP::BB.new(1, 2, 3, 4).wrap_vect(vec2(10, -10))
    refute CP::BB.new(0, 0, 2, 2).intersect?(vec2(-1, 3), vec2(3, 3))
  end
end
