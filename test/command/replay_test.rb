# frozen_string_literal: true

require_relative '../support/command'

class ReplayTest < Minitest::Test
  include CommandHelper

  REPORTER = <<~RUBY
    Window.loop { p [Input.keys, Input.pads(1), Input.mouse_x, Input.mouse_wheel_pos, Input.pad_num] }
  RUBY
  INPUT = <<~TEXT
    # kagari input 1
    1 mouse 10 20
    2 down K_SPACE
    2 down P_BUTTON3 1
    3 up K_SPACE
    3 wheel -120
    3 close
  TEXT

  def test_an_event_is_seen_by_the_code_of_its_own_frame
    game(REPORTER)
    write('input.txt', INPUT)
    assert_equal "[[], [], 10, 0, 0]\n[[57], [7], 10, 0, 1]\n[[], [7], 10, -120, 1]\n",
                 play('--input', 'input.txt')
  end

  def test_every_button_constant_is_a_name_in_input_files
    names = DXRuby.constants.grep(/\A[KMP]_/)
    write('input.txt', names.zip(1..).map { |name, i| "#{i} down #{name}\n#{i + 1} up #{name}\n" }.join)
    queries = { 'K' => :key_down?, 'M' => :mouse_down?, 'P' => :pad_down? }
    asks = names.map do |name|
      "Input.update; puts '#{name}' unless Input.#{queries[name[0]]}(#{name}); Window.update"
    end
    game(asks.join("\n"))
    assert_operator names.size, :>, 190
    assert_empty play('--input', 'input.txt')
  end

  def test_a_bad_line_stops_the_run_before_the_game_starts
    game('puts :started')
    write('input.txt', "#{INPUT}4 down K_SPAEC\n")
    result = kagari('run', 'game.rb', '--headless', '--input', 'input.txt')
    assert_refused(/input\.txt:8: .*"K_SPAEC"/, result)
    assert_empty result.out
  end

  def test_an_empty_file_plays_with_a_warning
    game(REPORTER)
    write('input.txt', '')
    result = kagari(*%w[run game.rb --headless --frames 1 --input input.txt])
    assert_equal 0, result.status
    assert_match(/input\.txt is empty/, result.err)
  end

  def test_a_recording_keeps_its_seed_and_pads_and_repeats_a_crash
    game(<<~RUBY)
      Window.loop do
        Window.draw_box_fill(rand(600), rand(400), Input.mouse_x, Window.running_time, C_RED)
        raise "hit \#{rand}" if Input.pad_lstick(1) == [1.0, 0.5]
      end
    RUBY
    write('input.txt', "2 mouse 50 60\n9 axis left_x 1000 1\n")
    live = kagari(*%w[run game.rb --headless --input input.txt --record-input play.txt --screenshot live.png])
    again = kagari(*%w[run game.rb --headless --input play.txt --screenshot again.png])
    assert_match(/hit 0\./, live.err)
    assert_equal [live, read('live.png')], [again, read('again.png')]
  end

  def test_a_replay_stops_where_its_recording_did_unless_flags_say_otherwise
    game('Window.loop { p rand(1000) }')
    recorded = play('--frames', '4', '--record-input', 'play.txt')
    assert_equal recorded, play('--input', 'play.txt')
    assert_equal play(*%w[--frames 6 --seed 1]), play(*%w[--input play.txt --frames 6 --seed 1])
  end

  def test_several_samples_in_one_frame_replay_apart
    game('Window.loop { break }; p Input.keys; Window.loop { p Input.keys; break }')
    write('input.txt', "1 down K_A\n1 sample 2\n1 up K_A\n")
    assert_equal "[30]\n[]\n", play('--input', 'input.txt', '--record-input', 'play.txt')
    assert_equal "[30]\n[]\n", play('--input', 'play.txt')
  end
end
