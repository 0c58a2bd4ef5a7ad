# frozen_string_literal: true

require_relative '../test_helper'

# Compares what is drawn with the PNG files beside this one. KAGARI_REPIN=1 rewrites them: look at each.
#
# A picture matches when at most one pixel in 200 is off by more than 8 of 255 in a channel.
class PicturesTest < Minitest::Test
  SIZE = 128
  NOTICEABLE = 8
  MOST_WRONG = SIZE * SIZE / 200
  BACKGROUND = [255, 24, 28, 44].freeze

  RINGS = <<~HLSL
    texture tex0;
    sampler image = sampler_state { Texture = <tex0>; };
    float4 rings(float2 uv : TEXCOORD0) : COLOR0 {
      float4 color = tex2D(image, uv);
      return float4(color.bgr * (0.6 + 0.4 * sin(length(uv - 0.5) * 50)), color.a);
    }
    technique { pass { PixelShader = compile ps_2_0 rings(); } }
  HLSL

  def setup
    @target = RenderTarget.new(SIZE, SIZE, BACKGROUND)
  end

  def wrong_pixels(expected, actual)
    pixel_rows(expected).flatten(1).zip(pixel_rows(actual).flatten(1)).count do |want, got|
      want != got && want.zip(got).any? { |one, other| (one - other).abs > NOTICEABLE }
    end
  end

  def assert_picture(name)
    path = File.join(__dir__, "#{name}.png")
    actual = @target.to_image

    assert_operator wrong_pixels(Image.new(SIZE, SIZE, BACKGROUND), actual), :>, 4 * MOST_WRONG, 'too bare'
    actual.save(path) if ENV['KAGARI_REPIN']
    wrong = wrong_pixels(Image.load(path), actual)
    seen = File.join(Dir.tmpdir, "kagari-#{name}.png")
    actual.save(seen) if wrong > MOST_WRONG

    assert_operator wrong, :<=, MOST_WRONG, "#{seen} differs from #{path}"
  end

  { fire: [:emit, 60, [64, 110]], fountain: [:emit, 70, [64, 115]], portal: [:emit, 70, [64, 64]],
    explosion: [:burst, 14, [64, 64]], confetti: [:burst, 20, [64, 100]] }.each do |name, (verb, frames, at)|
    define_method(:"test_the_#{name}_preset") do
      world = Kagari::World.new
      Kagari::Effect.preset(name).public_send(verb, world:, at:, scale: 0.6, seed: 1, target: @target)
      frames.times { world.step }
      world.draw

      assert_picture "preset_#{name}"
    end
  end

  def chain(**options) = Kagari::Chain.new(target: @target, **options)

  def test_chains_of_capsules_and_of_images
    piece = Image.new(22, 12).circle_fill(6, 6, 5, C_YELLOW).box_fill(8, 4, 21, 7, C_WHITE)
    chain(at: [12, 70], links: 8, length: 18, limit: -40..40, width: 14..6).tap { _1.reach(110, 30) }.draw
    chain(at: [14, 112], links: 6, image: piece, angle: 10, bend: -12).draw

    assert_picture 'chain_links'
  end

  def test_chains_with_skins
    stripes = Image.new(96, 14, [240, 120, 40])
    0.step(95, 12) { |x| stripes.box_fill(x, 0, x + 4, 13, C_WHITE) }
    chain(at: [10, 34], links: 10, length: 12, skin: stripes).wave(amplitude: 50).draw
    chain(at: [14, 112], links: 12, length: 13, bend: 0..-45, skin: true, width: 18..3, color: C_GREEN).draw

    assert_picture 'chain_skins'
  end

  def test_ropes_over_a_floor
    ropes = [chain(at: [10, 60], links: 22, length: 8).rope(pin: [118, 70], floor: 112),
             chain(at: [64, 8], links: 14, length: 8, color: C_RED, angle: 60).rope(friction: 0.1, floor: 80)]
    200.times { Sprite.update(ropes) }
    @target.draw_box_fill(0, 115, SIZE, SIZE, [90, 90, 90])
    Sprite.draw(ropes)

    assert_picture 'chain_ropes'
  end

  { glow: -> { Kagari::Glow.new(radius: 14, strength: 2) }, blur: -> { Kagari::Blur.new(radius: 6) },
    ripple: -> { Kagari::Ripple.new(wavelength: 20) },
    hlsl: -> { Shader.new(Shader::Core.new(RINGS, {})) } }.each do |name, shader|
    define_method(:"test_the_#{name}_shader") do
      badge = Image.new(72, 72).circle_fill(36, 36, 34, [40, 120, 255]).box_fill(16, 30, 55, 41, C_YELLOW)
      @target.draw_shader(28, 28, badge, shader.call)

      assert_picture "shader_#{name}"
    end
  end
end
