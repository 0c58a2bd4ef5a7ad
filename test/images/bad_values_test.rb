# frozen_string_literal: true

require 'test_helper'

class BadValuesTest < Minitest::Test
  def assert_names(value, error = TypeError, &) = assert_includes(assert_raises(error, &).message, value)

  def test_a_bad_colour_is_shown
    ['crimsn', :red, 0xFF0000, [1, 2], [1, nil, 3]].each do |color|
      assert_names("[r, g, b] or [a, r, g, b], not #{color.inspect}") { Image.new(1, 1, color) }
    end
    assert_names('"ff"') { Image.new(1, 1, ['ff', 0, 0]) }
  end

  def test_a_bad_number_is_shown
    assert_names('"12"') { Image.new('12', 1) }
    assert_names('"wide"') { Image.new(1, 1).circle(0, 0, 'wide', C_RED) }
    assert_names((2**70).to_s, RangeError) { Image.new(2**70, 1) }
  end

  def test_a_value_of_the_wrong_class_is_shown
    assert_names('1234') { Font.default.get_width(1234) }
    assert_names('"hero.png"') { Image.new(1, 1).draw(0, 0, 'hero.png') }
    assert_names(':hero') { Image.load(:hero) }
    assert_names(':bold') { Font.new(9, nil, :bold) }
  end

  def test_a_conversions_own_error_or_throw_goes_through
    number = ->(&body) { Object.new.tap { _1.define_singleton_method(:to_int, &body) } }

    assert_raises(IOError) { Image.new(number.call { raise IOError }, 1) }
    assert_equal 1, catch(:out) { Image.new(number.call { throw :out, 1 }, 1) }
  end

  def test_a_value_that_cannot_be_shown_does_not_crash
    knot = Struct.new(:a) { def to_a = self }.new

    assert_raises(SystemStackError) { Font.default.get_width(knot) }
  end
end
