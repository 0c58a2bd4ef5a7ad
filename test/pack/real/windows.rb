# frozen_string_literal: true

require_relative 'checks'
require_relative '../../../release/lib/platform'
require_relative '../../../release/lib/wine'

# An English Windows, whose code page has no Japanese.
class WineTest < Minitest::Test
  include RealPackChecks

  PLATFORM = Release::Platform.new('x64-mingw-ucrt')
  WINE = Release::Wine.new(PLATFORM, 'english')

  def self.run(...) = WINE.session { super }

  def system_name = 'windows'
  def environment = WINE.environment
  def inside(path) = Release::Wine.path(path)
  def saves = Dir["#{Release::Wine::PREFIX}/drive_c/users/*/AppData/Roaming"].first
  def make_place = Dir.mktmpdir('play').tap { FileUtils.mkdir("#{_1}/利用者") }

  # Windows has this library, and Ruby refuses Wine's.
  def command(program)
    FileUtils.cp("#{PLATFORM.prefix}/ruby/bin/ucrtbase.dll", File.dirname(program))
    ['wine', "#{program}.exe"]
  end

  def test_the_program_has_no_console
    program = File.binread("#{install(probe)}.exe")

    assert_equal 2, program.unpack1('v', offset: program.unpack1('V', offset: 60) + 92), 'the subsystem'
  end

  def test_windows_finds_the_game_s_icon
    game = probe(<<~RUBY)
      require 'fiddle/import'
      system = Module.new { extend Fiddle::Importer }
      system.dlload 'user32', 'shell32', 'gdi32'
      ['void* ExtractIconA(void*, char*, int)', 'int GetIconInfo(void*, void*)',
       'int GetBitmapBits(void*, int, void*)'].each { system.extern _1 }
      system.GetIconInfo(system.ExtractIconA(nil, ARGV[0], 0), info = "\\0" * 32)
      system.GetBitmapBits(info.unpack1('x24Q'), 4, pixel = "\\0" * 4)
      print pixel.bytes.reverse
    RUBY
    Image.new(64, 64, [10, 200, 30]).save("#{game}/icon.png")
    program = install(game)

    assert_equal '[255, 10, 200, 30]', play(program, inside("#{program}.exe"))
  end

  def test_started_alone_as_from_inside_its_zip_it_says_so
    program = install(probe)
    FileUtils.cp("#{program}.exe", @place)

    play("#{@place}/#{NAME}", status: 1) { |game| press('Return', on: "#{NAME}.exe") { !game.alive? } }
  end
end
