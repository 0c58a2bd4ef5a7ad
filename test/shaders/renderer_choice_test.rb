# frozen_string_literal: true

require_relative '../test_helper'

class RendererChoiceTest < Minitest::Test
  DRAW = 'def draw = RenderTarget.new(1, 1).draw(0, 0, Image.new(1, 1, C_RED)).to_image[0, 0];'
  USES_OPENGL = "Kagari.const_get(:Internal)::Renderers.current.include?('OpenGL')"

  def test_with_no_window_the_cpu_renderer_is_the_default_and_the_name_may_be_in_any_case
    { nil => false, '' => false, 'Auto' => false, 'CPU' => false, 'Gl' => true }.each do |name, expected|
      assert_equal "#{C_RED}\n#{expected}\n", output_of("p draw, #{USES_OPENGL}", 'KAGARI_RENDERER' => name)
    end
  end

  def test_an_unknown_name_is_refused
    assert_includes output_of('draw', 'KAGARI_RENDERER' => 'metal'),
                    "KAGARI_RENDERER must be auto, cpu or gl, not 'metal'"
  end

  def test_without_a_driver_opengl_says_why_it_cannot_start
    windows_lacks 'way to hide its graphics driver'
    output = output_of('draw', 'KAGARI_RENDERER' => 'gl', 'DISPLAY' => nil, 'WAYLAND_DISPLAY' => nil,
                               '__EGL_VENDOR_LIBRARY_FILENAMES' => File::NULL)

    assert_match(/OpenGL cannot start: no driver gives version 3.3 or ES 3.0.*DXRubyError/, output)
  end

  def test_a_child_forked_after_opengl_has_started_is_told_so
    windows_lacks 'fork'
    output = output_of('draw; Process.wait(fork { draw }); p draw', 'KAGARI_RENDERER' => 'gl')

    assert_includes output, 'OpenGL does not survive a fork'
    assert_includes output, C_RED.inspect
  end

  def test_an_image_longer_than_the_driver_takes_is_drawn_on_the_cpu
    code = 'p RenderTarget.new(1, 1).draw(-32_766, 0, RenderTarget.new(32_767, 1, C_RED)).to_image[0, 0]'

    assert_equal "#{C_RED}\n", output_of(code, 'KAGARI_RENDERER' => 'gl')
  end

  # What OpenGL ES 3.0 refuses, WebGL 2 does too.
  def test_the_gpu_device_keeps_to_opengl_es
    windows_lacks 'Mesa'
    env = { 'MESA_GL_VERSION_OVERRIDE' => '2.1', 'MESA_GLES_VERSION_OVERRIDE' => '3.0' }
    assert_match(/OpenGL ES 3.0/, output_of('print Kagari.const_get(:Internal)::Renderers.gl_driver', env))

    %w[pipeline ready_made].each do |name|
      output, status = run_ruby(File.join(__dir__, "#{name}_test.rb"), env:)
      assert status.success?, output
    end
  end

  private

  def output_of(code, env) = run_ruby('-rdxruby', '-e', DRAW + code, env:).first
end
