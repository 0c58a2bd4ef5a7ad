# frozen_string_literal: true

require_relative 'helper'

class ShapingTest < Minitest::Test
  include EffectsHelper

  LOPSIDED = { count: 12, life: 40, offset: [9, 3], shape: { arc: 10..80, radius: 4..9 }, angle: 0..40,
               speed: 0.5..1, orbit: 2, tangential: 0.02, image: :leaf, size: 12, spin: 5, pivot: [0.2, 0.5],
               attractors: [{ at: [10, 0], pull: 0.02, swirl: 0.03 }],
               on_birth: { rate: 0.2, life: 9, angle: 20, offset: [3, 0], size: 3 } }.freeze

  def test_an_arc_is_a_part_of_a_ring_and_even_spacing_reaches_both_ends
    places = burst(99, shape: { arc: 0..90, radius: 5..9 }).positions

    assert(places.all? { |x, y| x >= 0 && y >= 0 && Math.hypot(x, y) > 4.9 })
    assert_near [[8, 0], [0, 8], [-8, 0]], burst(3, shape: { arc: 0..180, radius: 8 }, even: true).positions
  end

  def test_an_ellipse_is_filled_or_an_outline
    filled, edge = [false, true].map do |edge|
      burst(200, shape: { ellipse: [80, 20], edge: }).positions.map do |x, y|
        Math.hypot(x / 40, y / 10)
      end.minmax
    end

    assert_near [[0.1, 1], [1, 1]], [filled, edge], 0.1
  end

  def test_a_shape_with_a_missing_or_foreign_key_is_refused
    assert_match(/arc with its radius/, refusal { still(shape: { arc: 0..90 }) })
    assert_match(/just one of/, refusal { still(shape: { circle: 3, edge: true }) })
  end

  def test_a_rate_curve_runs_over_the_duration_and_again_in_each_loop
    emitter = emit(rate: { 0 => 0, 1 => 10 }, duration: 20, loop: true)

    assert_equal [25, 100, 125], Array.new(3) { emitter.step(10).count }
  end

  def test_a_rate_curve_in_on_birth_runs_over_the_parents_life
    emitter = burst(100, life: 20, on_birth: { life: 99, rate: { 0.5 => 0, 1 => 2 } })

    assert_equal 100, emitter.step(10).count
    assert_in_delta 1000, emitter.step(10).count, 120
  end

  def test_an_offset_turns_and_scales_with_the_emitter_and_is_the_home
    [false, true].each do |local|
      emitter = burst(1, { angle: 90, scale: 2 }, offset: [10, 0], distance: 3, angle: 0, orbit: 90, local:)

      assert_near [[0, 26], [-6, 20]], [*emitter.positions, *emitter.step.positions]
    end
  end

  def box_of(**parameters)
    world.clear
    burst(1, { at: [20, 20] }, image: Image.new(24, 8, C_WHITE), **parameters)
    lit_box(picture)
  end

  def test_a_picture_turns_about_its_pivot
    assert_near [20, 16, 35, 23], box_of(pivot: [0, 0.5], size: 16, aspect: 1.5), 1
    assert_near [16, 2, 23, 25], box_of(pivot: [0.25, 0.5], rotation: -90), 1
  end

  def play(options = {}, **parameters)
    world.clear
    emitter = emit({ at: [40, 40], **options }, **LOPSIDED, **parameters).step(12)
    [emitter.positions, picture(80)]
  end

  def assert_mirror_image(plain, flipped)
    assert_near plain[0].map { |x, y| [80 - x, y] }, flipped[0], 0.01
    gaps = [*0...80].product([*0...80]).map { |x, y| (plain[1][x, y][2] - flipped[1][79 - x, y][2]).abs }

    assert_operator gaps.max, :<, 40
  end

  def test_mirror_flips_all_of_a_layer_or_an_emitter_and_both_cancel
    [false, true].each do |local|
      assert_mirror_image play(local:), play(local:, mirror: true)
      assert_mirror_image play(local:), play({ mirror: true }, local:)
      assert_near play(local:)[0], play({ mirror: true }, local:, mirror: true)[0]
    end
  end

  def test_local_particles_flip_at_once
    emitter = burst(1, offset: [5, 1], distance: 3, angle: 0, local: true)
    emitter.mirror = true

    assert_near [[-8, 1]], emitter.positions
  end

  def test_shapes_and_rate_curves_are_saved
    effect = still(**LOPSIDED, rate: { 0 => 1..2, 1 => 0 })
    Dir.mktmpdir do |folder|
      [effect, still(shape: { ellipse: [4, 2], edge: true }), still(rate: { 0 => 0.1 })].each do |each|
        each.save("#{folder}/a.json")

        assert_equal each, Effect.load("#{folder}/a.json")
      end
    end
  end

  # The places are those that the first release with this format gave.
  def test_a_stored_file_of_version_one_plays_as_it_did
    emitter = Effect.load(File.join(__dir__, 'version_1.json')).emit(at: [0, 0], seed: 1, world:)
    30.times { emitter.move_to(_1 * 3, _1 % 7).step }

    assert_near [168, 10_156.145, 1640.436], [emitter.count, xs(emitter).sum, ys(emitter).sum], 0.01
  end
end
