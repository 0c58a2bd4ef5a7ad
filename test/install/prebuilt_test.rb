# frozen_string_literal: true

require_relative '../support/command'
require 'kagari/internal/runtimes'

# What a prebuilt gem holds. bin/test-gem runs this.
class PrebuiltTest < Minitest::Test
  include CommandHelper

  def setup = Internal::Extensions.prebuilt? || skip('needs a prebuilt gem')

  def test_japanese_needs_no_font_of_the_machine
    write('fonts.conf', '<fontconfig></fontconfig>')
    game(<<~RUBY)
      ['Ume P Gothic', 'Ume Gothic', 'Ume P Mincho', 'Ume Mincho', ''].each do |name|
        font = Font.new(32, name)
        image = Image.new(32, 32).draw_font(0, 0, '篝', font)
        puts "\#{font.name} \#{(0...1024).count { image[*_1.divmod(32)][0] > 127 } > 100}"
      end
    RUBY
    *shipped, default = play(env: { 'FONTCONFIG_FILE' => path('fonts.conf') }).lines(chomp: true)

    assert_equal %w[梅Pゴシック 梅ゴシック 梅P明朝 梅明朝].map { "#{_1} true" }, shipped
    assert_match(/ true\z/, default)
  end

  def test_an_error_inside_a_fiber_is_raised
    game('Fiber.new { Image.new(-1, 1) rescue puts $!.class }.resume')

    assert_equal "DXRuby::DXRubyError\n", play
  end

  def test_the_sound_font_loads
    shipped = File.join(Internal::Extensions::ASSETS, 'sound-font.sf2')

    assert_includes kagari('doctor', env: { 'KAGARI_SOUND_FONT' => shipped }).out,
                    "ok       MIDI sound font   #{shipped}"
  end

  def test_each_library_has_its_version_and_its_notice
    licenses = Internal::Runtimes.find(WINDOWS ? 'x64-mingw-ucrt' : 'x86_64-linux-gnu').licenses
    names = File.read("#{licenses}/versions.txt").scan(/^(\S+) {2,}\d\S*$/).flatten

    assert_empty %w[libsdl2 freetype fluidsynth ruby3.3] - names
    names.each { assert_match(/copyright/i, File.binread("#{licenses}/#{_1}.txt"), _1) }
  end

  def test_what_is_under_the_lgpl_can_be_replaced
    files = Dir.children(Internal::Extensions::PREBUILT)

    %w[fluidsynth sndfile mpg123].each { |name| assert_equal 1, files.grep(/#{name}/).size, name }
  end
end
