# frozen_string_literal: true

require_relative '../test_helper'
require 'kagari/testing'
require_relative '../../examples/showcase/main'

class ShowcaseTest < Minitest::Test
  include Kagari::Testing

  # autopilot.rb says how to record it again.
  def test_the_recorded_play_through_beats_the_boss
    ending = replay(File.join(__dir__, 'playthrough.txt'), Title)

    assert_instance_of Ending, ending
    assert ending.won
  end

  def test_an_arm_can_be_shot_off
    game = start Play
    game.add Oni.new, :enemies
    arm = game.group(Arm).first
    step 100
    arm.health.times { game.add Bolt.new(arm.joints[9].position - [20, 0], 0) }
    step

    assert_equal [6, 10], [arm.size, game.group(Kagari::Chain).last.size]
  end

  def test_a_bird_that_is_hit_too_often_loses
    game = start Play
    Bird::HEALTH.times do
      game.bird.collision_enable = true
      game.add ORB.burst(at: game.bird), :orbs
      step 2
    end
    step_until { scene.is_a?(Ending) }

    refute scene.won
  end

  def test_giving_up_from_the_pause_menu_goes_to_the_title
    start Play
    press K_ESCAPE
    step

    assert_instance_of Pause, scene
    press K_DOWN
    press K_RETURN

    assert_instance_of Title, scene
  end
end
