# frozen_string_literal: true

require_relative 'chain_helper'

class ChainGrowthTest < Minitest::Test
  include ChainHelper

  def test_one_joint_costs_no_copy_of_them_all
    chain = arm(links: 10_000).tap(&:joints)

    assert_operator reported { 100.times { |index| chain.joints[index] } }, :<, 10_000
  end

  def test_the_list_of_joints_is_the_callers_own_and_follows_a_cut
    chain = arm(links: 40)
    last = chain.joints.reverse!.first
    loose = chain.cut(30)

    assert_equal [*0..30], chain.joints.map(&:index)
    assert_same last, loose.joints[10]
  end

  def test_a_copy_tells_the_collector_of_its_links_and_key_poses
    chain = arm(links: 1000)
    plain = reported { chain.dup }
    chain.play(Array.new(200) { |bend| { bend: } })

    assert_operator plain, :>, 1000 * 300
    assert_operator reported { chain.dup } - plain, :>=, 200 * 1000 * 8
  end

  def test_a_chain_tells_the_collector_of_its_textures
    image = Image.new(500, 500)

    %i[image skin].each { |look| assert_operator reported { arm(look => image) }, :>=, 500 * 500 * 4 }
  end

  def test_what_only_a_chain_refers_to_is_kept
    rope = arm(at: Sprite.new(5, 6)).rope(pin: Struct.new(:x, :y).new(100, 6))
    copy = rope.dup
    loose = rope.cut(2)
    GC.start
    GC.compact

    assert_at [5, 6], rope.update.root
    [copy, loose].each { |chain| assert_at [100, 6], chain.update.tip, 0.5 }
  end
end
