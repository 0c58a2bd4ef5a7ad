# frozen_string_literal: true

require_relative '../support/puppet'
require_relative '../support/wine' if TestHelper::WINDOWS
require 'kagari/internal/error_dialog'

# What only Windows has.
class WindowsTest < Minitest::Test
  include PuppetHelper

  # Starts a command in a console of its own, presses Ctrl-C there, and prints the command's status.
  CONSOLE = <<~RUBY
    require 'fiddle'
    def system_call(name, *numbers)
      Fiddle::Function.new(Fiddle.dlopen('kernel32')[name], numbers.map { Fiddle::TYPE_INT }, 0).call(*numbers)
    end
    report = $stdout.dup
    %w[FreeConsole AllocConsole].each { system_call(_1) }
    system_call('SetConsoleCtrlHandler', 0, 0)
    trap('INT') { nil }
    command = Process.detach(spawn(*ARGV, %i[out err] => File::NULL))
    sleep 0.05 while command.alive? && !File.exist?('ready')
    system_call('GenerateConsoleCtrlEvent', 0, 0)
    command.join(60) or Process.kill(:KILL, command.pid)
    report.print command.value.exitstatus
  RUBY

  def test_the_text_of_an_error_is_short_and_valid_in_any_encoding
    messages = ['篝火'.encode('Windows-31J'), '篝火'.b, "篝火\xFF\0#{"#{'x' * 999}\n" * 99}"]
    messages.each do |message|
      error = RuntimeError.new(message).tap { _1.set_backtrace(['遊び.rb:1'.encode('Windows-31J')]) }
      text = Internal::ErrorDialog.text_of(error)

      assert_includes text, '遊び.rb:1: 篝火'
      assert_operator text.size, :<, 7000
    end
  end

  def test_rubyw_shows_an_error_in_a_box
    only_on_windows
    write('ゲーム.rbw', "require 'dxruby'\nraise '壊れた'")
    game = start_with_rubyw('ゲーム.rbw')
    assert_eventually('ゲーム.rbw') { title }
    desktop.xdotool('key', 'Return')

    assert_equal 1, ending_of(game).exitstatus
  end

  def test_rubyw_shows_nothing_when_the_game_exits
    only_on_windows
    game('exit 3')

    assert_equal 3, ending_of(start_with_rubyw('game.rb')).exitstatus
  end

  def test_killing_the_command_ends_the_game
    with_window do
      Process.kill(:KILL, @game.pid)

      assert_nil @output.gets
    end
  end

  def test_the_real_win32ole_and_fiddle_are_reachable
    only_on_windows
    game(<<~RUBY)
      require 'win32ole'
      require 'fiddle'
      names = WIN32OLE.new('Scripting.Dictionary').tap { _1.Add('a', 1) }
      p names.Count, Fiddle::Function.new(Fiddle.dlopen('kernel32')['GetCurrentProcessId'], [], Fiddle::TYPE_INT).call == $$
    RUBY

    assert_equal "1\ntrue\n", play
  end

  def test_ctrl_c_in_a_console_reaches_the_game_behind_the_command
    only_on_windows
    desktop # The console is a window, which would take the keyboard from another test.
    game("Window.loop { File.write('ready', '') }")
    write('console.rb', CONSOLE)
    output, = run_ruby('console.rb', *command_line(*%w[run game.rb --headless --screenshot last.png]),
                       chdir: @folder)

    assert_equal '3', output, "Ruby's status after Ctrl-C"
    assert_path_exists path('last.png')
  end

  def test_a_scaled_display_shows_the_same_picture_larger
    only_on_windows
    skip 'only Wine lets a test scale the display' unless Wine.running?
    desktop
    Wine.with_setting('Control Panel\Desktop', 'LogPixels', 144) do
      with_window do
        assert_equal '300x150', size
        left, top = ask('[Window.x, Window.y]').map { _1 * 3 / 2 }
        assert_eventually([255, 0, 0]) { desktop.color_at(left + 72, top + 72) }
        assert_equal [0, 0, 255], desktop.color_at(left + 77, top + 77)
        desktop.xdotool('mousemove', '--window', @window, 150, 30)
        assert_becomes [100, 20, 200], '[Input.mouse_x, Input.mouse_y, Window.width]'
      end
    end
  end

  def test_a_game_goes_on_after_a_drag_with_no_click_and_no_hurry
    only_on_windows
    with_title_bar('TIMES = []; Window.after_call[:clock] = -> { TIMES << Window.running_time }') do
      left, top = corner
      desktop.xdotool('mousemove', left + 60, top - 8, 'sleep', 0.2, 'mousedown', 1)
      assert_eventually(true) do
        desktop.xdotool('sleep', 0.3, 'mousemove_relative', 2, 2)
        desktop.corner(@window).last > top
      end
      desktop.xdotool('sleep', 0.5, 'mouseup', 1)
      assert_eventually(true) { corner == desktop.corner(@window) }
      desktop.xdotool('sleep', 0.5, 'key', 'a')
      assert_becomes [K_A], 'pushed'

      assert_operator ask('TIMES.each_cons(13).map { _1.last - _1.first }.min'), :>, 100
    end
  end

  def test_a_file_dialog_is_windows_own
    only_on_windows
    desktop
    game("p Window.save_filename([['絵', '*.png']], '保存'), Window.open_filename([], '開く')")
    start_game do |_input, output, _game|
      assert_eventually('保存') { title }
      desktop.xdotool('sleep', 0.5, 'type', 'a.png', 'key', 'Return')
      assert_eventually('開く') { title }
      desktop.xdotool('sleep', 0.5, 'key', 'Escape')

      assert_match(/\\a\.png"\nnil\n\z/, output.read)
    end
  end

  private

  # Wine leaves dragging to X11's window manager, unless it is told to do as Windows does.
  def with_title_bar(settings, &block)
    return with_window(settings, &block) unless desktop && Wine.running?

    Wine.with_setting('Software\Wine\X11 Driver', 'Managed', 'N') { with_window(settings, &block) }
  end

  def title = desktop.xdotool('getwindowname', desktop.xdotool('getwindowfocus', '-f').to_i)
  def only_on_windows = WINDOWS || skip('needs Windows')

  def start_with_rubyw(script)
    rubyw = RbConfig.ruby.sub(/ruby(?=\.exe\z)/, 'rubyw')
    Process.detach(spawn(NO_DISPLAY, rubyw, "-I#{ROOT}/lib", script, chdir: @folder))
  end
end
