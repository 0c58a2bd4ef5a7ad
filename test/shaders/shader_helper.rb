# frozen_string_literal: true

require_relative '../test_helper'

module ShaderHelper
  RENDERERS = %i[cpu gl].freeze
  IMAGE_SAMPLER = 'texture tex0; sampler image = sampler_state { Texture = <tex0>; };'
  TECHNIQUE = 'technique { pass { PixelShader = compile ps_3_0 PS(); } }'

  # Writes f(column) into the three colour bytes, as a fixed-point number from -512 to 512.
  PROBE = <<~HLSL.freeze
    float4 PS(float2 pixel : VPOS) : COLOR {
      float fixed = floor(f(pixel.x) * 16384 + 0.5) + 8388608;
      return float4(fmod(floor(fixed / float3(65536, 256, 1)), 256) / 255, 1);
    }
    #{TECHNIQUE}
  HLSL

  # Returns what the block gives on each renderer.
  def on_each_renderer
    RENDERERS.map do |renderer|
      TestHelper::Internal::Renderers.use(renderer)
      yield renderer
    ensure
      TestHelper::Internal::Renderers.use(nil)
    end
  end

  def shader_of(source, **types) = Shader.new(Shader::Core.new(source, types))

  # A shader whose pixel function has `uv`, `tint` and the sampler `image`.
  def pixel_shader(body, globals = '', **types)
    shader_of(<<~HLSL, **types)
      #{IMAGE_SAMPLER} #{globals}
      float4 PS(float2 uv : TEXCOORD0, float4 tint : COLOR0) : COLOR0 { #{body} }
      #{TECHNIQUE}
    HLSL
  end

  def picture(width, height, background = [0, 0, 0, 0])
    target = RenderTarget.new(width, height, background)
    yield target
    pixel_rows(target)
  end

  def shaded(image, shader, **options)
    picture(image.width, image.height) { _1.draw_ex(0, 0, image, shader:, blend: :none, **options) }
  end

  def image_of(rows) = Image.create_from_array(rows.first.size, rows.size, rows.flatten)

  def probe(shader, count)
    row = shaded(Image.new(count, 1), shader).first
    row.map { |_, high, middle, low| (((high << 16) + (middle << 8) + low) / 16_384.0) - 512 }
  end

  # Checks that the body of `float f(float x)` gives these for x = 0, 1, 2 and so on, on both renderers.
  def assert_gives(expected, body, globals = '', delta: 1e-4)
    shader = shader_of("#{globals}\nfloat f(float x) { #{body} }\n#{PROBE}")
    on_each_renderer do |renderer|
      actual = probe(shader, expected.size)

      assert expected.zip(actual).all? { |a, b| (a - b).abs <= delta },
             "on #{renderer}, #{body}\nshould give #{expected}\nbut gives #{actual}"
    end
  end

  # Checks the components of a vector.
  def assert_vector(expected, expression, globals = '')
    assert_gives(expected, "return (#{expression})[x];", globals)
  end

  def assert_pixels(expected, actual, tolerance: 1)
    worst = expected.flatten.zip(actual.flatten).map { |a, b| (a - b).abs }.max

    assert_operator worst, :<=, tolerance, "expected #{expected}\nbut got #{actual}"
  end
end
