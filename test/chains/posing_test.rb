# frozen_string_literal: true

require_relative 'chain_helper'

class ChainPosingTest < Minitest::Test
  include ChainHelper

  def test_each_angle_is_from_the_link_before
    chain = Chain.new(at: [100, 50], length: [10, 20, 30], angles: [90, -90, -90])

    assert_equal [[100, 50], [100, 60], [120, 60], [120, 30]], chain.positions
    assert_equal [90, 0, -90, -90], chain.joints.map(&:angle)
    assert_equal [3, 60], [chain.size, chain.length]
  end

  def test_joints_are_live
    chain = arm
    tip = chain.tip
    chain.angle = 90

    assert_at [0, 264], tip
    assert_same tip, chain.joints.last
  end

  def test_limit_binds_every_joint_but_the_first
    chain = arm(links: 3, limit: -30..20)
    chain.angles = [170, 100, -100]

    assert_angles [170, 20, -30], chain
    assert_angles [45, 170, 170], arm(links: 3, root_limit: 0..45, angle: 60, bend: 170)
  end

  def test_a_value_is_for_all_links_or_a_list_or_a_range_or_a_curve
    assert_angles [0, 10, 20, 30], arm(links: 4, bend: 10..30)
    assert_angles [0, 40, 0], arm(links: 3, angles: { 0 => 0, 0.5 => 40, 1 => 0 })
    assert_at [60, 0], arm(links: 3, length: 30..10).tip
  end

  def test_bend_takes_what_its_keyword_takes
    chain = arm(links: 4, angle: 5)
    chain.bend = 10..30

    assert_angles [5, 10, 20, 30], chain
  end

  def test_links_can_be_described_one_by_one
    chain = Chain.new(links: [{ length: 40, angle: 90 }, { limit: 0..10 }, 5], length: 7, bend: 50)

    assert_angles [90, 10, 50], chain
    assert_equal 52, chain.length
  end

  def test_a_root_on_a_sprite_follows_its_pivot_and_turns_with_it
    body = Sprite.new(100, 100, Image.new(40, 20))
    chain = arm(at: body, offset: [20, 0], links: 1)

    assert_at [162, 110], chain.tip
    body.x += 0.25
    body.angle = 90

    assert_at [120.25, 152], chain.tip
  end

  def test_a_flipped_sprite_flips_its_chains
    body = Sprite.new(0, 0, Image.new(20, 20))
    chain = arm(at: body, offset: [5, 0], angle: 20, bend: 10)
    before = chain.positions
    body.scale_x = -1

    before.zip(chain.joints) { |(x, y), joint| assert_at [20 - x, y], joint }
  end

  def test_chains_branch_from_joints
    trunk = arm(links: 2, length: 10)
    branch = arm(at: trunk.joints[1], links: 1, length: 5, angle: 90)
    twig = arm(at: branch.tip, links: 1, length: 2)
    trunk.angle = 90

    assert_at [-7, 10], twig.tip
    trunk.vanish

    assert_predicate twig, :vanished?
  end

  def test_a_joint_places_a_sprite
    claw = Sprite.new(7, 7, Image.new(20, 10))
    arm(links: 1, angle: 90).tip.place(claw, offset: [8, 2], angle: 5)

    assert_equal [-12, 25, 95, 1], [claw.x, claw.y, claw.angle, claw.scale_y]
    arm(links: 1, angle: 90, mirror: true).tip.place(claw, offset: [8, 2], angle: 5)

    assert_equal [-8, 25, 85, -1], [claw.x, claw.y, claw.angle, claw.scale_y]
  end

  def test_a_root_follows_anything_with_x_and_y
    place = Struct.new(:x, :y).new(1, 2)
    chain = arm(at: place)
    place.x = 30

    assert_at [30, 2], chain.root
  end

  def test_mirror_reflects_left_for_right
    left = arm(angle: 30, bend: 5, mirror: true)

    arm(angle: 30, bend: 5).positions.zip(left.joints) { |(x, y), joint| assert_at [-x, y], joint }
  end

  def test_a_copy_moves_by_itself
    chain = arm
    chain.dup.bend = 20

    assert_at [264, 0], chain.tip
  end

  def test_it_sits_in_a_list_of_sprites
    body = Sprite.new(0, 0)
    list = [body, arm(at: body).play([{ angle: 90 }], frames: 1)]
    Sprite.update(list)

    assert_equal 90, list.last.angle
    body.vanish
    Sprite.clean(list)

    assert_empty list
  end

  def test_a_skeleton_keeps_its_parents_alive
    leaf = Array.new(50).reduce(arm(links: 1, length: 1)) { |up, _| arm(at: up.tip, links: 1, length: 1) }
    GC.start
    GC.compact

    assert_at [51, 0], leaf.tip
  end
end
