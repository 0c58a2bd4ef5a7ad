# frozen_string_literal: true

require_relative '../../support/command'
require_relative '../../support/desktop'
require 'securerandom'

# What a real pack has to do on a machine with no Ruby. bin/test-packs runs these; each system's class says
# how a program is started there.
module RealPackChecks
  include CommandHelper
  include DesktopHelper

  NAME = '星の ゲーム'
  MIDI = ['MThd', 6, 0, 1, 96, 'MTrk', 12, '00903c6460803c0000ff2f00'].pack('a4Nn3a4NH*')

  def setup
    @place = make_place
    @mark = SecureRandom.hex(4)
  end

  def teardown
    puts(Dir["#{home}/*.log"].map { File.read(_1) }) unless passed?
    FileUtils.rm_rf([@place, home])
  end

  def test_a_window_opens_a_key_is_seen_and_the_save_outlives_the_version
    source = <<~RUBY
      Window.caption = 'Probe'
      Window.loop { break if Input.key_push?(K_Z) }
      File.write('記録.txt', 'Z', mode: 'a')
      Image.new(3, 1).save('last.png')
    RUBY
    play(install(probe(source))) { |game| press('z', on: 'Probe') { !game.alive? } }

    assert_equal 'Z3', play(install(probe("print File.read('記録.txt'), Image.load('last.png').width")))
  end

  def test_libraries_gems_fonts_and_midi_need_nothing_of_the_machine
    game = probe(<<~RUBY)
      require 'yaml'
      require 'csv'
      require 'rake/ext/string'
      require_relative '敵'
      Sound.new('音.mid').play
      print YAML.load('- 1'), CSV.parse('2'), [3].to_set.size, 'a.b'.ext('c')
      print '火'.encode('CP932').bytes, ENEMY
      print Font.new(24, 'ＭＳ 明朝').get_width('火'), Gem::Version.new('1.0') > Gem::Version.new('0.9'), DATA.read
      __END__
      !
    RUBY
    File.binwrite("#{game}/音.mid", MIDI)
    File.write("#{game}/敵.rb", "ENEMY = File.exist?(File.join(__dir__, '音.mid'))")

    assert_equal %([1][["2"]]1a.c[137, 206]true24true!), play(install(game)).chomp
  end

  def test_an_error_is_shown_and_logged
    { "raise '敵がいない'" => /main.rb:2:.*敵がいない/, 'def' => /main.rb:2:.*syntax error/ }.each do |source, message|
      play(install(probe(source)), status: 1) { |game| press('Return', on: NAME) { !game.alive? } }

      assert_match message, File.read("#{home}/error.log", encoding: 'UTF-8')
    end
  end

  def test_the_showcase_is_small_and_replays_with_this_machine_s_pixels
    FileUtils.cp_r("#{TestHelper::ROOT}/examples/showcase", game = path(NAME))
    install(game)

    assert_operator File.size(zip), :<=, 15_000_000
    # Machines differ in their fonts, so the game brings this one's.
    FileUtils.cp(IO.popen(['fc-match', '-f', '%{file}', 'IPAPGothic'], &:read), "#{game}/font.ttf")
    File.write("#{game}/assets.rb", "Font.install('font.ttf')\n", mode: 'a')
    FileUtils.cp("#{TestHelper::ROOT}/test/showcase/playthrough.txt", input = "#{@place}/input.txt")
    flags = %w[--headless --frames 900]
    here = kagari('run', 'main.rb', *flags, '--input', input, '--screenshot', path('here.png'), chdir: game)

    assert_equal 0, here.status, here.err
    picture = "#{@place}/利用者/there.png"
    play(install(game), '--kagari', *flags, '--input', inside(input), '--screenshot', inside(picture))

    assert_equal 0,
                 TestHelper::Internal::Images.difference(Image.load(path('here.png')), Image.load(picture),
                                                         0).first
  end

  private

  def home = "#{saves}/kagari/#{NAME}-#{@mark}"
  def zip = path("dist/#{NAME}-#{system_name}.zip")

  def probe(source = '')
    FileUtils.mkdir_p(path(NAME))
    write("#{NAME}/main.rb", "require 'dxruby'\n#{source}")
    path(NAME)
  end

  # Packs it, and unzips it into a new, read-only folder. Returns the program, without any .exe.
  def install(game)
    File.write("#{game}/.kagari-id", @mark)
    result = kagari('pack', game, "--#{system_name}", '--out', 'dist')

    assert_equal 0, result.status, result.err
    folder = Dir.mktmpdir('遊ぶ 所 [1]', @place)
    system('unzip', '-q', zip, chdir: folder, exception: true)
    FileUtils.chmod_R('a+rX,a-w', folder)
    "#{folder}/#{NAME}-#{system_name}/#{NAME}"
  end

  # Returns what it printed.
  def play(program, *arguments, status: 0)
    env = environment.merge('KAGARI_HEADLESS' => nil)
    Open3.popen3(env, *command(program), *arguments, chdir: '/') do |input, output, errors, game|
      input.close
      readers = [output, errors].map { |pipe| Thread.new(pipe.dup) { _1.read.force_encoding('UTF-8') } }
      yield game if block_given?

      assert_equal status, ending_of(game).exitstatus, -> { readers.last.join(2)&.value.to_s }
      readers.first.value
    ensure
      Process.kill(:KILL, game.pid) if game.alive?
    end
  end

  # Again and again once a window has that title, until the block is true.
  def press(key, on:)
    pressed = false
    assert_eventually(true) do
      windows = xdotool('search', '--onlyvisible', '--class', '.').split << xdotool('getwindowfocus', '-f')
      window = windows.find { xdotool('getwindowname', _1) == on }
      xdotool('windowfocus', window, 'sleep', '0.2', 'key', key) if window
      pressed ||= !window.nil?
      sleep 0.2
      yield
    end
    assert pressed, "no window was called #{on}"
  end

  def xdotool(*words) = IO.popen(environment, ['xdotool', *words], err: File::NULL, &:read).chomp
end
