# frozen_string_literal: true

require_relative 'helper'

class MapParticlesTest < Minitest::Test
  include MapHelper

  FALLING = { life: 9999, speed: 0, gravity: 0.3, bounce: 0.2, grip: 0.5, collision: :bounce }.freeze

  def setup
    super
    @world = Kagari::World.new
  end

  def throw_at(map, at, count = 1, **settings)
    Kagari::Effect.new(**FALLING, **settings).burst(count, at:, obstacles: map, world: @world)
  end

  def places = @world.touching(Kagari::Obstacle.box(-1e6, -1e6, 1e6, 1e6))

  def test_a_scenes_map_joins_the_obstacles_of_its_world
    empty_scene.world.obstacles = Kagari::Obstacle.line(100, 20, 200, 20)
    scene.add TileMap.new(['..', '##'])
    @world = scene.world
    [10, 150].each { throw_at(nil, [_1, 0]) }
    step 60

    assert_equal([32, 20], places.map { _1.last.round })
  end

  def test_they_slide_down_slopes_and_stick_to_them
    map = TileMap.new(['\\...', '####'])
    throw_at(map, [8, 0])
    throw_at(map, [20, 0], collision: :stick)
    @world.step(300)
    slid, stuck = places

    assert_equal [true, 32, [20, 20]], [slid[0] > 32, slid[1].round, stuck.map(&:round)]
    map[0, 0] = nil
    @world.step(60)

    assert_equal [20, 32], places.last.map(&:round)
  end

  def test_one_way_tiles_stop_only_what_falls_and_let_go_when_removed
    map = TileMap.new(['.', '.', '-', '.'], one_way: '-')
    throw_at(map, [16, 120], angle: -90, speed: 7)
    @world.step(200)

    assert_equal 64, places[0][1].round
    map[0, 2] = nil
    @world.step(30)

    assert_operator places[0][1], :>, 128
  end

  def test_shapes_outside_the_grid_count
    throw_at(load_tmx(objects(object(x: -900, y: 500, width: 50, height: 5), name: 'Collision')), [-880, 0])
    @world.step(300)

    assert_equal 500, places[0][1].round
  end

  def test_none_gets_into_or_out_of_a_random_room_at_any_speed
    6.times do |seed|
      random = Random.new(seed)
      map = TileMap.new(['#' * 14, *Array.new(10) { "##{'.' * 12}#" }, '#' * 14], size: 16, at: [-50, 33])
      40.times do
        map[random.rand(1..12), random.rand(3..10)] = (seed.even? ? %w[# / \\] : %w[#]).sample(random:)
      end
      @world.clear
      throw_at(map, [60, 60], 500, speed: 0..60, bounce: 0.8, grip: 0.05, hit_radius: seed / 2)
      @world.step(200)

      assert_equal 500, places.size
      astray = places.reject { |x, y| x.between?(-34, 158) && y.between?(49, 209) && !map.solid?(x, y) }

      assert_empty astray, "seed #{seed}"
    end
  end
end
