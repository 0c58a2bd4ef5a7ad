# frozen_string_literal: true

require_relative 'helper'

# Layers that act on what is behind them.
class BackdropTest < Minitest::Test
  include EffectsHelper

  GREY = [255, 200, 200, 200].freeze

  # Its red grows by 3 for each pixel to the right.
  def ramp
    @ramp ||= Image.new(81, 81).tap { |image| 81.times { image.line(_1, 0, _1, 80, [_1 * 3, 0, 0]) } }
  end

  def lens(options = {}, **changes) = burst(1, { at: [40, 40], **options }, size: 40, distort: 6, **changes)
  def bent = picture(81) { _1.draw(0, 0, ramp) }
  def shifts(image = bent) = (0..80).map { |x| (image[x, 40][1] - (x * 3)) / 3.0 }

  def test_glass_magnifies_by_up_to_its_distort_and_leaves_the_rest_alone
    lens
    moved = shifts

    assert_near [6, -6], [moved.first(40).max, moved.last(40).min], 0.5
    assert_equal [0], (moved.first(12) + moved.last(12)).uniq
  end

  def test_a_weaker_layer_beside_a_stronger_keeps_its_own_strength
    lens
    lens({ at: [40, 900] }, distort: 12)

    assert_in_delta 6, shifts.max, 2.5
  end

  def test_it_bends_only_what_is_behind_it_whenever_that_is_drawn
    lens({ z: 5 })
    greatest = [4, 6].map do |z|
      target = RenderTarget.new(81, 81)
      world.draw(target)
      shifts(target.draw(0, 0, ramp, z).to_image).max.round
    end

    assert_equal [6, 0], greatest
  end

  def test_two_draws_that_wait_together_keep_their_own_maps
    emitter = lens
    first, second = Array.new(2) { RenderTarget.new(81, 81).draw(0, 0, ramp) }
    world.draw(first)
    emitter.vanish
    lens({ at: [900, 0] })
    world.draw(second)

    assert_equal([6, 0], [first, second].map { shifts(_1.to_image).max.round })
  end

  def test_glass_bends_the_same_wherever_it_lies
    wall = Image.new(81, 81).tap { |image| 81.times { image.line(_1, 0, _1, 80, [_1 % 2 * 255, 0, 0]) } }
    rows = (30..62).step(2).map do |y|
      world.clear
      lens({ at: [40, y] }, image: :square, size: 20)
      image = picture(90) { _1.draw(0, 0, wall) }
      (-18..18).flat_map { |down| (20..60).map { image[_1, y + down][1] } }
    end

    rows.drop(1).each { assert_near rows[0], _1, 2 }
    assert_operator rows[0].uniq.size, :>, 9
  end

  def test_the_heat_haze_preset_bends
    Effect.preset(:heat_haze).emit(at: [40, 78], seed: 1, world:)

    assert_operator shifts.map(&:abs).max, :>, 1
  end

  def test_light_brings_back_what_the_ambient_darkens_in_its_own_colour
    burst(1, { at: [110, 10] }, light: true, image: :square, size: 10, color: [255, 0, 0])
    scrolled = -> { picture(40, GREY) { _1.ox = 100 } }

    assert_equal([GREY, GREY], scrolled.call.then { [_1[10, 10], _1[30, 30]] })
    world.ambient = [51, 51, 102]

    assert_equal([[255, 200, 40, 80], [255, 40, 40, 80]], scrolled.call.then { [_1[10, 10], _1[30, 30]] })
  end

  def test_the_dark_spares_what_adds_and_what_is_in_front_of_it
    world.ambient = C_BLACK
    %i[add alpha].each_with_index do |blend, i|
      burst(1, { at: [5 + (i * 10), 5] }, image: :square, color: C_RED, blend:)
    end
    image = picture { _1.draw_box_fill(20, 0, 29, 9, C_BLUE, 2e6) }

    assert_equal([C_RED, C_BLACK, C_BLUE], [5, 15, 25].map { image[_1, 5] })
  end

  def test_an_empty_world_is_dark_too
    world.ambient = C_BLACK

    assert_equal C_BLACK, picture(8, GREY)[4, 4]
    assert_match(/ambient must be/, refusal(TypeError) { world.ambient = 3 })
  end
end
