# frozen_string_literal: true

require_relative '../test_helper'
require 'dxrubyex'

class DXRubyExtensionTest < Minitest::Test
  Character = Struct.new(:name, :log, :on_hit) do
    def shot(other) = log << [name, :shot, other&.name]

    def hit(other)
      log << [name, :hit, other&.name]
      on_hit&.call
    end
  end

  def setup = @log = []

  def test_every_kind_meets_every_kind
    kinds = lambda do
      [CollisionPoint.new(nil), CollisionBox.new(nil, -4, -4, 4, 4), CollisionCircle.new(nil, 0, 0, 5),
       CollisionTriangle.new(nil, 0, -6, 6, 6, -6, 6)]
    end
    kinds.call.product(kinds.call) do |a, b|
      assert Collision.check(a.set(50, 60), b.set(50, 60)), "#{a.class} on #{b.class}"
      refute Collision.check(a, b.set(70, 60)), "#{a.class} beside #{b.class}"
    end
  end

  def test_a_box_includes_its_last_pixel
    assert Collision.check(box(:a), CollisionPoint.new(nil).set(15, 15))
    refute Collision.check(box(:a), CollisionPoint.new(nil).set(16, 15))
  end

  def test_a_flat_triangle_is_a_line
    line = CollisionTriangle.new(nil, 0, 0, 100, 100, 100, 100)

    assert Collision.check(line, box(:a).set(40, 40))
    assert Collision.check(line, CollisionCircle.new(nil, 52, 48, 5))
    refute Collision.check(line, box(:a).set(70, 10))
    refute Collision.check(line, CollisionCircle.new(nil, 80, 20, 5))
  end

  def test_owners_are_told_of_each_other
    assert Collision.check([box(:a)], [box(:b), box(:far).set(99, 0), CollisionPoint.new(nil)])
    assert_equal [%i[a shot b], %i[b hit a], [:a, :shot, nil]], @log
  end

  def test_one_list_meets_itself_once
    all = [box(:a), box(:b)]
    Collision.check(all, all)

    assert_equal [%i[a hit b], %i[b hit a]], @log
  end

  def test_a_deleted_shape_leaves_the_check_at_once
    target = box(:b)
    target.notifyObject.on_hit = -> { target.delete }
    Collision.check([box(:first), box(:second)], target)

    assert_equal [%i[first shot b], %i[b hit first]], @log
    refute Collision.check(box(:a), target)
  end

  def test_a_callback_may_take_no_argument_or_be_missing
    owner = Struct.new(:hits) { def hit = self.hits += 1 }.new(0)
    Collision.check(CollisionPoint.new(Object.new), CollisionPoint.new(owner))

    assert_equal 1, owner.hits
  end

  def test_ranges_are_read_on_the_screen
    assert_equal [11, 22, 13, 24], box(:a).set(10, 20).setRange(1, 2, 3, 4).getHitRange
    assert_equal [11, 22, 9], CollisionCircle.new(nil, 1, 2, 3).set(10, 20).setRange(9).getHitRange
  end

  def test_bad_values_are_named
    assert_match(/not NilClass/, assert_raises(TypeError) { box(:a).set(nil, 0) }.message)
    assert_match(/not String/, assert_raises(TypeError) { Collision.check(['x'], []) }.message)
    refute Collision.check(box(:a), box(:b).set(Float::NAN, 1e300))
  end

  def test_arrays_can_call_a_method_on_each_element
    lists = [[1], [], [2, 3]].extend(ArrayExtension)

    assert_equal [[2]], lists.hs_each(:pop).hs_delete_if('empty?')
  end

  def test_the_names_can_stay_out_of_the_top_level
    output, = run_ruby('-e', '$dxrubyex_no_include = true; require "dxrubyex"; ' \
                             'p defined?(Collision), DXRubyExtension::Collision.check([], [])')

    assert_equal "nil\nfalse\n", output
  end

  private

  def box(name) = CollisionBox.new(Character.new(name, @log), 0, 0, 15, 15)
end
