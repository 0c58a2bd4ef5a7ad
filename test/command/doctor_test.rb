# frozen_string_literal: true

require_relative '../support/command'

class DoctorTest < Minitest::Test
  include CommandHelper

  def test_it_reports_what_works_and_what_does_not
    result = kagari('doctor', env: { 'SDL_AUDIODRIVER' => 'dummy' })
    assert_equal 0, result.status, result.err
    assert_match(/^ok +SIMD +#{Internal::Platform.simd_target}/, result.out)
    assert_match(/^ok +Japanese font +\S/, result.out)
    assert_match(WINDOWS ? /^ok +display/ : /^missing +display .*DISPLAY is not set/, result.out)
  end

  def test_it_says_which_renderer_a_game_gets_and_why
    windows_lacks 'Mesa'
    { { 'GALLIUM_DRIVER' => 'llvmpipe' } => 'CPU, since llvmpipe.* is a software driver',
      { 'GALLIUM_DRIVER' => 'llvmpipe', 'force_gl_renderer' => 'Card' } => 'GPU, since Card.* is hardware',
      { 'KAGARI_RENDERER' => 'cpu' } => 'CPU, since KAGARI_RENDERER is cpu' }.each do |env, verdict|
      assert_match(/^ok +renderer +#{verdict}/, kagari('doctor', env:).out)
    end
  end

  def test_what_is_missing_comes_with_the_command_that_installs_it
    windows_lacks 'Fontconfig'
    skip 'a prebuilt gem has fonts of its own' if Internal::Extensions.prebuilt?
    write('fonts.conf', '<fontconfig></fontconfig>')
    report = kagari('doctor', env: { 'FONTCONFIG_FILE' => path('fonts.conf'), 'PATH' => @folder }).out
    assert_match(/^missing +Japanese font.*\n.*sudo apt install fonts-ipafont-gothic/, report)
    assert_match(/^missing +file dialogs.*\n.*sudo apt install zenity\n.*sudo dnf install zenity/, report)
  end

  def test_an_engine_that_is_not_built_is_told_to_be
    skip 'a prebuilt gem is never built' if Internal::Extensions.prebuilt?
    assert_refused(%r{not built.*bin/setup}, kagari('doctor', env: { 'KAGARI_BUILD_DIR' => @folder }))
  end
end
