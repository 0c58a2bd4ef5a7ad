# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/internal/stopwatch'

class StatsTest < Minitest::Test
  OUTLINE = [255, 80, 255, 120].freeze

  def frame_of(code)
    Dir.mktmpdir do |folder|
      File.write("#{folder}/main.rb", code)
      output, = run_ruby(KAGARI, *%w[run main.rb --stats --frames 3 --screenshot out.png], chdir: folder)

      assert_empty output
      Image.load("#{folder}/out.png")
    end
  end

  def test_a_plain_dxruby_game_gets_the_panel_and_its_shapes
    frame = frame_of(<<~RUBY)
      require 'dxruby'
      Window.bgcolor = C_WHITE
      pair = [0, 200].map { |x| Sprite.new(x, 100, Image.new(20, 20)) }
      Window.loop { Sprite.check(pair) }
    RUBY

    assert_equal [OUTLINE, C_WHITE], [frame[210, 100], frame[210, 110]]
    assert_operator frame[638, 478][1], :<, 100
  end

  def test_shapes_are_seen_through_the_scenes_camera
    frame = frame_of(<<~RUBY)
      require 'kagari'
      class Play < Kagari::Scene
        def setup
          add [1200, 1250].map { |x| Sprite.new(x, 100, Image.new(20, 20)) }
          collide Sprite
          camera.x += 1000
        end
      end
      Play.run
    RUBY

    assert_equal OUTLINE, frame[210, 100]
  end

  def test_time_in_an_inner_phase_is_not_counted_twice
    clock = [0, 1, 3, 10, 14, 20].each
    stopwatch = Class.new(Internal::Stopwatch) { define_method(:now) { clock.next } }.new
    stopwatch.measure(:outer) { stopwatch.measure(:inner) { nil } }

    assert_equal({ outer: 6, inner: 7 }, stopwatch.take)
  end
end
