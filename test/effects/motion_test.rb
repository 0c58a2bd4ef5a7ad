# frozen_string_literal: true

require_relative 'helper'

class MotionTest < Minitest::Test
  include EffectsHelper

  def after(frames, options = {}, **parameters) = burst(1, options, **parameters).step(frames).positions.first

  def test_angles_run_clockwise_with_y_down
    (-720..720).step(37) do |angle|
      assert_near [Kagari.cos(angle), Kagari.sin(angle)], after(1, speed: 1, angle:), 1e-6
    end
  end

  def test_gravity_and_wind_follow_the_closed_form
    assert_near [5.5, 27.5], after(10, gravity: 0.5, wind: 0.1)
    assert_near [-11, 27.5], after(10, gravity: [-0.2, 0.5])
  end

  def test_friction_follows_the_closed_form
    assert_near [4 * 0.9 * (1 - (0.9**20)) / 0.1, 0], after(20, speed: 4, angle: 0, friction: 0.1)
  end

  def test_each_particle_keeps_the_force_that_it_drew
    emitter = burst(50, gravity: 0.1..0.2)
    pulls = ys(emitter.step)

    assert_near pulls.map { _1 * 55 }, ys(emitter.step(9))
    assert_equal 50, pulls.uniq.size
  end

  def test_radial_and_tangential_forces_act_about_the_place_of_birth
    emitter = burst(1, { at: [100, 0] }, distance: 10, angle: 0, radial: 2, tangential: 1)

    assert_near [[112, 1]], emitter.move_to(500, 500).step.positions
  end

  def test_orbit_keeps_its_radius
    assert_near [0, 50], after(30, distance: 50, angle: 0, orbit: 3), 0.01
    assert_in_delta 50, Math.hypot(*after(999, distance: 50, orbit: 7)), 0.02
  end

  def test_curves_drive_speed_and_distance
    assert_near [4 + 3 + 2 + 1, 0], after(4, life: 8, angle: 0, speed: { 0 => 4, 0.5 => 0 })
    assert_near [25, 0], after(5, life: 10, angle: 0, distance: { 0 => 0, 1 => [100, :in_quad] })
  end

  def test_a_curve_of_many_keys_in_any_order_passes_through_each
    keys = (0..99).to_h { |frame| [frame / 100.0, (frame * 37) % 11] }
    emitter = burst(1, life: 100, angle: 0, distance: keys.to_a.reverse.to_h)

    assert_near keys.values.drop(1), Array.new(99) { xs(emitter.step) }, 0.01
  end

  def test_attractors_pull_swirl_and_fade
    assert_near [2, -1], after(1, attractors: [{ at: [10, 0], pull: 2, swirl: 1 }])
    assert_near [1, 0], after(1, attractors: [{ at: [10, 0], pull: 2, radius: 20 }])
    assert_near [0, 0], after(1, attractors: [{ at: [10, 0], pull: 2, radius: 5 }])
  end

  def test_an_emitters_attractor_follows_a_sprite_and_absorbs
    player = Sprite.new(0, 0)
    caught = []
    emitter = burst(20, speed: 3, friction: 0.1).attract(to: player, pull: 1, absorb: 10)
    emitter.teleport(0, 0).on_death { caught.concat(_1) }
    player.x = 200
    emitter.step(100)

    assert_equal 20, caught.size
    assert(caught.all? { |x, y| Math.hypot(x - 200, y) < 20 })
  end

  def test_turbulence_stirs_without_bunching
    emitter = burst(20_000, shape: { rectangle: [400, 400] }, turbulence: 1, turbulence_size: 40)
    moves = emitter.positions.zip(emitter.step.positions).map { |a, b| Math.hypot(a[0] - b[0], a[1] - b[1]) }
    cells = emitter.step(30).positions.map { |place| place.map { (_1 / 40).floor } }.tally
    middle = cells.select { |cell, _| cell.all? { _1.between?(-3, 2) } }.values

    assert_in_delta 1, moves.sum / moves.size, 0.35
    assert_equal 36, middle.size
    assert_near [200] * 36, middle, 65
  end

  def test_local_particles_move_turn_and_scale_with_the_emitter
    free, carried = [false, true].map { |local| burst(1, speed: 1, angle: 0, local:).step(10) }
    [free, carried].each do |emitter|
      emitter.move_to(100, 0)
      emitter.angle = 90
      emitter.scale = 2
    end

    assert_near [[11, 0], [100, 22]], free.step.positions + carried.step.positions
  end

  def test_an_emitter_turns_and_scales_its_births_but_gravity_still_pulls_down
    assert_near [0, 6], after(1, { angle: 90, scale: 3 }, speed: 2, angle: 0)
    assert_near [0, 3], after(1, { angle: 90, scale: 3 }, gravity: 1)
  end
end
