# frozen_string_literal: true

require_relative '../support/command'

# The gem's installer, up to the point where it starts compiling. .ci/install tries the whole of it.
class MissingLibraryTest < Minitest::Test
  include CommandHelper

  def setup = Internal::Extensions.prebuilt? && skip('a prebuilt gem has no installer')

  def test_a_missing_library_stops_the_install_with_the_line_for_each_system
    write('pkg-config', "#!/bin/sh\ncase $2 in SDL2_image | libhwy*) exit 1 ;; esac\n")
    File.chmod(0o755, path('pkg-config'))
    output, status = configure('PATH' => "#{@folder}:#{ENV.fetch('PATH')}", 'MINGW_PACKAGE_PREFIX' => nil)
    refute_predicate status, :success?
    assert_includes output, <<~TEXT
      Kagari cannot be built without: SDL2_image, Highway>=1.0.
      Run the line for your system, then install Kagari again.

        Debian, Ubuntu: sudo apt install libsdl2-image-dev libhwy-dev
        Fedora:         sudo dnf install SDL2_image-devel highway-devel
        macOS:          brew install sdl2_image highway
        MSYS2:          pacman -S mingw-w64-ucrt-x86_64-SDL2_image mingw-w64-ucrt-x86_64-highway
    TEXT
    refute_path_exists path('Makefile')
  end

  def test_with_everything_at_hand_it_writes_a_makefile
    output, status = configure
    assert_predicate status, :success?, output
    assert_includes read('Makefile'), '--target kagari_native'
  end

  def test_the_gem_declares_its_msys2_packages_and_names_the_fonts
    spec = Gem::Specification.load(File.join(ROOT, 'kagari.gemspec'))
    assert_empty %w[SDL2 highway giflib] - spec.metadata['msys2_mingw_dependencies'].split
    assert_match(/apt install fonts-ipafont-gothic .*timgm6mb-soundfont/, spec.post_install_message)
  end

  private

  def configure(env = {}) = run_ruby(File.join(ROOT, 'ext/kagari/extconf.rb'), env:, chdir: @folder)
end
