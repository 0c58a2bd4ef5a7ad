# frozen_string_literal: true

require_relative 'helper'

class RibbonTest < Minitest::Test
  include EffectsHelper

  Spot = Struct.new(:x, :y)
  STEADY = [0, 44, 88, 132, 176, 220].freeze
  EASED = [0, 18, 70, 150, 202, 220].freeze

  def around(turn, radius = 120) = [150 + (radius * Kagari.cos(turn)), 150 + (radius * Kagari.sin(turn))]
  def ribbon(**parameters) = still(ribbon: true, image: :square, size: 6, life: 30, **parameters)
  def level(image, degrees, radius) = image[*around(degrees, radius).map(&:floor)][1]
  def lit_radii(image, degrees) = (10..140).select { |radius| level(image, degrees, radius) > 127 }
  def swing(angles) = angles.drop(1).each { |angle| yield(angle).then { world.step } }
  def halves = Image.new(16, 4, C_RED).box_fill(8, 0, 15, 3, C_BLUE)

  def assert_true_arc(degrees, message = nil)
    image = picture(300)
    degrees.step(2) do |angle|
      radii = lit_radii(image, angle)

      assert_in_delta 6, radii.size, 2, "#{message}: the width at #{angle}"
      assert_in_delta 120, radii.sum.fdiv(radii.size), 1.5, "#{message}: the radius at #{angle}"
    end
  end

  def test_the_tip_of_a_fast_swing_leaves_a_true_arc_however_it_is_born
    births = [{ rate: 1 }, { rate: 3.3 }, { spacing: 7 }, { rate: 2, spacing: 11 }]
    [STEADY, EASED].product(births) do |angles, birth|
      emitter = ribbon(**birth).emit(at: around(0), world: world.clear)
      swing(angles) { emitter.move_to(around(_1)) }

      assert_true_arc 46..214, birth.inspect
    end
  end

  def test_the_first_frame_of_a_swing_is_true_on_a_turning_sprite
    sword = Sprite.new(149, 149, Image.new(2, 2))
    [[{ offset: [120, 0] }, {}], [{}, { offset: [120, 0] }]].each do |options, parameters|
      sword.angle = 0
      ribbon(spacing: 2, **parameters).emit(at: sword, turn: true, world: world.clear, **options)
      sword.angle = 44
      world.step

      assert_true_arc 4..40
    end
  end

  def test_a_trail_is_a_curve_too
    burst(1, { at: [150, 150] }, distance: 120, angle: 0, orbit: 44, trail: 5, trail_width: 1,
                                 trail_alpha: 255, image: :square, size: 6).step(5)

    assert_true_arc 2..214
  end

  def test_a_right_angle_stays_a_corner
    emitter = ribbon(spacing: 4).emit(at: [20, 20], world:)
    [[100, 20], [100, 100]].each { emitter.move_to(_1).step }

    assert_near [20, 17, 102, 99], lit_box(picture(120)), 1
  end

  def test_it_spans_hilt_to_tip_with_no_notches
    tip = Spot.new(*around(0))
    ribbon(rate: 1, count: 1, span: 0.25..1).emit(at: [150, 150], to: tip, world:)
    swing(STEADY) { tip.x, tip.y = around(_1) }
    image = picture(300)

    (2..218).step(2) do |angle|
      radii = lit_radii(image, angle)

      assert_near [30, 120, 90], [*radii.minmax, radii.size], 2
    end
  end

  def test_other_particles_are_born_along_the_span_and_the_births_stop_with_the_tip
    tip = Sprite.new(100, 0)
    emitter = emit({ to: tip }, count: 3, even: true, angle: 0, span: 0.5..1, rate: 1)

    assert_near [[50, 0], [75, 0], [100, 0]], emitter.positions
    tip.vanish

    refute_predicate emitter.step, :emitting?
  end

  def colors_along(frames = 0, **parameters)
    emitter = ribbon(image: halves, size: 16, rate: 0, count: 1, spacing: 8, **parameters)
              .emit(at: [0, 5], world: world.clear)
    emitter.move_to(80, 5).step(1 + frames)
    image = picture(90)
    (5..75).step(10).map { |x| { C_RED => 'r', C_BLUE => 'b' }.fetch(image[x, 5], '?') }.join
  end

  def test_a_texture_is_stretched_repeated_or_scrolled_along_it
    assert_equal 'rrrrbbbb', colors_along(textured: true)
    assert_equal 'rrbbrrbb', colors_along(texture_length: 40)
    assert_equal 'rbbrrbbr', colors_along(texture_length: 40, texture_scroll: 0.25)
    assert_equal 'bbrrbbrr', colors_along(1, texture_length: 40, texture_scroll: 0.25)
  end

  def test_the_head_of_a_textured_trail_is_the_right_of_its_image
    burst(1, { at: [0, 5] }, image: halves, angle: 0, speed: 20, trail: 4, trail_width: 1, trail_alpha: 255,
                             textured: true).step(4)

    assert_equal([C_RED, C_BLUE, C_BLACK], picture(90).then { |image| [20, 60, 84].map { image[_1, 5] } })
  end

  def test_a_hairpin_is_covered_by_its_two_legs_and_no_fold
    burst(1, { at: [40, 75] }, angle: 272, speed: 6, gravity: 0.4, size: 30, image: :square, blend: :add,
                               color: [40, 40, 40], trail: 30, trail_width: 1, trail_alpha: 255,
                               textured: true).step(28)
    image = picture(80)
    layers = [*0..79].product([*0..79]).map { (image[*_1][1] / 40.0).round }.tally

    assert_operator layers[2], :>, 500
    assert_operator layers.sum { |depth, pixels| depth > 2 ? pixels : 0 }, :<, 20
  end
end
