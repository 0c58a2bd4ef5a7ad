# frozen_string_literal: true

require_relative 'chain_helper'

class ChainCombatTest < Minitest::Test
  include ChainHelper

  def bullet(x, y) = Sprite.new(x - 1, y - 1, Image.new(2, 2))

  def test_a_chain_collides_along_its_links_and_tells_which
    chain = arm(width: 10)

    assert_operator chain, :===, bullet(77, 4)
    assert_equal 3, chain.hit_link
    assert_operator bullet(140, -4), :===, chain
    assert_equal 6, chain.hit_link
    refute_operator chain, :===, bullet(77, 9)
  end

  def test_a_curled_chain_is_hollow
    ring = arm(bend: 30)

    refute_operator ring, :===, bullet(11, 41)
    assert_operator ring, :===, arm(at: [11, 41], angle: -90)
    assert_equal 0, ring.hit_link
  end

  def test_check_calls_both_sides_once
    chain = arm
    shot = bullet(110, 0)
    log = []
    shot.define_singleton_method(:shot) { |other| log << [:shot, other.hit_link] }
    chain.define_singleton_method(:hit) { |other| log << [:hit, other] }

    assert Sprite.check([shot, bullet(0, 99)], [chain])
    assert_equal [[:shot, 4], [:hit, shot]], log
  end

  def test_check_needs_no_callbacks
    assert Sprite.check(arm, bullet(50, 0))
    assert Sprite.check([arm, arm(at: [50, -50], angle: 90)])
  end

  def test_a_chain_that_is_gone_or_switched_off_is_not_hit
    refute_operator arm.vanish, :===, bullet(10, 0)
    refute_operator arm(collision_enable: false), :===, bullet(10, 0)
  end

  def test_a_cut_moves_nothing_and_then_the_loose_part_falls
    chain = arm(angle: -20, bend: 5, mirror: true)
    before = chain.positions
    loose = chain.cut(4, gravity: 0.5)

    assert_equal [4, 8], [chain.size, loose.size]
    before.zip(chain.positions + loose.positions.drop(1)) { |was, now| assert_at was, now }
    advance(loose, 20)

    before.drop(4).zip(loose.joints) { |(x, y), joint| assert_at [x, y + 95], joint, 3 }
  end

  def test_a_loose_part_vanishes_in_time_unless_told_to_stay
    parts = [arm.cut(3), arm.cut(3, life: nil, floor: 50)]
    parts.each { |part| advance(part, 150) }

    assert_equal [true, false], parts.map(&:vanished?)
    assert_in_delta 50, parts.last.tip.y, 0.5
  end

  def test_what_hangs_beyond_a_cut_goes_with_the_loose_part
    chain = arm
    claw = arm(at: chain.tip, links: 1)
    loose = chain.cut(6)
    advance(loose, 10)

    assert_at loose.tip, claw.root
    assert_at [132, 0], chain.tip
    assert_operator claw.root.y, :>, 10
  end

  def test_an_emitter_on_a_joint_falls_with_it_and_stops_when_it_vanishes
    chain = arm
    dots = Kagari::Effect.new(rate: 1, speed: 0, life: 5).emit(at: chain.tip, world: Kagari::World.new)
    loose = chain.cut(6)
    advance(loose, 20)

    assert_at loose.tip, dots.step(3).positions.last, 0.01
    loose.vanish

    assert_equal 0, dots.step(10).count
  end

  def test_a_cut_at_the_root_takes_the_whole_chain
    chain = arm

    assert_equal 12, chain.cut(0).size
    assert_predicate chain, :vanished?
  end

  def test_the_stump_keeps_its_motions_and_reaches
    %i[wave spring rope].each do |motion|
      chain = arm(limit: -60..60).public_send(motion).play([{ bend: 10 }])
      chain.reach(100, 100, max_step: 5)
      chain.cut(-5)
      advance(chain, 5)

      assert chain.running?(motion)
      assert chain.stop.reach(60, 60)
    end
  end

  def test_a_loose_part_keeps_its_speed
    chain = arm
    (1..5).each { |frame| chain.attach([frame * 3, 0]).update }
    loose = chain.cut(6, gravity: 0)

    assert_in_delta(3, farthest_move(loose) { loose.update }, 0.1)
  end

  def test_a_cut_bridge_hangs_from_both_ends
    bridge = arm.rope(pin: [200, 0], friction: 0.05)
    loose = bridge.cut(6)
    600.times { Sprite.update([bridge, loose]) }

    assert_at [0, 132], bridge.tip, 1
    assert_at [200, 132], loose.root, 1
  end

  def test_two_shots_in_one_frame_can_both_cut
    chain = arm
    chain.define_singleton_method(:hit) { |_shot| cut(hit_link) }
    Sprite.check([bullet(77, 0), bullet(200, 0)], chain)

    assert_operator chain.size, :<=, 3
  end

  def test_each_part_keeps_its_own_looks
    chain = arm(links: 4, width: 40..10, color: C_RED)
    loose = chain.cut(2)

    assert_equal [[40, 30], [20, 10]], [chain.width, loose.width]
    assert_equal C_RED, loose.color
  end
end
