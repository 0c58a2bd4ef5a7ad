# frozen_string_literal: true

require_relative 'scene_helper'

class TestingHelperTest < Minitest::Test
  include SceneHelper

  def test_each_press_is_one_push_and_a_hold_lasts
    start scene_class(update: -> { log << [Input.key_push?(K_A), Input.x] })
    hold K_LEFT
    2.times { press K_A }

    assert_equal [[true, -1], [false, -1], [true, -1]], log
  end

  def test_start_forgets_input_and_repeats_random_numbers
    dice = scene_class(update: -> { log << [rand, Input.x] })
    2.times do
      start dice
      step
      hold K_LEFT
    end

    assert_equal [[Random.new(1).rand, 0]] * 2, log
  end

  def test_a_replay_uses_the_files_seed_and_plays_to_its_last_event
    Dir.mktmpdir do |folder|
      path = File.join(folder, 'input.txt')
      File.write(path, "# kagari input 1\nseed 9\n3 down K_RIGHT\n5 up K_RIGHT\n")
      replay path, scene_class(setup: -> { log << rand }, update: -> { log << Input.x })
    end

    assert_equal [Random.new(9).rand, 0, 0, 1, 1, 0], log
  end

  def test_step_until_counts_frames_and_fails_at_its_limit
    empty_scene

    assert_equal(7, step_until { scene.frame == 7 })
    assert_refused(/after 5 frames/, Minitest::Assertion) { step_until(limit: 5) { false } }
  end

  def test_a_frame_is_kept_only_on_request_and_a_difference_is_pictured
    sprite = empty_scene.add(block(20, 20))
    step
    Dir.mktmpdir do |folder|
      path = File.join(folder, 'frames/block.png')

      assert_refused(/no .*block.png yet/, Minitest::Assertion) { assert_frame path }
      keep_frame path
      sprite.x += 1
      step

      assert_refused(/\A20 of the pixels differ/, Minitest::Assertion) { assert_frame path }
      picture = Image.load(File.join(folder, 'frames/block.diff.png'))

      assert_equal [C_MAGENTA, [255, 85, 85, 85]], [picture[20, 25], picture[25, 25]]
      sprite.x, sprite.alpha = 20, 250
      step
      assert_frame path, tolerance: 5

      assert_equal ['block.png'], Dir.children(File.dirname(path))
    end
  end

  private

  def keep_frame(path)
    ENV['KAGARI_UPDATE_FRAMES'] = '1'
    assert_frame path
  ensure
    ENV.delete('KAGARI_UPDATE_FRAMES')
  end
end
