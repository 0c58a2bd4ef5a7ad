# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/testing'
require_relative '../../examples/platformer/main'

class PlatformerTest < Minitest::Test
  include Kagari::Testing

  GAME = File.join(ROOT, 'examples/platformer/main.rb')

  def body = scene.group(Kagari::Body).first

  # The autopilot records a play-through, and that alone plays the game here.
  def test_a_play_through_replays_from_the_title_to_a_saved_record
    Dir.mktmpdir do |folder|
      output, status = run_ruby(KAGARI, 'run', GAME, '-r', "#{__dir__}/autopilot.rb", '--headless',
                                '--seed', '1', '--frames', '12000', '--record-input', "#{folder}/play.txt")

      assert_predicate status, :success?, output
      assert_instance_of Title, replay("#{folder}/play.txt", Title)
      assert_equal ['こん', 'J', output.to_i], [SAVE[:name], Input.button_name(:jump), SAVE[:records].dig(0, 0)]
      assert_operator output.to_i, :>, 0
    end
  end

  def test_thorns_send_the_fox_back_to_where_she_began
    start Play
    home = body.x
    hold :right
    step_until { body.x > 700 }

    assert_operator step_until { body.x < home + 9 }, :<, 60
  end

  def test_the_gorge_cannot_be_crossed_without_the_rope
    start(Play).group(:ropes).each(&:vanish)
    body.sprite.x, body.sprite.y = 1640, 280
    hold :right
    step_until { body.x > 1730 }
    hold :jump

    assert_operator step_until { body.x < 1700 }, :<, 120
  end

  def test_the_options_are_kept_and_the_game_waits_beneath_them
    game = start Play
    %i[pause left down confirm cancel].each do |action|
      press action
      step
    end

    assert_equal [game, 200, false, 2], [scene, SAVE[:music], SAVE[:shake], game.frame]
  end

  def test_it_is_short
    assert_operator File.readlines(GAME).size, :<, 150
  end
end
