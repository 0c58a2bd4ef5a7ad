# frozen_string_literal: true

require_relative 'chain_helper'

class GaitTest < Minitest::Test
  include ChainHelper

  HILLS = ->(x) { 300 + (25 * Math.sin(x / 70.0)) }
  STAIRS = ->(x) { 300 - (12 * (x / 60.0).floor) }

  def setup
    @body = Sprite.new(0, 220)
  end

  def biped(ground)
    Kagari::Gait.new(Array.new(2) { Chain.new(at: @body, length: [52, 52], angle: 55, bend: 70) }, ground:)
  end

  def spider
    legs = [false, true].product([-60, -25, 15, 50]).map do |mirror, angle|
      Chain.new(at: @body, length: [40, 40, 25], angle: angle - 40, bend: 45, mirror:)
    end
    Kagari::Gait.new(legs)
  end

  # Moves the body in the block, and checks that no planted foot moves. Returns the number of footfalls.
  def walk(gait, frames)
    footholds = {}
    Array.new(frames) do |frame|
      yield frame
      gait.update
      footholds = footholds.slice(*(gait.planted - gait.landed))
      gait.planted.each { |leg| assert_at(footholds[leg] ||= leg.tip.position, leg.tip, 0.1) }

      assert_operator gait.planted.size, :>=, gait.legs.size / 2, "frame #{frame}"
      gait.landed.size
    end.sum
  end

  def test_two_legs_cross_uneven_ground_without_sliding
    [HILLS, STAIRS].product([0.3, 1.5, 3, -2]) do |ground, speed|
      setup
      gait = biped(ground)
      footfalls = walk(gait, 500) do
        gait.planted.each { |leg| assert_in_delta ground[leg.tip.x], leg.tip.y, 0.1 } if ground == HILLS
        @body.x += speed
        @body.y += (ground[@body.x] - 80 - @body.y) * 0.3
      end

      assert_operator footfalls, :>=, speed.abs * 500 / 130
    end
  end

  def test_knees_keep_their_side
    gait = biped(300)
    walk(gait, 300) do
      @body.x += 2
      gait.legs.each { |leg| assert_predicate leg.angles[1], :positive? }
    end
  end

  def test_many_legs_seen_from_above_walk_and_turn
    gait = spider
    footfalls = walk(gait, 500) do |frame|
      @body.angle = frame * 0.8
      @body.x, @body.y = Vec.polar(@body.angle - 90, 1.5) + [@body.x, @body.y]
    end

    assert_operator footfalls, :>, 50
  end

  def test_a_body_that_stops_stands_on_all_its_feet
    gait = biped(HILLS)
    walk(gait, 150) { |frame| @body.x += 1 if frame < 50 }

    assert_equal(0, walk(gait, 50) { nil })
    assert_equal gait.legs, gait.planted
  end

  def test_feet_dangle_over_a_pit_and_land_again
    gait = biped(->(x) { 300 unless x.between?(500, 1500) })
    @body.x = 1000
    advance(gait, 30)

    assert_empty gait.planted
    @body.x = 2000
    advance(gait, 30)

    assert_equal gait.legs, gait.planted
  end

  def test_the_other_legs_walk_on_when_one_is_lost
    gait = spider
    gait.legs.first.vanish
    footfalls = Array.new(200) { gait.tap { @body.y -= 1 }.update.landed.size }.sum

    assert_operator footfalls, :>, 20
    refute_includes gait.planted, gait.legs.first
  end

  def test_bad_input_names_its_cause
    assert_refused(ArgumentError, /at least one leg/) { Kagari::Gait.new([]) }
    assert_refused(ArgumentError, /did you mean :stride/) { Kagari::Gait.new([arm], strid: 3) }
    assert_refused(ArgumentError, /stride .* not -1/) { Kagari::Gait.new([arm], stride: -1) }
    assert_refused(TypeError, /Chain/) { Kagari::Gait.new([@body]) }
    assert_refused(ArgumentError, /ground .*NaN/) { biped(->(_x) { Float::NAN }).update }
  end
end
