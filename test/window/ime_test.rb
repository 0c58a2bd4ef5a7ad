# frozen_string_literal: true

require_relative '../support/command'

class ImeTest < Minitest::Test
  include CommandHelper

  def teardown = Internal::Platform.reset_input

  def test_it_is_off_until_it_is_enabled
    refute_predicate Input::IME, :enabled?
    Input::IME.get_string
    refute_predicate Input::IME, :enabled?
    Input::IME.enable = true
    assert_predicate Input::IME, :enabled?
    Input::IME.enable = false
    refute_predicate Input::IME, :enabled?
  end

  def test_text_lasts_one_frame_and_has_no_control_characters
    frames = replayed(%(1 type "篝\\t"\n1 type "火\\n"), 2) { Input::IME.get_string }

    assert_equal ['篝火', ''], frames
    assert_equal [Encoding::UTF_8], frames.map(&:encoding).uniq
  end

  def test_keys_repeat_but_are_released_once
    frames = replayed("1 down K_BACK\n2 repeat K_BACK\n2 repeat K_BACK\n3 up K_BACK", 3) do
      [Input::IME.push_keys, Input::IME.release_keys]
    end

    assert_equal [[[K_BACK], []], [[K_BACK, K_BACK], []], [[], [K_BACK]]], frames
  end

  def test_a_composition_is_described_and_keeps_its_keys
    Input::IME.enable = true
    frames = replayed(%(1 compose "きょうは"\n2 down K_SPACE\n2 compose "今日は" 0 2\n3 type "今日は"), 3) do
      [Input::IME.compositing?, Input::IME.push_keys, *Input::IME.get_comp_info.to_a.first(5)]
    end

    assert_equal [[true, [], 'きょうは', [0, 0, 0, 0], 4, [], nil], [true, [], '今日は', [1, 1, 2], 0, [], nil],
                  [false, [], '', [], 0, [], nil]], frames
  end

  def test_a_program_that_requires_only_dxruby_has_it_and_nothing_else_new
    write('input.txt', %(2 type "#1 \\"篝\\""\n3 end))
    game(<<~RUBY)
      p defined?(Input::IME), Input.respond_to?(:rumble), defined?(Kagari::Clipboard)
      Input::IME.enable = true
      Input::IME.set_font(Font.default)
      Input::IME.set_cursor(10, 20)
      Window.loop { print Input::IME.get_string }
    RUBY

    assert_equal %("constant"\nfalse\nnil\n#1 "篝"), play('--input', 'input.txt')
  end

  private

  def replayed(lines, frames)
    write('input.txt', lines)
    Internal::Platform.replay(path('input.txt'))
    Array.new(frames) do
      Input.update
      yield.tap { Window.update }
    end
  end
end
