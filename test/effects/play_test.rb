# frozen_string_literal: true

require_relative 'helper'

class PlayTest < Minitest::Test
  include EffectsHelper

  WALL = Obstacle.line(25, -1000, 25, 1000)

  def shoot(obstacles, **parameters) = burst(1, { obstacles: }, speed: 10, angle: 0, **parameters)

  def hits_of(emitter, frames)
    hits = []
    emitter.on_hit { |positions| hits.concat(positions) }.step(frames)
    hits
  end

  def test_bounce_stick_die_and_none
    assert_near [20], xs(shoot(WALL, bounce: 1).step(3)), 0.05
    assert_near [17.5], xs(shoot(WALL).step(4)), 0.05
    assert_near [25], xs(shoot(WALL, collision: :stick, gravity: 0.1).step(50)), 0.05
    assert_equal([1, 0], shoot(WALL, collision: :die).then { [_1.step(2).count, _1.step.count] })
    assert_near [30], xs(shoot(WALL, collision: :none).step(3))
  end

  def test_each_kind_of_obstacle_is_hit_at_its_surface
    sprite = Sprite.new(25, -5, Image.new(10, 10))
    round = Sprite.new(0, 0).tap { _1.collision = [30, 0, 5] }
    tiles = Obstacle.tiles([[nil, 0, 7]], size: 10, at: [5, -5])
    arm = Kagari::Chain.new(at: [27, -20], links: 2, length: 30, angle: 90, width: 4)
    [WALL, Obstacle.box(25, -5, 35, 5), Obstacle.circle(30, 0, 5), sprite, [[round]], tiles,
     arm].each do |thing|
      assert_near [[25, 0]], hits_of(shoot(thing), 5), 0.05
      assert_near [[22, 0]], hits_of(shoot(thing, hit_radius: 3), 5), 0.05
    end
  end

  def test_a_slope_reflects_about_its_normal
    assert_near [[25, 15]], shoot(Obstacle.line(15, -10, 35, 10), bounce: 1).step(4).positions, 0.1
  end

  def assert_contained(obstacles, **parameters, &outside)
    emitter = burst(1500, { obstacles: }, speed: 0..400, gravity: 0.4, bounce: 0..1, **parameters)
    120.times { assert_empty emitter.step.positions.select(&outside) }
  end

  def test_nothing_tunnels_through_lines_even_in_sharp_corners
    corners = [[-30, -20], [200, 0], [-30, 20], [-30, -20]]
    walls = corners.each_cons(2).map { |from, to| Obstacle.line(*from, *to) }

    assert_contained(walls) { |x, y| x < -30 || y.abs > (200 - x) * 20 / 230 }
    assert_contained(walls, turbulence: 3, grip: 0.1) { |x, y| x < -30 || y.abs > (200 - x) * 20 / 230 }
  end

  def test_nothing_leaves_a_room_of_tiles
    room = Obstacle.tiles(['#####', '#...#', '#...#', '#####'], size: 16, at: [-40, -32])

    assert_contained(room, speed: 0..9, bounce: 0.5..1) { |x, y| x.abs >= 24 || y.abs >= 16 }
  end

  def test_nothing_tunnels_through_thin_tiles_or_between_their_corners
    diamond = (-9..9).map { |y| (-9..9).map { |x| x.abs + y.abs == 9 } }
    [0, 0.7].each do |hit_radius|
      assert_contained(Obstacle.tiles(diamond, size: 2, at: [-19, -19]), hit_radius:) do |x, y|
        (x / 2).round.abs + (y / 2).round.abs >= 9
      end
    end
  end

  def test_listening_changes_nothing
    random = Random.new(1)
    cells = Array.new(20) { Array.new(20) { random.rand < 0.3 } }
    map = Obstacle.tiles(cells, size: [13, 9], at: [-130, -90])
    [{}, { hit_radius: 2, grip: 0.1, turbulence: 1 },
     { speed: { 0 => 0..5, 1 => 0 }, gravity: 0 }].each do |how|
      [map, [map, Obstacle.circle(5, 5, 20)]].each do |obstacles|
        quiet, heard = Array.new(2) do
          burst(500, { obstacles: }, shape: { circle: 80 }, speed: 0..6, gravity: 0.2, bounce: 0..1, **how)
        end

        refute_empty hits_of(heard, 60)
        assert_equal quiet.step(60).positions, heard.positions
      end
    end
  end

  def test_nothing_tunnels_through_a_wall_of_many_boxes
    boxes = (-50..50).flat_map do |i|
      [-50, 50].flat_map { |k| [Obstacle.box(i, k, i + 1, k + 1), Obstacle.box(k, i, k + 1, i + 1)] }
    end

    assert_contained(boxes, speed: 0..60) { |x, y| !x.between?(-49, 50) || !y.between?(-49, 50) }
  end

  def test_the_newborn_do_not_tunnel_either
    emitter = emit({ obstacles: WALL }, rate: 20, speed: 200, angle: 0, bounce: 0)

    assert_operator xs(emitter.step(3)).max, :<, 25
    assert_equal 3, emit({ obstacles: WALL }, rate: 20, speed: 200, angle: 0, collision: :die).step(3).count
  end

  def test_particles_come_to_rest_quietly_and_slide_over_seams
    [Obstacle.line(-1e6, 20, 1e6, 20), Obstacle.tiles([[1] * 200], size: 8, at: [0, 20])].each do |floor|
      emitter = burst(1, { obstacles: floor }, speed: 2, angle: 0, gravity: 0.5).step(100)

      assert_empty hits_of(emitter, 100)
      assert_near [[400, 20]], emitter.positions, 0.1
    end
  end

  def test_grip_stops_a_slide
    emitter = shoot(Obstacle.box(-99, 1, 99, 9), speed: 2, gravity: 0.5, grip: 0.5)

    assert_near emitter.step(50).positions, emitter.step(50).positions, 0.01
  end

  def test_a_moving_sprite_pushes_particles_out
    sprite = Sprite.new(-30, -10, Image.new(20, 20))
    emitter = burst(1, { obstacles: sprite })
    10.times { emitter.step && (sprite.x += 3) }

    assert_near [[17, 0]], emitter.positions, 0.1
  end

  def test_lists_and_maps_are_live
    list = []
    tiles = Obstacle.tiles("#.\n..\n", size: 10, at: [15, -15])
    early, late = [list, tiles].map { shoot(_1, collision: :die) }
    list << WALL
    tiles[1, 1] = true

    assert_equal [0, 0, true, false], [early.step(5).count, late.step(5).count, tiles[0, 0], tiles[1, 0]]
  end

  def test_solid_tells_which_cells_stop_particles
    cells = ->(tiles) { (0..3).map { tiles[_1, 0] } }

    assert_equal [true, false, true, true], cells[Obstacle.tiles([[0, 1, 2, 3]], size: 8, solid: [0, 2..3])]
    assert_equal [false, true, false, true], cells[Obstacle.tiles([[0, 1, 2, 3]], size: 8, &:odd?)]
  end

  def test_a_worlds_obstacles_stop_only_effects_that_collide
    world.obstacles = [WALL]
    passing, dying = [nil, :die].map { |collision| shoot(nil, collision:) }
    world.step(5)

    assert_equal [1, 0], [passing.count, dying.count]
  end

  def test_hits_come_in_one_batch_with_what_was_hit
    left = Sprite.new(-35, -5, Image.new(10, 10))
    world.obstacles = WALL
    calls = []
    emitter = burst(2, { obstacles: [left] }, even: true, speed: 10, collision: :die)
    emitter.on_hit { |positions, things| calls << [positions.map { _1[0].round }, things, emitter.count] }
    world.step(9)

    assert_equal [[[25, -25], [WALL, left], 0]], calls
  end

  def test_deaths_come_in_one_batch_and_leave_out_sub_emitters
    calls = []
    burst(3, life: 5, speed: 2, angle: 0, on_death: still(count: 2, life: 2)).on_death { calls << _1 }
    world.step(20)

    assert_equal [[[10.0, 0.0]] * 3], calls
  end

  def test_a_block_may_do_anything_to_the_world
    burst(1, life: 1).on_death { world.step.clear && burst(5) }
    3.times { burst(1, life: 1).on_death { GC.start } }

    assert_equal 5, world.step.count
  end

  def test_touching_finds_and_can_remove
    player = Sprite.new(8, -2, Image.new(4, 4))
    ring = burst(8, even: true, speed: 1).step(10)

    assert_near [[10, 0]], ring.touching(player)
    assert_near [[10, 0]], world.touching([player], remove: true)
    assert_equal [7, []], [ring.count, ring.touching(player)]
  end

  def test_touching_counts_the_hit_radius_and_not_vanished_sprites
    player = Sprite.new(3, -2, Image.new(4, 4))

    assert_equal([0, 1], [2, 4].map { burst(1, hit_radius: _1).touching(player).size })
    assert_empty world.touching(player.tap(&:vanish))
  end

  def test_sub_emitters_on_death_and_hit
    assert_near [[10, 0]] * 6,
                burst(2, life: 5, speed: 2, angle: 0, on_death: still(count: 3)).step(5).positions
    assert_near [[25, 0]] * 4, shoot(WALL, collision: :die, on_hit: still(count: 4)).step(9).positions, 0.05
  end

  def test_a_sub_emitter_on_birth_bursts_and_then_streams
    assert_equal 2 * 4, burst(2, on_birth: still(count: 3)).step(5).count
    assert_near [2, 4, 6, 8], xs(burst(1, life: 3, speed: 4, angle: 0, on_birth: still(rate: 2)).step(3))
    assert_equal 1 + 25, burst(1, on_birth: still(rate: 0.25)).step(100).count
    assert_in_delta 100, burst(1, speed: 3, on_birth: still(spacing: 12)).step(400).count, 30
  end

  def test_a_sub_emitter_inherits_velocity_and_colour
    child = still(count: 1, inherit: 0.5, inherit_color: true, image: :square)
    emitter = burst(1, { at: [0, 20] }, life: 5, speed: 2, angle: 0, color: C_CYAN, on_death: child).step(15)

    assert_near [[20, 20]], emitter.positions
    assert_equal C_CYAN, picture[20, 20]
  end
end
