# frozen_string_literal: true

require_relative 'helper'

class BirthTest < Minitest::Test
  include EffectsHelper

  def counts(emitter, frames) = Array.new(frames) { emitter.step.count }

  def test_a_burst_is_exact_and_lives_for_its_life
    emitter = burst(1234, { at: [5, 6] }, life: 10)

    assert_equal [[5.0, 6.0]] * 1234, emitter.positions
    assert_equal [1234, 0], [emitter.step(9).count, emitter.step.count]
    assert_predicate emitter, :vanished?
    assert_predicate burst(0), :vanished?
  end

  def test_a_range_is_drawn_continuously_even_between_integers
    speeds = xs(burst(2000, speed: 2..3, angle: 0).step)

    assert_operator speeds.uniq.size, :>, 1990
    assert_near [2, 3, 2.5], [*speeds.minmax, speeds.sum / 2000], 0.02
  end

  def test_a_fractional_rate_adds_up_exactly
    [0.1, 0.25, 0.7, 1, 2.5, 1 / 3r].each do |rate|
      assert_equal (rate * 300).round, emit(rate:).step(300).count
    end
    assert_equal [0, 0, 0, 1, 1, 1, 1, 2], counts(emit(rate: 0.25), 8)
  end

  def test_a_stream_holds_rate_times_life
    assert_equal 150, emit(rate: 2.5, life: 60).step(200).count
  end

  def test_max_count_holds_back_streams_but_not_bursts
    emitter = emit(rate: 4, max_count: 10).step(5)

    assert_equal [10, 30], [emitter.count, emitter.burst(20).count]
  end

  def test_delay_duration_and_loop
    assert_equal [0, 0, 1, 2, 3, 3, 3], counts(emit(delay: 2, duration: 3), 7)
    assert_equal [0, 0, 1, 2, 3, 3, 3, 4, 5, 6], counts(emit(delay: 2, duration: 3, loop: true), 10)
    assert_equal [5, 5, 10, 10, 10, 15], counts(emit(count: 5, duration: 3, loop: true), 6)
    assert_equal [0, 0, 7, 7], counts(burst(7, delay: 3), 4)
    refute_predicate emit(duration: 3).step(3), :emitting?
  end

  def test_layers_loop_on_their_own_durations_or_else_together
    born = ->(*layers) { Effect.new(layers:, loop: true).emit(at: [0, 0], world:).step(12).count }

    assert_equal 4 + 20, born.call(still(count: 1, duration: 4), still(count: 10, duration: 9))
    assert_equal 1 + 10, born.call(still(count: 1, life: 5), still(count: 10, life: 12))
  end

  def test_warm_up_equals_stepping
    effect = { rate: 1.5, speed: 1..2, life: 20..40 }

    assert_equal emit(**effect).step(50).positions, emit(**effect, warm_up: 50).positions
  end

  def test_births_are_spread_along_the_path
    assert_near [25, 50, 75, 100], xs(emit(rate: 4).move_to(100, 0).step)
  end

  def test_a_fast_stream_leaves_no_clumps
    assert_near (0...12).map { _1 * 2.0 }, xs(emit(rate: 4, speed: 8, angle: 0).step(3)).sort
  end

  def test_teleport_leaves_no_streak
    assert_equal [100.0] * 4, xs(emit(rate: 4).teleport(100, 0).step)
    assert_equal 0, emit(spacing: 5).teleport([100, 0]).step.count
  end

  def test_spacing_counts_distance_across_frames
    emitter = emit(spacing: 10)
    [7, 14, 14, 45].each { |x| emitter.move_to(x, 0).step }

    assert_near [10, 20, 30, 40], xs(emitter)
  end

  def test_intensity_multiplies_the_rate
    assert_equal 25, emit({ intensity: 0.25 }, rate: 10).step(10).count
  end

  def test_line_and_rectangle
    line = burst(500, shape: { line: [0, 0, 10, 20] })
    box = burst(3000, shape: { rectangle: [40, 10] })

    assert_near xs(line).map { _1 * 2 }, ys(line)
    assert_near [0, 10, -20, 20, -5, 5], xs(line).minmax + xs(box).minmax + ys(box).minmax, 0.2
  end

  def test_circle_and_ring_are_filled_evenly
    disc = radii(burst(4000, shape: { circle: 10 }))

    assert_in_delta 1000, disc.count { _1 < 5 }, 90
    assert_in_delta 10, disc.max, 0.02
    assert_near [8, 8], radii(burst(100, shape: { ring: 8 })).minmax
    assert_near [4, 8], radii(burst(1000, shape: { ring: 4..8 })).minmax, 0.1
  end

  def test_outward_heads_away_from_the_centre
    assert_near [13, 13], radii(burst(100, shape: { ring: 10 }, outward: true, speed: 3).step).minmax
    assert_near [3, 3], radii(burst(100, outward: true, speed: 3).step).minmax
  end

  def test_even_spacing_closes_a_circle_and_reaches_both_ends_of_a_fan
    assert_near [[1, 0], [0, 1], [-1, 0], [0, -1]], burst(4, even: true, speed: 1).step.positions
    assert_near [[0, -1], [1, 0], [0, 1]], burst(3, even: true, speed: 1, angle: -90..90).step.positions
    assert_near [-5, 0, 5], xs(burst(3, even: true, shape: { line: 10 }))
  end

  def test_an_image_crumbles_into_its_own_pixels
    image = Image.new(4, 4)
    pixels = { [0, 0] => C_RED, [3, 1] => C_BLUE, [2, 3] => C_GREEN, [1, 1] => [100, 9, 9, 9] }
    pixels.each { |(x, y), color| image[x, y] = color }
    emitter = burst(nil, { at: [2, 2] }, shape: image, image: :square, size: 1)
    image[1, 1] = C_DEFAULT

    assert_equal [[0.5, 0.5], [2.5, 3.5], [3.5, 1.5]], emitter.positions.sort
    assert_equal pixel_rows(image), pixel_rows(picture(4, C_DEFAULT))
  end

  def test_a_clear_image_gives_nothing
    assert_equal 0, burst(10, shape: Image.new(4, 4)).count
  end

  def test_inherited_velocity
    assert_near [[2, 1]], burst(1, { velocity: [4, 2] }, inherit: 0.5).step.positions
    assert_near [15], xs(emit(inherit: 0.5).move_to(10, 0).step.stop.step)
  end

  def test_layers_share_a_burst_in_proportion
    layered = still(count: 1) + still(count: 30, speed: 1, angle: 0) + still(count: 9, speed: 2, angle: 0)
    tally = ->(count) { xs(layered.burst(count, at: [0, 0], world:).step).tally.values }

    assert_equal [1, 30, 9], tally.call(nil)
    assert_equal [1, 1, 1], tally.call(3)
    [1, 2, 17, 1000].each { |count| assert_equal count, tally.call(count).sum }
  end
end
