# frozen_string_literal: true

require_relative '../test_helper'

class LoopTest < Minitest::Test
  Platform = Internal::Platform

  def teardown
    Window.close
    Window.before_call.clear
    Window.after_call.clear
    Window.discard
    Window.fps = 60
    Window.scale = 1
    Window.resize(640, 480)
    Platform.reset_input
  end

  def test_a_frame_calls_back_before_and_after_the_block_in_the_order_added
    log = []
    Window.before_call.update(z: -> { log << :first }, a: -> { log << :second })
    Window.after_call[:only] = -> { log << :after }
    Window.loop do |window|
      log << window
      Window.close if log.size > 4
    end
    assert_equal [:first, :second, Window, :after, :first, :second, Window], log
  end

  def test_a_callback_may_add_another
    log = []
    Window.before_call[:one] = -> { Window.before_call[:two] = -> { log << :two } }
    frames(2)
    assert_equal %i[two two], log
  end

  def test_break_leaves_the_window_open_and_the_queue_for_the_next_frame
    result = Window.loop do
      Window.draw_box_fill(0, 0, 3, 3, C_RED)
      break :title_done
    end
    assert_equal [:title_done, true], [result, Window.created?]
    frames(1)
    assert_equal C_RED, Platform.screenshot[1, 1]
  end

  def test_closing_in_an_inner_loop_finishes_the_outer_block_and_then_its_loop
    log = []
    result = Window.loop do
      Window.loop do
        log << :inner
        Platform.inject(:close)
      end
      log << :outer
    end
    assert_equal [nil, %i[inner inner outer], true], [result, log, Window.closed?]
  end

  def test_a_loop_after_a_close_shows_the_window_again_with_its_time_at_zero
    frames(3)
    Window.close
    assert_raises(DXRubyError) { Window.running_time }
    assert_equal([true, 0.0], Window.loop { break [Window.created?, Window.running_time] })
  end

  def test_close_cancel_hands_each_request_to_the_game_once
    answers = []
    Platform.inject(:close)
    Window.loop(true) { break if (answers << Input.requested_close?).size == 3 }
    assert_equal [true, false, false], answers
  end

  def test_a_hand_driven_cycle_runs_the_callbacks_and_reports_the_close_request
    log = []
    Window.before_call[:log] = -> { log << :before }
    Window.after_call[:log] = -> { log << :after }
    Window.create
    refute Input.update
    Window.draw_box_fill(0, 0, 3, 3, C_GREEN)
    Window.sync
    Window.update
    Platform.inject(:close)
    assert Input.update
    assert_equal [%i[before after before], C_GREEN], [log, Platform.screenshot[1, 1]]
  end

  def test_headless_time_advances_by_exactly_one_period_a_frame
    Window.fps = 50
    times = []
    frames(3) { times << Window.running_time }
    assert_equal [[0.0, 20.0, 40.0], 50], [times, Window.fps]
  end

  def test_size_and_place_are_fixed_while_shown_but_for_resize
    Window.create
    %i[width= height= x= y=].each { |setter| assert_raises(DXRubyError) { Window.send(setter, 10) } }
    Window.resize(30, 20)
    frames(1)
    assert_equal [30, 20], [Platform.screenshot.width, Platform.screenshot.height]
  end

  def test_an_impossible_size_or_scale_is_named_and_changes_nothing
    Window.create
    assert_match(/100000x5/, assert_raises(DXRubyError) { Window.resize(100_000, 5) }.message)
    assert_equal 640, Window.width
    Window.close
    [0, -1, Float::NAN, 1e9].each do |scale|
      Window.scale = scale
      assert_match(/scale/, assert_raises(DXRubyError) { Window.create }.message)
    end
  end

  def test_a_screenshot_is_the_last_frame_presented_at_its_scale
    Window.scale = 2
    Window.resize(8, 6)
    frames(1) { Window.draw_box_fill(0, 0, 1, 1, C_RED) }
    Window.draw_box_fill(0, 0, 7, 5, C_BLUE)
    Dir.mktmpdir do |folder|
      Window.get_screen_shot(File.join(folder, 'shot.png'))
      shot = Image.load(File.join(folder, 'shot.png'))
      assert_equal [16, 12, C_RED, C_BLACK], [shot.width, shot.height, shot[3, 3], shot[4, 3]]
    end
  end

  def test_a_missing_icon_is_named
    assert_match(/nothing\.ico/, assert_raises(DXRubyError) { Window.load_icon('nothing.ico') }.message)
  end

  def test_with_no_display_a_dialog_is_cancelled
    assert_nil Window.open_filename([['All', '*.*']], 'Open')
    assert_raises(TypeError) { Window.save_filename('*.png', 'Save') }
  end

  def test_another_thread_can_run_the_loop
    before = Platform.frames_presented
    Thread.new { frames(3) }.join
    assert_equal before + 3, Platform.frames_presented
  end

  # Whether another thread takes its turn is up to the system, so this counts the offers.
  def test_other_threads_are_offered_a_turn_though_headless_frames_never_wait
    offers = 0
    TracePoint.new(:c_call) { |call| offers += 1 if call.method_id == :pass }.enable { frames(3) }
    assert_equal 3, offers
  end

  private

  def frames(count)
    Window.loop do
      break if (count -= 1).negative?

      yield if block_given?
    end
  end
end
