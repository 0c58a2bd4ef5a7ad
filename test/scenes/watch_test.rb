# frozen_string_literal: true

require_relative '../test_helper'
require 'timeout'

# Each test edits the files of a running game, and listens to what the game prints.
class WatchTest < Minitest::Test
  # `say` prints what differs from the last thing said. The probe tells when the error screen is up.
  PRELUDE = <<~RUBY
    require 'kagari'
    $stdout.sync = true
    Window.width, Window.height = 200, 150
    Window.bgcolor = C_BLUE
    def say(*words) = ($said == words || puts(($said = words).join(' ')))
    Window.after_call[:probe] = lambda do
      sleep 0.01
      say 'error screen' if Kagari.const_get(:Internal)::Platform.screenshot[1, 1][3].between?(30, 80)
    end
  RUBY

  def setup = @folder = File.realpath(Dir.mktmpdir)

  def teardown
    Process.kill(:KILL, @game.pid) if @game
    # On Windows that was the command. The game ends after it, and holds the folder until then.
    Timeout.timeout(60) { @game&.read }
    @game&.close
    FileUtils.remove_entry(@folder)
  end

  def path(name) = File.join(@folder, name)
  def edit(from, to, name = 'main.rb') = File.write(path(name), File.read(path(name)).sub(from, to))

  def launch(code)
    File.write(path('main.rb'), PRELUDE + code)
    @game = IO.popen([RbConfig.ruby, KAGARI, 'run', 'main.rb', '--watch'], chdir: @folder, err: %i[child out])
  end

  def assert_says(pattern)
    heard = []
    Timeout.timeout(20) { heard << @game.readline until heard.last&.match?(pattern) }
    pass
  rescue Timeout::Error, EOFError
    flunk "Expected #{pattern.inspect} after:\n#{heard.join}"
  end

  SCENE = <<~RUBY
    $launches = ($launches || 0) + 1
    SPEED = 1
    DOUBLE = SPEED * 2
    SEEN = []
    class Play < Kagari::Scene
      def setup
        SEEN << :setup
      end

      def update = say(word, DOUBLE, SEEN.size, $launches)

      private

      def word = 'old'
    end
    Play.run
  RUBY

  def test_a_map_follows_its_files_and_keeps_what_the_game_has_set
    Image.new(8, 8, C_RED).save(path('tiles.png'))
    File.write(path('level.tmx'), <<~XML)
      <map width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
        <layer name="Ground"><data encoding="csv">1,0</data></layer>
      </map>
    XML
    launch <<~RUBY
      class Play < Kagari::Scene
        def setup = (@map = add Kagari::TileMap.load('level.tmx')).layer('Ground').z = 3

        def update
          picture = RenderTarget.new(8, 8).tap { @map.draw(_1) }.update.to_image
          say @map.solid?(9, 1), picture[1, 1][1], camera.bounds[3], @map.layer('Ground').z
        end
      end
      Play.run
    RUBY
    assert_says(/^false 255 8 3/)
    edit '1,0', '1,1,0,1', 'level.tmx'
    assert_says(/level.tmx: layer "Ground": it has 4 cells/)
    edit 'height="1"', 'height="2"', 'level.tmx'
    assert_says(/^true 255 16 3/)
    Image.new(8, 8, C_GREEN).save(path('tiles.png'))
    assert_says(/^true 0 16 3/)
  end

  def test_the_images_of_a_sheet_are_repainted
    Image.new(2, 1, C_RED).tap { _1[1, 0] = C_GREEN }.save(path('hero.png'))
    File.write(path('hero.json'), '{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}')
    launch "SHEET = Kagari::Sheet.load('hero.json')\nimage = SHEET[0]\nWindow.loop { say image[0, 0][1] }"
    assert_says(/^255/)
    edit '"x": 0', '"x": 1', 'hero.json'
    assert_says(/^0/)
  end

  def test_methods_and_constants_change_while_state_stays
    launch SCENE
    assert_says(/^old 2 1 1/)
    edit "'old'", "'new'"
    assert_says(/^new 2 1 1/)
    edit 'SPEED = 1', 'SPEED = 5'
    assert_says(/^new 10 1 1/)
    edit(/def update.*/, "def draw = say('draws', respond_to?(:word), method(:update).owner)")
    assert_says(/^draws false Kagari::Scene/)
  end

  def test_play_resumes_after_a_syntax_error_and_after_an_exception
    launch SCENE
    assert_says(/^old/)
    { "'old' )" => /main.rb:23:.*syntax error/, 'nil.oops' => /main.rb:23:.*oops/ }.each do |mistake, report|
      edit "'old'", mistake
      assert_says report
      assert_says(/^error screen/)
      edit mistake, "'old'"
      assert_says(/^old 2 1 1/)
    end
  end

  def test_a_scene_whose_timer_failed_is_set_up_again
    launch SCENE.sub('SEEN << :setup', "SEEN << :setup\n after(2) { nil.oops }")
    assert_says(/^error screen/)
    edit 'nil.oops', 'SEEN << :timer'
    assert_says(/^old 2 3 1/)
  end

  def test_an_error_from_a_ruby_2_habit_says_so
    launch("Window.loop { Object.const_get(:TRUE) }\n")

    assert_says(/kagari: Ruby 2/)
  end

  def test_f5_sets_the_scene_up_again
    launch SCENE
    assert_says(/^old 2 1 1/)
    edit 'Play.run', "Kagari.const_get(:Internal)::Platform.inject(:key, K_F5, 1)\nPlay.run"
    assert_says(/^old 2 2 1/)
  end

  def test_a_plain_loop_takes_its_new_block_and_keeps_its_variables
    launch <<~RUBY
      count = 0
      step = 1
      Window.loop do
        count += step if count < 3
        say 'old', count, step
      end
      puts 'over'
    RUBY
    assert_says(/^old 3 1/)
    edit(/step = 1.*'old'/m, "step = 2\nWindow.loop do\n  say 'new'")
    assert_says(/^new 3 2/)
    edit "say 'new', count, step", 'break'
    assert_says(/^over/)
  end

  def test_a_required_file_reloads_with_a_bom_crlf_a_heredoc_and_a_struct
    File.binwrite(path('part.rb'), <<~RUBY.gsub("\n", "\r\n"))
      \uFEFFNAME = '篝'; MARK = '!'
      TEXT = <<~WORDS
        old \#{1 + 1}
      WORDS
      OTHER = <<~WORDS
        same
      WORDS
      begin
        require 'no such library'
      rescue LoadError
        warn 'missing'
      end
      class Part < Struct.new(:size)
        def text = TEXT.chomp + MARK
      end
    RUBY
    launch "require_relative 'part'\npart = Part.new\nWindow.loop { say part.text }\n"
    assert_says(/^old 2!/)
    File.binwrite(path('part.rb'), File.binread(path('part.rb')).sub('old', 'new'))
    assert_says(/^new 2!/)
  end

  def test_images_reload_in_place_with_their_tiles_and_colour_key
    Image.new(4, 2, C_RED).save(path('a.png'))
    launch <<~RUBY
      whole = Image.load('A.PNG')
      tile = Image.load('a.png').set_color_key(C_WHITE).slice_tiles(2, 1).last
      Window.loop { say whole.width, tile.width, tile[0, 0][0], tile[0, 1].drop(1) }
    RUBY
    assert_says(/^4 2 255 255 0 0/)
    File.write(path('a.png'), 'half saved')
    assert_says(/^error screen/)
    Image.new(8, 2, C_GREEN).line(0, 0, 7, 0, C_WHITE).save(path('a.png'))
    assert_says(/^8 4 0 0 255 0/)
  end

  def test_running_emitters_take_on_a_changed_effect_file_or_constant
    Kagari::Effect.new(rate: 0.1).save(path('a.json'))
    launch <<~RUBY
      FIRE = Kagari::Effect.new(rate: 0.1)
      emitters = [Kagari::Effect.load('a.json').with(life: 5), FIRE].map { |effect| effect.emit(at: [50, 50]) }
      GC.start
      Window.loop { say emitters.map { |emitter| emitter.count > 20 } }
    RUBY
    assert_says(/^false false/)
    Kagari::Effect.new(rate: 9).save(path('a.json'))
    assert_says(/^true false/)
    edit 'rate: 0.1', 'rate: 9'
    assert_says(/^true true/)
  end
end
