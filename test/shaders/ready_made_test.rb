# frozen_string_literal: true

require_relative 'shader_helper'

class ReadyMadeTest < Minitest::Test
  include ShaderHelper

  def test_a_flash_changes_colour_and_keeps_alpha
    image = Image.new(1, 1, [100, 200, 0, 0])
    on_each_renderer do
      assert_pixels [100, 255, 255, 255], shaded(image, Kagari::Flash.new)
      assert_pixels [50, 150, 0, 64],
                    shaded(image, Kagari::Flash.new(color: C_BLUE, amount: 0.25), alpha: 128)
    end
  end

  def test_a_blur_is_gaussian_past_the_edge_and_keeps_the_colour
    [1.5, 3, 4, 9, 20].product([40, 41]).each do |radius, size|
      expected = (0...40).map { 127.5 * Math.erfc((39.5 - _1) / (radius / 2.0 * Math.sqrt(2))) }
      on_each_renderer do
        image = Image.new(size, 121, C_YELLOW)
        row = picture(40, 1) { draw_as_is(_1, 40, -60, image, Kagari::Blur.new(radius:)) }.first

        assert_pixels expected, row.map(&:first), tolerance: 9
        assert_pixels C_YELLOW.drop(1), row.last.drop(1)
      end
    end
  end

  def test_a_picture_that_fills_the_target_does_not_fade_at_its_edges
    grey = Image.new(30, 20, [40, 40, 40])
    [Kagari::Blur.new(radius: 10), Kagari::Glow.new, Kagari::Ripple.new].each do |shader|
      on_each_renderer { assert_pixels pixel_rows(grey), shaded(grey, shader), tolerance: 2 }
    end
  end

  def test_a_glow_lights_the_surroundings_of_what_is_bright_enough
    on_each_renderer do
      reds = glow_row(C_RED).map { _1[1] }

      assert_equal reds.sort, reds
      assert_equal [0, 255], reds.minmax
      assert_operator reds[24], :>, 50
      assert_equal C_RED, glow_row(C_RED, color: C_BLUE).last
      assert_equal C_BLACK, glow_row([50, 0, 0])[28]
      assert_operator glow_row([50, 0, 0], color: C_BLUE, threshold: 0)[28].last, :>, 100
      assert_operator glow_row(C_RED, strength: 2)[24][1], :>, reds[24] * 1.8
    end
  end

  def test_a_glow_leaves_no_dark_ring_inside_a_soft_edge
    ramp = image_of([(0...40).map { [255, ((_1 - 20) * 50).clamp(0, 255), 0, 0] }])
    on_each_renderer do
      reds = shaded(ramp, Kagari::Glow.new(strength: 2)).first.map { _1[1] }

      assert_equal reds.sort, reds
    end
  end

  def test_emitters_and_chains_take_shaders
    shader = pixel_shader('return (tex2D(image, uv) * tint).brga;')
    dot = Image.new(4, 4, C_RED)
    world = Kagari::World.new
    emitter = Kagari::Effect.new(image: dot, speed: 0).burst(1, at: [4, 4], world:, shader:)
    chain = Kagari::Chain.new(at: [10, 4], links: 1, length: 4, image: dot, shader:)
    on_each_renderer do
      rows = picture(16, 8) do |target|
        emitter.target = chain.target = target
        [world, chain].each(&:draw)
      end

      assert_equal [C_GREEN, C_GREEN], rows[4].values_at(4, 12)
    end
  end

  def test_a_ripple_moves_points_along_the_line_from_its_centre
    ramp = image_of([(0...64).map { [255, _1 * 4, 0, 0] }])
    ripple = Kagari::Ripple.new(amplitude: 3, wavelength: 16, center: [0.5, 0.5], speed: 2).update.update
    expected = (8..59).map { 4 * (_1 + (3 * Math.sin((_1 - 4) * Math::PI / 8))) }

    on_each_renderer { assert_pixels(expected, shaded(ramp, ripple).first[8..59].map { _1[1] }) }
  end

  def test_results_follow_the_image_and_the_settings
    image = Image.new(4, 4, C_RED)
    blur = Kagari::Blur.new
    first, second = picture(40, 1) do |target|
      draw_as_is(target, 8, -2, image, blur)
      image.fill(C_BLUE)
      draw_as_is(target, 28, -2, image, blur)
    end.first.values_at(10, 30)
    blur.radius = 0

    assert_equal [[255, 0, 0], [0, 0, 255]], [first.drop(1), second.drop(1)]
    assert_equal pixel_rows(image), shaded(image, blur)
  end

  def test_bad_settings_name_the_cause_and_change_nothing
    glow = Kagari::Glow.new(radius: 5)

    assert_match(/radius must .* 256, not -1/, assert_raises(ArgumentError) { glow.radius = -1 }.message)
    assert_match(/strength must be a number/, assert_raises(TypeError) { glow.strength = '2' }.message)
    assert_match(/did you mean :radius/, assert_raises(ArgumentError) { Kagari::Blur.new(raduis: 1) }.message)
    assert_raises(ArgumentError) { Kagari::Flash.new(amount: Float::NAN) }
    assert_raises(ArgumentError) { Kagari::Ripple.new(wavelength: 0) }
    assert_raises(TypeError) { Kagari::Ripple.new(center: 5) }
    assert_raises(TypeError) { Kagari::Ripple.new(speed: nil) }
    assert_equal '#<Kagari::Glow radius: 5, strength: 1.0, threshold: 0.25, color: nil>', glow.dup.inspect
  end

  private

  def draw_as_is(target, x, y, image, shader) = target.draw_ex(x, y, image, shader:, blend: :none)

  def glow_row(fill, **settings)
    glow = Kagari::Glow.new(**settings)
    picture(40, 1, C_BLACK) { _1.draw_shader(30, -20, Image.new(40, 40, fill), glow) }.first
  end
end
