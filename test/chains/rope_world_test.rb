# frozen_string_literal: true

require_relative 'chain_helper'

class RopeWorldTest < Minitest::Test
  include ChainHelper

  def cord(**options) = Chain.new(at: [100, 0], links: 20, length: 10, angle: 90, width: 4).rope(**options)
  def crate(x = 0, y = 0) = Sprite.new(x, y, Image.new(20, 20, C_WHITE))
  def floor_map = Kagari::TileMap.new('#' * 30, size: 16, at: [-100, 150])

  def test_a_sprite_hangs_from_the_tip_and_moves_with_it
    rope = cord
    box = crate
    load = rope.hang(box, offset: [0, 10])

    assert_at [100, 210], Vec.at(box)
    load.push(3, 0)
    advance(rope, 20)

    assert_operator load.x, :>, 125
    assert_at load.position + [0, 10], Vec.at(box), 1e-3
    assert_equal [load], rope.loads
  end

  def test_a_load_hangs_where_it_is_told_and_slides
    rope = cord
    loads = [rope.hang(along: 55), rope.hang(at: rope.joints[3]), rope.hang(at: [130, 71])]

    assert_equal([55, 30, 71], loads.map { |load| load.along.round(6) })
    loads[0].along += 1000

    assert_at [100, 200], loads[0].tap { rope.update }, 0.01
  end

  def test_letting_go_gives_the_speed_and_leaves_the_sprite
    rope = cord
    box = crate
    load = rope.hang(box, mass: 100, velocity: [5, 0])
    advance(rope, 3)

    assert_in_delta 4.7, load.let_go.x, 0.3
    left_at = box.x
    advance(rope, 5)

    assert_equal left_at, box.x
    refute_predicate load, :held?
    assert_empty rope.loads
  end

  def test_a_load_ends_with_its_sprite_or_its_rope
    ends = [->(_, box) { box.vanish }, ->(rope, _) { rope.vanish }, ->(rope, _) { rope.stop }]
    ends.each do |finish|
      load = (rope = cord).hang(box = crate)
      finish.call(rope, box)
      rope.update

      refute_predicate load, :held?
    end
  end

  def test_a_hung_sprite_rests_on_the_map_and_is_no_obstacle_to_its_own_rope
    box = crate
    rope = cord(obstacles: [floor_map, box], friction: 0.05)
    rope.hang(box, along: 130).along = 200
    advance(rope, 400)

    assert_in_delta 150, box.y + 20, 0.1
    assert_operator farthest_move(rope) { rope.update }, :<, 0.001
  end

  def test_a_push_moves_all_of_a_rope_or_a_part
    whole, near, missed = [{}, { at: [90, 150] }, { at: [0, 150], radius: 50 }].map do |where|
      cord.push(4, 0, **where).update
    end

    assert_in_delta 104, whole.tip.x, 0.1
    assert_operator near.joints[15].x, :>, 102
    assert_in_delta 100, near.joints[5].x, 0.1
    assert_in_delta 100, missed.joints[15].x, 1e-6
  end

  def test_a_sprite_among_the_obstacles_pushes_the_rope_aside
    box = crate(40, 120)
    rope = cord(obstacles: [box])
    50.times { rope.tap { box.x += 2 }.update }

    assert_operator rope.joints[14].x, :>, box.x + 15
  end

  def test_tension_is_the_weight_below
    rope = cord(gravity: 0.5)
    rope.hang(mass: 30)
    advance(rope, 10)

    assert_in_delta 49.5 * 0.5, rope.tension, 0.01
    assert_in_delta 30.5 * 0.5, rope.tension(-1), 0.01
  end

  def test_a_cut_limb_lands_on_the_map
    limb = arm(width: 10).cut(4, obstacles: floor_map, life: nil)
    advance(limb, 200)

    limb.joints.each { |joint| assert_in_delta 145, joint.y, 0.1 }
  end

  def test_a_limb_lands_on_a_one_way_floor_after_it_is_thrown_up_through_it
    ledge = Kagari::TileMap.new('-' * 30, size: 16, one_way: '-', at: [-100, -40])
    limb = arm(width: 10).cut(4, obstacles: ledge, life: nil, velocity: [0, -9])
    advance(limb, 200)

    limb.joints.each { |joint| assert_in_delta(-45, joint.y, 0.1) }
  end

  def test_what_only_a_rope_refers_to_is_kept
    rope = cord(obstacles: [crate(300, 0), floor_map])
    rope.hang(crate, along: 50)
    rope.hang(Kagari::Body.new(crate), along: 90)
    loose = rope.cut(7)
    GC.start
    GC.compact

    assert_equal([[50], [20]], [rope, loose].map { |part| part.update.loads.map(&:along) })
  end

  def test_mistakes_are_named
    assert_refused(ArgumentError, /call rope first/) { arm.hang }
    assert_refused(ArgumentError, /mass.*-1/) { cord.hang(mass: -1) }
    assert_refused(ArgumentError, /at or along/) { cord.hang(at: [0, 0], along: 3) }
    assert_refused(ArgumentError, /grip/) { cord(grip: 2) }
    assert_refused(TypeError, /Sprite or Body/) { cord.hang(50) }
    assert_refused(TypeError, /Obstacle/) { cord(obstacles: 5) }
  end
end
