# frozen_string_literal: true

require_relative '../test_helper'

class RendererChoiceTest < Minitest::Test
  DRAW = 'def draw = RenderTarget.new(1, 1).draw(0, 0, Image.new(1, 1, C_RED)).to_image[0, 0];'
  USES_OPENGL = "File.read('/proc/self/maps').include?('libEGL')"

  def test_the_cpu_renderer_is_the_default_and_the_name_may_be_in_any_case
    { nil => false, '' => false, 'CPU' => false, 'Gl' => true }.each do |name, expected|
      assert_equal "#{C_RED}\n#{expected}\n", output_of("p draw, #{USES_OPENGL}", 'KAGARI_RENDERER' => name)
    end
  end

  def test_an_unknown_name_is_refused
    assert_includes output_of('draw', 'KAGARI_RENDERER' => 'metal'),
                    "KAGARI_RENDERER must be cpu or gl, not 'metal'"
  end

  def test_without_a_driver_opengl_says_why_it_cannot_start
    output = output_of('draw', 'KAGARI_RENDERER' => 'gl', '__EGL_VENDOR_LIBRARY_FILENAMES' => File::NULL)

    assert_match(/OpenGL cannot start: EGL finds no driver .*install.*DXRubyError/, output)
  end

  def test_a_child_forked_after_opengl_has_started_is_told_so
    output = output_of('draw; Process.wait(fork { draw }); p draw', 'KAGARI_RENDERER' => 'gl')

    assert_includes output, 'OpenGL does not survive a fork'
    assert_includes output, C_RED.inspect
  end

  def test_an_image_longer_than_the_driver_takes_is_named
    output = output_of('p RenderTarget.new(32_767, 1, C_RED).to_image[0, 0]', 'KAGARI_RENDERER' => 'gl')

    assert_match(/32767x1 is too large for this OpenGL driver|\A#{Regexp.escape(C_RED.inspect)}/, output)
  end

  private

  def output_of(code, env) = run_ruby('-rdxruby', '-e', DRAW + code, env:).first
end
