# frozen_string_literal: true

require_relative '../support/puppet'

# Typing and the clipboard in a real window.
class TypingTest < Minitest::Test
  include PuppetHelper

  FIELD = <<~RUBY
    require 'kagari'
    FIELD = Kagari::TextField.new(width: 190, size: 16, focused: true)
    Window.after_call[:field] = -> { FIELD.update.draw }
  RUBY

  def test_typing_repeats_and_pastes_and_replays_to_the_same_pixels
    with_window(FIELD, '--record-input', 'play.txt', '--screenshot', 'live.png') do
      desktop.xdotool('type', 'xxx')
      assert_becomes 'xxx', 'FIELD.text'
      desktop.xdotool('keydown', 'BackSpace')
      assert_becomes '', 'FIELD.text'
      desktop.xdotool('keyup', 'BackSpace', 'type', 'A "b" ')
      with_copied(%(#篝\n9 close)) do
        desktop.xdotool('key', 'ctrl+v', 'shift+Left')
        assert_becomes ['A "b" #篝 9 close', 'e'], '[FIELD.text, FIELD.text[FIELD.selection]]'
      end
      desktop.xdotool('key', 'Escape')
      assert_predicate ending_of(@game), :success?
    end
    assert_replays_alike
  end

  def test_another_program_can_paste_what_was_cut
    with_window(FIELD) do
      desktop.xdotool('type', 'cut me')
      assert_becomes 'cut me', 'FIELD.text'
      desktop.xdotool('key', 'ctrl+a', 'ctrl+x')
      assert_becomes '', 'FIELD.text'
      assert_eventually('cut me') { pasted }
    end
  end

  def test_a_replay_or_a_headless_run_leaves_the_real_clipboard_alone
    write('input.txt', '1 end')
    game("require 'kagari'\nWindow.loop { p Kagari::Clipboard.text; Kagari::Clipboard.text = 'mine' }")
    with_copied('private') do
      [%w[--input input.txt], %w[--headless --frames 1]].each do |flags|
        assert_equal %(""\n), kagari('run', 'game.rb', *flags, env: desktop.environment).out
      end
      assert_equal 'private', pasted
    end
  end

  def test_a_game_with_no_field_records_no_typing
    with_window('', '--record-input', 'play.txt') do
      desktop.xdotool('keydown', 'a', 'sleep', 1, 'keyup', 'a', 'key', 'Escape')
      assert_predicate ending_of(@game), :success?
    end
    assert_equal "# kagari input 1\n", read('play.txt').lines.first
  end

  def test_ime_gives_plain_text_while_it_is_not_enabled
    with_window("TYPED = +''; Window.after_call[:ime] = -> { TYPED << Input::IME.get_string }") do
      ask 'nil'
      desktop.xdotool('type', 'Hi!')
      assert_becomes 'Hi!', 'TYPED'
    end
  end

  private

  def pasted = desktop.pasted

  def with_copied(text)
    desktop.with_copied(text) do
      assert_eventually(text) { pasted }
      yield
    end
  end
end
