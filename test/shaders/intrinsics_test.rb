# frozen_string_literal: true

require_relative 'shader_helper'

class IntrinsicsTest < Minitest::Test
  include ShaderHelper

  POINTS = (0...24).map { (_1 * 0.375) - 4.4375 }.freeze
  FORMULAS = {
    'abs(t)' => :abs.to_proc, 'floor(t)' => :floor.to_proc, 'ceil(t)' => :ceil.to_proc,
    'round(t)' => :round.to_proc, 'trunc(t)' => :truncate.to_proc, 'frac(t)' => -> { _1 % 1 },
    'sign(t)' => -> { _1 <=> 0 }, 'saturate(t)' => -> { _1.clamp(0, 1) },
    'fmod(t, 1.5)' => -> { _1.remainder(1.5) },
    'sin(t * 9)' => -> { Math.sin(_1 * 9) }, 'cos(t * 9)' => -> { Math.cos(_1 * 9) },
    'tan(t / 4)' => -> { Math.tan(_1 / 4) }, 'asin(t / 5)' => -> { Math.asin(_1 / 5) },
    'acos(t / 5)' => -> { Math.acos(_1 / 5) }, 'atan(t)' => -> { Math.atan(_1) },
    'atan2(t, -2)' => -> { Math.atan2(_1, -2) }, 'atan2(-1, t)' => -> { Math.atan2(-1, _1) },
    'sinh(t / 2)' => -> { Math.sinh(_1 / 2) }, 'cosh(t / 2)' => -> { Math.cosh(_1 / 2) },
    'tanh(t)' => -> { Math.tanh(_1) }, 'exp(t / 2)' => -> { Math.exp(_1 / 2) }, 'exp2(t)' => -> { 2**_1 },
    'log(t + 5)' => -> { Math.log(_1 + 5) }, 'log2(t + 5)' => -> { Math.log2(_1 + 5) },
    'log10(t + 5)' => -> { Math.log10(_1 + 5) }, 'pow(t + 5, 0.7)' => -> { (_1 + 5)**0.7 },
    'pow(t, 3)' => -> { _1**3 }, 'sqrt(t + 5)' => -> { Math.sqrt(_1 + 5) },
    'rsqrt(t + 5)' => -> { (_1 + 5)**-0.5 },
    'ldexp(t, 3)' => -> { _1 * 8 }, 'degrees(t)' => -> { _1 * 180 / Math::PI },
    'radians(t)' => -> { _1 * Math::PI / 180 }, 'min(t, 1)' => -> { [_1, 1].min },
    'max(t, 1)' => -> { [_1, 1].max },
    'clamp(t, -1, 2)' => -> { _1.clamp(-1, 2) }, 'step(1, t)' => -> { _1 >= 1 ? 1 : 0 },
    'lerp(2, 5, t)' => -> { 2 + (3 * _1) },
    'smoothstep(-2, 2, t)' => ->(t) { ((t + 2) / 4).clamp(0, 1).then { _1 * _1 * (3 - (2 * _1)) } }
  }.freeze

  FORMULAS.each do |expression, formula|
    define_method("test_#{expression}") do
      expected = POINTS.map(&formula)
      constants = POINTS.map { expression.gsub(/\bt\b/, "(#{_1})") }

      assert_gives expected, "float t = x * 0.375 - 4.4375; return #{expression};", delta: 3e-4
      assert_gives expected, "float folded[] = {#{constants.join(', ')}}; return folded[x];", delta: 3e-4
    end
  end

  def test_direct3d_makes_numbers_where_others_make_nan
    assert_vector [2, 3, 1, 0], 'float4(sqrt(zero - 4), log2(zero - 8), pow(zero, zero), pow(zero, 2.5))',
                  'float zero;'
    assert_vector [0, 0, 0], 'float3(normalize(zero.xx), atan2(zero, zero))', 'float zero;'
    assert_gives [-1, 0, 1, 1], 'return clamp(-1, 1, x - 1);'
  end

  def test_tests_of_numbers
    assert_vector [1, 0, 1, 0], 'float4(isinf(1 / zero), isfinite(1 / zero), isfinite(zero), isnan(zero))',
                  'float zero;'
    assert_gives [0, 1, 2], 'float2 v = {x > 0, x > 1}; return any(v) + all(v);'
  end

  def test_geometry
    vectors = 'float3 a = {1, 2, 2}, b = {4, 6, 2}, up = {0, 1, 0};'

    assert_vector [20, 3, 5], 'float3(dot(a, b), length(a), distance(a, b))', vectors
    assert_vector [-8, 6, -2], 'cross(a, b)', vectors
    assert_vector [1 / 3.0, 2 / 3.0, 2 / 3.0], 'normalize(a)', vectors
    assert_vector [1, -2, 2], 'reflect(a, up)', vectors
    assert_vector [0.3, -Math.sqrt(0.91), 0], 'refract(float3(0.6, -0.8, 0), up, 0.5)', vectors
    assert_vector [-4, -6, -2], 'faceforward(b, a, up)', vectors
    assert_vector [1, 0.5, 0.0625, 1], 'lit(0.5, 0.25, a.y)', vectors
    assert_vector [1, 12, 2, 7], 'dst(float4(a, 0), float4(b, 7))', vectors
    assert_vector [6], 'determinant(float3x3(a, b, up)).x', vectors
  end

  def test_functions_with_outputs
    assert_gives [Math.sin(1), Math.cos(1)], 'float2 v; sincos(one, v.x, v.y); return v[x];', 'float one = 1;'
    assert_gives [-0.75, -2], 'float2 v; v.x = modf(-2.75, v.y); return v[x];'
    assert_gives [0.75, 4], 'float2 v; v.x = frexp(twelve, v.y); return v[x];', 'float twelve = 12;'
  end

  def test_derivatives_are_differences_within_squares_of_four_pixels
    shader = pixel_shader(<<~HLSL)
      float2 p = uv * 150;
      return float4(ddx(p.x * p.x), ddy(p.y * 3), fwidth(p.x - p.y), 510) / 510;
    HLSL
    expected = (0...150).map { |x| x < 3 ? [0, 0, 0, 0] : [255, [(x & ~1) - 2, 0].max, 15, 5] }
    on_each_renderer do
      rows = picture(150, 17) { _1.draw_shader(3, 1, Image.new(150, 15), shader) }

      rows[1..15].each { assert_pixels expected, _1 }
      assert_equal [0], (rows[0] + rows[16]).flatten.uniq
    end
  end
end
