# frozen_string_literal: true

require_relative 'helper'

# Layers that lie on the ground.
class TiltTest < Minitest::Test
  include EffectsHelper

  GROUND = { tilt: 60, perspective: 100 }.freeze

  def magnification(depth) = 100 / (100 - (depth * Math.sin(Math::PI / 3)))

  # Where a pinhole camera sees a point that is so far toward it, and so high.
  def seen(x, depth, height = 0) = [x, (depth / 2.0) - height].map { _1 * magnification(depth) }
  def on_ring(degrees, height = 0) = seen(40 * Kagari.cos(degrees), 40 * Kagari.sin(degrees), height)

  def test_a_shape_and_its_orbit_are_seen_in_perspective
    emitter = burst(12, **GROUND, shape: { ring: 40 }, even: true, orbit: 7)

    assert_near Array.new(12) { on_ring(_1 * 30) }, emitter.positions
    assert_near Array.new(12) { on_ring((_1 * 30) + 700) }, emitter.step(100).positions, 0.02
  end

  def test_with_no_perspective_it_is_only_foreshortened
    emitter = burst(4, tilt: 60, perspective: 0, shape: { ring: 20 }, even: true, orbit: 90)

    assert_near [[0, 10], [-20, 0], [0, -10], [20, 0]], emitter.step.positions
  end

  def test_it_moves_on_the_ground_as_an_untilted_layer_does_on_the_screen
    motions = [{ speed: 1..2, friction: 0.03 }, { speed: { 0 => 2, 1 => 0 }, orbit: 3 },
               { distance: { 0 => 0, 1 => 900 } }, { speed: 1, radial: -0.1, tangential: 0.05, orbit: -2 }]
    motions.each do |motion|
      flat, tilted = [{}, GROUND].map { emit(shape: { circle: 9 }, rate: 0.7, **motion, **_1).step(20) }

      assert_near flat.positions.map { seen(*_1) }, tilted.positions, 0.01
    end
  end

  def test_gravity_lifts_it_off_the_ground_so_that_an_orbit_is_a_helix
    emitter = burst(1, **GROUND, distance: 40, angle: 0, orbit: 10, gravity: -0.2)

    assert_near [on_ring(120, 0.2 * (1..12).sum)], emitter.step(12).positions, 0.01
  end

  def test_a_larger_emitter_keeps_its_shape
    small, large = [1, 3].map { burst(9, { scale: _1 }, **GROUND, speed: 2, orbit: 2).step(20).positions }

    assert_near small.map { |x, y| [3 * x, 3 * y] }, large, 0.01
  end

  def test_a_local_layer_turns_on_the_ground_and_goes_on_from_there
    emitter = burst(1, **GROUND, distance: 40, angle: 0, orbit: 10, gravity: -1, trail: 3, local: true).step
    emitter.angle = 60

    assert_near [on_ring(70, 1)], emitter.positions
    assert_near [on_ring(80, 3)], emitter.step.positions
  end

  def test_it_hits_what_it_is_seen_to_hit
    wall = Obstacle.line(-99, 30, 99, 30)
    stuck, bounced = %i[stick bounce].map do |collision|
      burst(1, { obstacles: wall }, **GROUND, angle: 90, speed: 2, bounce: 1, collision:).step(40)
    end

    assert_near [[0, 30]], stuck.positions, 0.1
    assert_operator ys(bounced).first, :<, 5
  end

  def test_what_passes_the_viewer_or_the_horizon_stays_finite
    [[89, 0.001], [1, 1], [60, 100]].each do |tilt, perspective|
      emitter = burst(20, tilt:, perspective:, speed: 5000, size: 50, spin: 9, trail: 2).step(50)
      picture

      assert emitter.positions.flatten.all?(&:finite?)
    end
  end

  def box_of(options = {}, **parameters)
    world.clear
    burst(1, { at: [50, 50], **options }, image: Image.new(60, 20, C_WHITE), **GROUND, **parameters)
    lit_box(picture(100)).zip([50, 50, 49, 49]).map { _1 - _2 }
  end

  def test_a_picture_turns_on_the_ground_and_its_near_edge_is_the_longer
    assert_near [seen(-30, 10)[0], seen(0, -10)[1], *seen(30, 10)], box_of, 1
    assert_near [seen(-10, 30)[0], seen(0, -30)[1], *seen(10, 30)], box_of(rotation: 90), 1
    assert_near [-10, -30, 10, 30], box_of(rotation: 90, upright: true), 1
  end

  def test_the_inside_of_a_picture_is_in_perspective_too
    stripe = Image.new(80, 80).box_fill(50, 58, 59, 65, C_WHITE)

    assert_near [*seen(10, 18), *seen(20, 26)], box_of(image: stripe), 1
  end

  def test_near_pictures_are_larger_than_far_ones
    [{ upright: true }, { face: true }].product([-40, 40]).each do |look, depth|
      box = box_of(size: 20, angle: 90, distance: depth, **look)

      assert_in_delta 20 * magnification(depth), box[2] - box[0], 1.5
    end
  end

  def test_a_trail_that_orbits_lies_on_the_ground_as_a_band
    burst(1, { at: [50, 50] }, tilt: 70, perspective: 0, image: :square, size: 20, distance: 30, orbit: 12,
                               trail: 30, trail_width: 1, trail_alpha: 255, textured: true).step(30)
    image = picture(100)
    lit = [*0..99].product([*0..99]).select { |x, y| image[x, y][1] > 127 }
    radii = lit.map { |x, y| Math.hypot(x - 49.5, (y - 49.5) / Kagari.cos(70)) }

    assert_near [20, 40], radii.minmax, 1.5
    assert_in_delta Math::PI * 1200 * Kagari.cos(70), lit.size, 130
  end

  def test_a_trail_narrows_with_distance
    burst(1, { at: [50, 50] }, **GROUND, image: :square, size: 10, angle: 90, distance: -60, speed: 10,
                                         trail: 10, trail_width: 1, trail_alpha: 255).step(10)
    image = picture(100)

    [-40, 20].each do |depth|
      width = (0..99).sum { image[_1, 50 + seen(0, depth)[1]][1] } / 255.0

      assert_in_delta 10 * magnification(depth), width, 1.2
    end
  end
end
