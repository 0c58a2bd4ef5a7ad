# frozen_string_literal: true

require_relative 'chain_helper'

class DegreesTest < Minitest::Test
  include ChainHelper

  def test_angles_are_clockwise_with_y_down
    assert_equal Vec[0, 5], Vec.polar(90, 5)
    assert_equal 90, Kagari.angle_to([1, 1], [1, 9])
    assert_equal(-135, Vec[-2, -2].angle)
    assert_equal Vec[-4, 3], Vec[3, 4].rotate(90)
  end

  def test_conversions
    assert_in_delta Math::PI, Kagari.to_radians(180)
    assert_in_delta 90, Kagari.to_degrees(Math::PI / 2)
    assert_equal(-10, Kagari.wrap_degrees(710))
  end

  def test_turn_toward_goes_the_short_way_and_stops_there
    assert_equal 355, Kagari.turn_toward(350, 20, 5)
    assert_equal 20, Kagari.turn_toward(22, 380, 5)
    assert_refused(ArgumentError, /-1/) { Kagari.turn_toward(0, 1, -1) }
  end

  def test_vectors_do_arithmetic_with_anything_that_has_a_place
    assert_equal Vec[3, 3], ((Vec[1, 2] + [3, 4] - Sprite.new(1, 3)) * 2) / 2
    assert_equal [5, 11, -2], [Vec[3, 4].length, Vec[1, 2].dot([3, 4]), Vec[1, 2].cross([3, 4])]
    assert_equal Vec[1, 2], Vec[0, 0].lerp([4, 8], 0.25)
    assert_equal Vec[2, 4], 2 * Vec[1, 2]
  end

  def test_moving_toward_stops_on_arrival
    assert_at [3, 4], Vec[0, 0].move_toward([30, 40], 5)
    assert_equal Vec[30, 40], Vec[0, 0].move_toward([30, 40], 99)
    assert_equal Vec[0, 0], Vec[0, 0].normalize
  end

  def test_a_vector_unpacks_and_serves_as_a_key
    x, y = Vec[1, 2]

    assert_equal [1, 2], [x, y]
    assert_equal :origin, { Vec[0, 0] => :origin }[-Vec[0, 0]]
  end
end
