# frozen_string_literal: true

require_relative '../support/command'

# No output takes the place of a file that matters more.
class OutputFilesTest < Minitest::Test
  include CommandHelper

  INPUT = "seed 7\n1 down K_LEFT\n90 end\n"

  def setup
    game('Window.loop {}')
    write('bug.txt', INPUT)
  end

  def contents = Dir.children(@folder).to_h { [_1, read(_1)] }

  def assert_kept(pattern, *arguments)
    before = contents
    assert_refused pattern, kagari(*arguments, '--headless', '--frames', '2')
    assert_equal before, contents
  end

  def test_the_games_script_under_any_name
    File.public_send(WINDOWS ? :link : :symlink, path('game.rb'), path('soft.gif'))
    File.link(path('game.rb'), path('hard.png'))
    { 'game.rb' => '--screenshot', 'GAME.RB' => '--record-input', '.\\game.rb.' => '--screenshot',
      'soft.gif' => '--record', 'Soft.gif' => '--record', 'hard.png' => '--screenshot' }.each do |name, flag|
      assert_kept(/it is the game's script/, 'run', 'game.rb', flag, name)
    end
  end

  def test_its_other_scripts
    write('player.rb', '')
    assert_kept(/it is a Ruby script/, 'run', 'game.rb', '--record-input', 'player.rb')
  end

  def test_the_input_being_replayed
    assert_kept(/being replayed/, 'run', 'game.rb', '--record-input', './bug.txt', '--input', 'BUG.txt')
  end

  def test_the_effect_being_previewed
    Kagari::Effect.new.save(path('fire.json'))
    assert_kept(/it is the effect/, 'preview', 'fire.json', '--screenshot', 'fire.json')
  end

  def test_another_output
    assert_kept(/the file for --record\b/, 'run', 'game.rb', '--record', 'a.gif', '--screenshot', 'A.gif')
  end

  def test_a_read_only_file
    write('a.gif', 'earlier')
    File.chmod(0o444, path('a.gif'))
    %w[--screenshot --record --record-input].each { assert_kept(/read-only/, 'run', 'game.rb', _1, 'a.gif') }
    [Image.new(1, 1), Kagari::Effect.new, SoundEffect.new(1) { [440, 1] }].each do |thing|
      error = assert_raises(DXRubyError) { thing.save(path('a.gif')) }
      assert_match(/a\.gif: it is read-only/, error.message)
    end
    assert_equal 'earlier', read('a.gif')
  end

  def test_a_run_that_shows_no_frame
    %w[a.png a.gif].each { write(_1, 'earlier') }
    ['def (', "Window.loop { Image.load('none.png') }", 'exit'].each do |source|
      game(source)
      before = contents
      kagari('run', 'game.rb', '--headless', *%w[--record-input bug.txt --screenshot a.png --record a.gif])

      assert_equal before, contents
    end
  end
end
