# frozen_string_literal: true

require_relative 'shader_helper'

class OpenglLimitsTest < Minitest::Test
  include ShaderHelper

  def test_twelve_loops_are_drawn_and_more_are_left_to_the_cpu
    loop = 'while (x > 2) x -= 2; x += 1;'

    refute left_to_cpu?([2, 3], "#{loop * 12} return x;")
    assert left_to_cpu?([3, 2], "#{loop * 13} return x;")
    assert left_to_cpu?([0, 1], "#{'while (x > 1) ' * 40} x -= 1; return x;")
  end

  def test_too_long_a_shader_is_left_to_the_cpu
    assert left_to_cpu?([0, 90], "return (#{(['x'] * 9000).join('+')}) / 100;")
  end

  def test_a_long_shader_does_not_compile_on_the_callers_stack
    script = <<~RUBY
      shader = Shader.new(Shader::Core.new(ARGV[0]))
      draw = -> { RenderTarget.new(1, 1).draw_shader(0, 0, Image.new(1, 1), shader).to_image[0, 0] }
      p Thread.new(&draw).value
    RUBY
    steps = 'a = a * uv.x + 1;' * 1500
    source = "float4 PS(float2 uv : TEXCOORD0) : COLOR { float a = 0; #{steps} return a; }"
    output, = run_ruby('-rkagari', '-e', script, source + TECHNIQUE,
                       env: { 'KAGARI_RENDERER' => 'gl', 'MESA_SHADER_CACHE_DISABLE' => 'true',
                              'RUBY_THREAD_MACHINE_STACK_SIZE' => '400000',
                              'RUBY_THREAD_VM_STACK_SIZE' => '100000' })

    assert_equal "[255, 255, 255, 255]\n", output
  end

  private

  def left_to_cpu?(expected, body)
    shader = shader_of("float f(float x) { #{body} }\n#{PROBE}")
    on_each_renderer do
      before = Internal::Renderers.traffic.first
      assert_equal expected, probe(shader, expected.size)
      Internal::Renderers.traffic.first == before
    end.last
  end
end
