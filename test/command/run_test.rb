# frozen_string_literal: true

require_relative '../support/command'

class RunTest < Minitest::Test
  include CommandHelper

  COUNTER = 'n = 0; Window.loop { n += 1; Window.draw_box_fill(0, 0, 9, 9, [n, 0, 0]) }'
  MISTAKES = {
    'run' => /name the game/,
    'run lost.rb' => /lost\.rb: there is no such file/,
    'run .' => /a folder/,
    'run game.rb extra' => /"extra"/,
    'run game.rb --frames 0' => /--frames .*"0"/,
    'run game.rb --frames' => /missing argument: --frames/,
    'run game.rb --seed 1.5' => /--seed .*"1\.5"/,
    'run game.rb --fast' => /invalid option: --fast/,
    'run game.rb --renderer vulkan' => /"vulkan"/,
    'run game.rb --record a.mp4' => /a\.mp4/,
    'run game.rb --screenshot no/a.png' => /there is no folder/,
    'run game.rb --input lost.txt' => /lost\.txt/,
    'run game.rb -r lost' => /cannot load lost/,
    'rum' => /did you mean "run"/,
    'game.rb' => /kagari run game\.rb/,
    'doctor now' => /"now"/
  }.freeze

  def test_the_game_is_the_main_script_with_its_own_flags_data_and_arguments
    write('game.rb', <<~RUBY.chomp.encode('Windows-31J'))
      #!ruby -Ks
      p [$0 == __FILE__, '表示'.encoding.name, DATA.read, ARGV, defined?(Window)]
      __END__
      hi
    RUBY
    assert_equal %([true, "Windows-31J", "hi", ["--frames", "a b"], nil]\n), play('--', '--frames', 'a b')
  end

  def test_the_encoding_of_the_first_line_holds_for_the_scripts_that_the_game_requires
    write('game.rb', "#!/usr/bin/env ruby -Ks\r\nrequire_relative 'part'")
    write('part.rb', "print '表'.encoding".encode('Windows-31J'))

    assert_equal 'Windows-31J', play
  end

  def test_libraries_load_in_order_by_name_or_by_file
    write('first.rb', 'print 1')
    write('game.rb', 'print Window.width')
    assert_equal '1640', play('-r', 'first.rb', '-rdxruby')
  end

  def test_frames_stops_the_game_and_the_screenshot_is_the_last_one
    game("at_exit { print 'bye' }\n#{COUNTER}")
    assert_equal 'bye', play('--frames', '7', '--screenshot', '絵 1.png')
    assert_equal [255, 7, 0, 0], Image.load(path('絵 1.png'))[0, 0]
  end

  def test_frames_stops_a_game_that_rescues_everything_or_loops_in_a_thread
    game("loop { begin; #{COUNTER}; rescue Exception; end }")
    play('--frames', '3', '--screenshot', 'rescued.png')
    game("Thread.new { #{COUNTER} }.join")
    play('--frames', '3', '--screenshot', 'thread.png')
    assert_equal([3, 3], %w[rescued thread].map { Image.load(path("#{_1}.png"))[0, 0][1] })
  end

  def test_outputs_land_where_they_were_named_though_the_game_changes_folder_and_raises
    game("Dir.mkdir('inner'); Dir.chdir('inner'); n = 0; Window.loop { raise 'boom' if (n += 1) == 3 }")
    result = kagari(*%w[run game.rb --headless --screenshot a.png --record a.gif --record-input a.txt])
    assert_equal 1, result.status
    assert_match(/\Agame\.rb:2:.*boom/, result.err)
    assert_equal %w[a.gif a.png a.txt game.rb inner], Dir.children(@folder).sort
  end

  def test_the_seed_is_rubys_own
    game('p rand(1_000_000)')
    assert_equal "#{Random.new(42).rand(1_000_000)}\n", play('--seed', '42')
  end

  def test_a_recording_is_a_looping_gif_of_the_window
    game("Window.resize(40, 30)\n#{COUNTER}")
    play('--frames', '10', '--record', 'play.GIF')
    assert_equal ['GIF89a', 40, 30], read('play.GIF').unpack('a6vv')
    assert_includes read('play.GIF'), 'NETSCAPE2.0'
  end

  def test_the_renderer_is_handed_to_the_engine
    game("print ENV['KAGARI_RENDERER']")
    assert_equal 'gl', play('--renderer', 'GL')
  end

  def test_with_no_display_the_error_says_how_to_run_without_one
    windows_lacks 'session without a display'
    game(COUNTER)
    assert_match(/no display.*--headless/, kagari('run', 'game.rb').err)
    assert_equal 0, kagari('run', 'game.rb', '--frames', '1', env: { 'KAGARI_HEADLESS' => '1' }).status
  end

  def test_ctrl_c_saves_the_outputs_and_ends_even_a_game_that_rescues_it
    game(<<~RUBY)
      $stdout.sync = true
      Thread.new { Process.kill(:INT, $$) while $stdin.gets }
      loop { begin; Window.update; puts :ready; sleep; rescue Interrupt; end }
    RUBY
    start_game('--headless', '--screenshot', 'last.png') do |input, output, waiter|
      2.times do
        assert_equal "ready\n", output.gets
        WINDOWS ? input.puts : Process.kill(:INT, waiter.pid) # There, only a console can send it.
      end
      assert_equal 130, waiter.value.exitstatus
    end
    assert_path_exists path('last.png')
  end

  def test_a_forked_child_leaves_the_outputs_to_its_parent
    windows_lacks 'fork'
    game(<<~RUBY)
      Window.update
      Process.wait(fork { 5.times { Window.update } })
      print Dir['*.gif'].size
      #{COUNTER}
    RUBY
    assert_equal '0', play('--frames', '3', '--record', 'play.gif')
    assert_equal ';', read('play.gif')[-1]
  end

  def test_a_game_that_shows_nothing_gets_a_warning_and_no_picture
    game('')
    assert_match(/a\.png was not written/, kagari(*%w[run game.rb --headless --screenshot a.png]).err)
    refute_path_exists path('a.png')
  end

  def test_each_mistake_gets_one_line_that_names_it
    game(COUNTER)
    MISTAKES.each { |words, message| assert_refused message, kagari(*words.split) }
  end

  def test_help_and_version
    assert_match(/^  doctor /, kagari.out)
    assert_match(/--record-input FILE/, kagari('help', 'run').out)
    assert_equal "kagari #{Kagari::VERSION}\n", kagari('--version').out
  end
end
