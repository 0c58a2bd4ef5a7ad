# frozen_string_literal: true

require_relative 'chain_helper'

class ChainBadInputTest < Minitest::Test
  include ChainHelper

  NAN = Float::NAN

  def test_impossible_links
    { { links: 0 } => /links must be from 1/, { links: [] } => /links must be from 1/,
      { links: 10**12 } => /links must be from 1 to 100000/,
      { length: -1 } => /length must be .* not -1/,
      { links: 2, length: [1, NAN] } => /length .*NaN \(link 1\)/,
      { length: [1, 2] } => /length has 2 values, but 12/, { limit: 30..-30 } => /limit 30..-30 is reversed/,
      { root_limit: 1..0 } => /root_limit 1..0 is reversed/, { links: 1, limit: 1..0 } => /reversed/,
      { angle: NAN } => /angle .*NaN/, { at: [NAN, 0] } => /at.*(NaN|nan)/, { stiffness: 2 } => /stiffness/,
      { width: -3 } => /width/, { lenght: 3 } => /did you mean :length/, { blend: :glow } => /blend :glow/,
      { width: { 2 => 1 } } => /curve for width/ }.each do |options, message|
      assert_refused(ArgumentError, message) { arm(**options) }
    end
  end

  def test_wrong_types
    { { links: 2.5 } => /links/, { length: 'long' } => /length/, { limit: 30 } => /Range/, { at: 3 } => /at/,
      { image: 'arm.png' } => /Image/, { target: 1 } => /target/, { shader: 1 } => /Shader/,
      { length: 1.. } => /length/ }.each do |options, message|
      assert_refused(TypeError, message) { arm(**options) }
    end
  end

  def test_a_refused_call_changes_nothing
    chain = arm(bend: 5)
    before = chain.positions
    [[:angles=, [0, 1]], [:angles=, ([0] * 11) + [NAN]], [:bend=, NAN], [:angle=, Float::INFINITY],
     [:cut, -13], [:reach, NAN, 0], [:follow, 0, NAN], [:attach, [1, NAN]], [:play, []], [:pin=, [0, 0]],
     [:cut, 12], %i[stop jump]].each do |call|
      assert_raises(ArgumentError, call.inspect) { chain.public_send(*call) }
    end

    assert_equal before, chain.update.positions
  end

  def test_impossible_settings
    assert_refused(ArgumentError, /weight must be from 0 to 1, not 2/) { arm.reach(1, 1, weight: 2) }
    assert_refused(ArgumentError, /did you mean :clockwise/) { arm.reach(1, 1, side: :clockwize) }
    assert_refused(ArgumentError, /period/) { arm.wave(period: 0) }
    assert_refused(ArgumentError, /damping/) { arm.spring(damping: -1) }
    assert_refused(ArgumentError, /gravity.*NaN/) { arm.rope(gravity: NAN) }
    assert_refused(ArgumentError, /wobbly/) { arm.play([{ bend: 1 }], easing: :wobbly) }
    assert_refused(ArgumentError, /frames/) { arm.play([{ bend: 1 }], frames: 0) }
  end

  def test_a_chain_cannot_hang_from_its_own_descendant
    trunk = arm
    twig = arm(at: arm(at: trunk.tip).tip)

    [trunk.tip, twig.tip, twig].each do |at|
      assert_refused(ArgumentError, /own descendant/) { trunk.attach(at) }
    end
    assert_at [792, 0], twig.tip
  end

  def test_an_anchor_may_ask_its_own_chain_where_it_is
    chain = arm
    place = Object.new
    place.define_singleton_method(:x) { chain.root.x }
    place.define_singleton_method(:y) { 5 }

    assert_at [264, 5], chain.attach(place).tip
  end

  def test_an_anchor_that_cuts_the_chain_does_no_harm
    chain = arm
    place = Object.new
    place.define_singleton_method(:x) { chain.size > 1 ? chain.cut(-1).size : 0 }
    place.define_singleton_method(:y) { 0 }
    chain.attach(place)
    4.times { [chain.tip.x, chain.update, chain.reach(9, 9), chain.positions] }

    assert_equal 2, chain.positions.size
  end

  def test_unusable_objects_raise
    assert_refused(TypeError, /uninitialized/) { Chain.allocate.update }
    assert_raises(FrozenError) { arm.freeze.reach(1, 1) }
    assert_raises(DXRuby::DXRubyError) { arm(image: Image.new(4, 4).tap(&:dispose)) }
  end
end
