# frozen_string_literal: true

require_relative 'shader_helper'

class ErrorsTest < Minitest::Test
  include ShaderHelper

  MISTAKES = {
    'return missing;' => "column 8: unknown name 'missing'",
    'return 1 }' => "column 10: expected ';' but found '}'",
    'flaot a = 1;' => "column 1: unknown type 'flaot'",
    '/* 影 */ return sine(1);' => "column 16: unknown function 'sine'",
    'return lerp(1, 2);' => "column 8: 'lerp' takes 3 arguments, not 2",
    'return float4(1, 2);' => 'column 8: float4 needs 4 components, but was given 2',
    'float3 a = uv;' => 'column 8: cannot convert float2 to float3',
    'return uv.z;' => "column 11: float2 has no member 'z'",
    'return uv[2];' => 'column 10: the subscript 2 is outside float2',
    'const float a = 1; a = 2;' => "column 20: 'a' is const",
    'uv + 1 = 2;' => 'column 4: this cannot be assigned to',
    'break;' => "column 1: 'break' is outside any loop",
    'return PS(uv);' => "column 8: 'PS' calls itself",
    'while (true) uv++;' => 'column 1: this loop never ends',
    'if (false) return nothing;' => "column 19: unknown name 'nothing'",
    'return 1.2.3x;' => 'column 11: ',
    'return 1 @ 2;' => "column 10: expected ';' but found '@'",
    '/* open' => 'column 1: this comment is never closed',
    '#include "more.fx"' => 'column 2: #include is not available'
  }.freeze

  def test_a_mistake_is_reported_with_its_line_and_column
    MISTAKES.each { |line, message| assert_refused "line 3, #{message}", function("\r\n#{line}") }
  end

  def test_mistakes_outside_functions
    assert_refused 'the effect has no technique', ''
    assert_refused "unknown function 'PS'", TECHNIQUE
    assert_refused "'uv' needs a semantic", "float4 PS(float2 uv) : COLOR { return 1; } #{TECHNIQUE}"
    assert_refused 'expected a profile such as ps_2_0', function('').sub('ps_3_0', 'ps_4_0')
    assert_refused "'AddressU' must be one of: wrap, mirror",
                   function('', 'sampler s = sampler_state { AddressU = LOOP; };')
    assert_refused "unknown name 'b'", function('', 'float unused(float a) { return b; }')
  end

  def test_size_is_capped
    assert_refused 'longer than 262144 bytes', ' ' * 262_145
    assert_refused 'longer than 255 characters', 'a' * 256
    assert_refused 'more than 4096 numbers', function('float4 a[1024][1024];')
    assert_refused 'the parameters hold more than 4096', function('', 'float a[4096], b;')
    assert_refused 'more than 16 passes', "technique { #{'pass {} ' * 17} }"
    assert_refused 'more than 32768 operations', function("#{'uv = sin(uv);' * 3000} return uv.xyxy;")
    reads = (0..16).map { "tex2D(s[#{_1}], uv)" }.join(' + ')

    assert_refused 'more than 16 samplers', function("return #{reads};", 'sampler s[17];')
  end

  def test_nesting_is_capped
    ['(', '{', '-', 'if (1) ', 'abs(', 'uv = ', '(float)', '1 ? 1 : ', 'struct { ', 'uv['].each do |opener|
      assert_refused 'levels deep', function(opener * 10_000)
    end
    assert_refused 'levels deep', function("return uv#{'.xy' * 10_000};")
    calls = (1..300).map { "float f#{_1}() { return f#{_1 - 1}(); }" }.join

    assert_refused 'levels deep', function('return f300();', "float f0() { return 1; } #{calls}")
  end

  def test_the_deepest_nesting_fits_the_stack_of_a_fiber
    calls = (1..300).map { "float f#{_1}() { for (;;) return f#{_1 - 1}(); }" }.join
    in_fiber do
      assert_refused 'levels deep', function('abs(' * 10_000)
      assert_refused 'levels deep', function('for (;;) ' * 10_000)
      assert_refused 'levels deep', function('return f300();', "float f0() { return 1; } #{calls}")
    end
  end

  # AddressSanitizer cannot follow Ruby onto the stack of a Fiber.
  def in_fiber(&) = ENV.key?('KAGARI_SANITIZED') ? yield : Fiber.new(&).resume

  def test_work_that_doubles_at_each_level_is_capped
    macros = (1..60).map { "#define M#{_1} M#{_1 - 1} M#{_1 - 1}\n" }.join
    calls = (1..60).map { "float f#{_1}(float a) { return f#{_1 - 1}(a) + f#{_1 - 1}(a); }" }.join
    loops = (1..9).map { "for (int i#{_1} = 0; i#{_1} < 100; i#{_1}++)" }.join

    assert_refused 'macros expand to more than', "#define M0\n#{macros} M60"
    assert_refused 'too large', function('return f60(1);', "float f0(float a) { return a; } #{calls}")
    assert_refused 'too large', function("#{loops};")
  end

  def test_a_long_sum_is_not_deep
    assert_gives [0, 500], "return (#{(['x'] * 5000).join(' + ')}) / 10;"
  end

  def test_any_damage_to_an_effect_compiles_or_raises
    random = Random.new(1)
    words = Dir.glob("#{__dir__}/../fuzz/shader/*.fx").map { File.read(_1).scan(/\w+\s*|\W\s*/) }
    outcomes = Array.new(1500) do
      source = words.sample(random:).dup
      source[random.rand(source.size), random.rand(2)] = words.sample(random:).sample(random.rand(2), random:)
      shaded(Image.new(2, 2), shader_of(source.join)) && :drawn
    rescue DXRubyError => e
      e.message[/\Ashader line \d+, column \d+: ./] && :refused
    end

    assert_equal %i[drawn refused], outcomes.uniq.sort
  end

  private

  def function(body, globals = '')
    "#{globals} float4 PS(float2 uv : TEXCOORD0) : COLOR0 {\n#{body}\nreturn 0; } #{TECHNIQUE}"
  end

  def assert_refused(message, source)
    assert_includes assert_raises(DXRubyError, source[0, 200]) { Shader::Core.new(source) }.message, message
  end
end
