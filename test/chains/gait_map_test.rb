# frozen_string_literal: true

require_relative 'chain_helper'

class GaitMapTest < Minitest::Test
  include ChainHelper

  HILLS = <<~'MAP'
    ........................................
    ........................................
    ............../####\....................
    ............./######\.......###.........
    ############################################
  MAP
  CAVE = "#{"#{'#' * 44}\n#{".\n" * 5}" * 2}#{'#' * 44}".freeze

  def walker(map, y, **options)
    @body = Sprite.new(30, y)
    legs = Array.new(2) { Chain.new(at: @body, length: [40, 40], angle: 60, bend: 60) }
    Kagari::Gait.new(legs, ground: map, **options)
  end

  # Walks to the right, and returns where feet came down.
  def footprints(gait, map, speed)
    Array.new((560 / speed).floor) do
      @body.x += speed
      gait.update
      gait.feet.each { |foot| refute map.solid?(foot.x, foot.y - 0.1), "#{foot.inspect} is in the ground" }
      gait.landed.map { |leg| leg.tip.position }
    end.flatten(1)
  end

  def test_feet_stand_on_slopes_and_steps_and_the_body_keeps_its_height
    map = Kagari::TileMap.new(HILLS, size: 16)
    [0.7, 1.5, 3].each do |speed|
      prints = footprints(walker(map, -200, height: 58), map, speed)

      assert_operator prints.size, :>, 10
      assert_in_delta 32, prints.map(&:y).min, 0.1
      prints.each { |foot| assert map.solid?(foot.x, foot.y + 0.2), "#{foot.inspect} is in the air" }
      assert_in_delta 64 - 58, @body.y, 0.1
    end
  end

  def test_in_a_cave_each_walker_keeps_to_its_own_floor
    map = Kagari::TileMap.new(CAVE, size: 16)
    [96, 192].each do |floor|
      prints = footprints(walker(map, floor - 60), map, 2)

      assert_equal [floor], prints.map { |foot| foot.y.round }.uniq
    end
  end

  def test_no_foot_goes_into_a_wall_or_beyond_it
    map = Kagari::TileMap.new("#{"......#\n" * 12}##########", size: 16)
    gait = walker(map, 192 - 60)
    100.times do
      @body.x = [@body.x + 2, 90].min

      assert_operator gait.update.feet.map(&:x).max, :<=, 96.1
    end
    assert_equal 2, gait.planted.size
  end

  def test_a_foot_lifts_when_its_tile_goes
    map = Kagari::TileMap.new('#' * 5, size: 16)
    gait = walker(map, -60)
    advance(gait, 30)

    assert_equal 2, gait.planted.size
    5.times { |column| map[column, 0] = nil }

    assert_empty gait.update.planted
  end

  def test_a_leg_that_is_cut_off_lands_on_the_map
    gait = walker(Kagari::TileMap.new('#' * 20, size: 16, at: [-130, 0]), -60).update
    limb = gait.legs[0].cut(0, life: nil)
    advance(limb, 200)

    assert_in_delta(-8, limb.joints.map(&:y).max, 0.1)
  end

  def test_height_needs_a_sprite_and_a_ground
    assert_refused(ArgumentError, /Sprite/) { Kagari::Gait.new([arm], ground: 100, height: 50) }
    assert_refused(ArgumentError, /ground/) { walker(nil, 0, height: 50) }
  end
end
