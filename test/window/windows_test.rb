# frozen_string_literal: true

require_relative '../support/puppet'
require 'kagari/internal/error_dialog'

# What only Windows has.
class WindowsTest < Minitest::Test
  include PuppetHelper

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
    assert_eventually('ゲーム.rbw') do
      desktop.xdotool('getwindowname', desktop.xdotool('getwindowfocus', '-f').to_i)
    end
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

  private

  def only_on_windows = WINDOWS || skip('needs Windows')

  def start_with_rubyw(script)
    rubyw = RbConfig.ruby.sub(/ruby(?=\.exe\z)/, 'rubyw')
    Process.detach(spawn(NO_DISPLAY, rubyw, "-I#{ROOT}/lib", script, chdir: @folder))
  end
end
