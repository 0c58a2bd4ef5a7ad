# frozen_string_literal: true

require 'timeout'
require_relative '../test_helper'

class SpriteListsTest < Minitest::Test
  WALKS = [->(list) { Sprite.update(list) }, ->(list) { Sprite.draw(list) }, ->(list) { Sprite.clean(list) },
           ->(list) { Sprite.check(list) }, ->(list) { Sprite.new(0, 0, Image.new(1, 1)).check(list) }].freeze

  def test_an_array_that_contains_itself_is_refused
    cycle = [Sprite.new]
    cycle << cycle << cycle

    WALKS.each do |walk|
      assert_match(/contain itself/, assert_raises(DXRubyError) do
        walk.call(cycle)
      end.message)
    end
  end

  def test_arrays_nest_up_to_the_limit
    count = 0
    deepest = (1..128).reduce(with(:update) { count += 1 }) { |inner, _| [inner] }
    Sprite.update(deepest)

    assert_equal 1, count
    WALKS.each { |walk| assert_raises(DXRubyError) { walk.call([deepest]) } }
  end

  def test_a_walk_that_would_never_end_can_be_interrupted
    doubling = (1..100).reduce([]) { |inner, _| [inner, inner] }

    WALKS.each { |walk| assert_raises(Timeout::Error) { Timeout.timeout(0.01) { walk.call(doubling) } } }
  end

  def test_an_element_may_empty_or_lengthen_the_array
    seen = []
    list = []
    added = [with(:update) { list.clear }, with(:update) { seen << :late }]
    list << with(:update) { list.concat(added) }
    Sprite.update(list)

    assert_empty list + seen
  end

  def test_clean_copes_with_an_array_that_is_emptied_under_it
    list = [nil, Sprite.new, with(:vanished?) { !list.clear }, Sprite.new]
    Sprite.clean(list)

    assert_empty list
  end

  def test_a_raise_during_clean_loses_no_living_sprite
    living = [Sprite.new, with(:vanished?) { raise IOError }, Sprite.new]
    list = [Sprite.new.vanish, *living]

    assert_raises(IOError) { Sprite.clean(list) }
    assert_equal living, list & living
  end

  def test_a_frozen_array_is_not_cleaned
    assert_raises(FrozenError) { Sprite.clean([nil, Sprite.new].freeze) }
  end

  def test_elements_may_be_of_any_class
    assert_nil Sprite.update([BasicObject.new, 1, 'text', nil])
    assert_same false, Sprite.check([BasicObject.new, 1, 'text', nil])
  end

  def test_a_fiber_may_pause_in_the_middle_of_a_walk
    fiber = Fiber.new { Sprite.update(Array.new(2) { |i| with(:update) { Fiber.yield(i) } }) }

    assert_equal [0, 1, nil], Array.new(3) { fiber.resume.tap { GC.start } }
  end

  def test_another_thread_may_change_the_array_during_a_walk
    seen = []
    list = Array.new(50) do |index|
      with(:update) do
        seen << index
        Thread.new { list.pop }.join
      end
    end
    Sprite.update(list)

    assert_equal [*0...25], seen
  end

  private

  def with(name, &) = Sprite.new.tap { _1.define_singleton_method(name, &) }
end
