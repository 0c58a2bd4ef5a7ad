# frozen_string_literal: true

require_relative 'scene_helper'

class SceneStackTest < Minitest::Test
  include SceneHelper

  HOOKS = %i[setup update draw draw_hud suspend resume leave].freeze

  def logging(name, **hooks)
    plain = HOOKS.to_h { |hook| [hook, -> { log << "#{name} #{hook}" }] }
    scene_class(**plain, **hooks)
  end

  def test_hooks_run_in_order_and_a_switch_waits_for_the_end_of_the_frame
    second = logging('b')
    start logging('a', update: -> { switch second })
    step 2

    assert_equal ['a setup', 'a draw', 'a draw_hud', 'a leave',
                  'b setup', 'b update', 'b draw', 'b draw_hud'], log
  end

  def test_arguments_reach_setup
    target = scene_class(setup: ->(level, table, lives: 3) { log << [level, table, lives] })
    empty_scene.switch(target, 2, { a: 1 }, lives: 5, transition: :wipe)
    step

    assert_equal [[2, { a: 1 }, 5]], log
  end

  def test_a_pushed_scene_freezes_the_one_beneath_and_hands_back_a_result
    below = start logging('a')
    below.push(logging('b', update: -> { pop :done })) { |result| log << result << Kagari::Scene.current }
    step

    assert_equal ['a setup', 'a suspend', 'b setup', 'a draw', 'a draw_hud', 'b draw', 'b draw_hud',
                  'b leave', 'a resume', :done, below], log
    assert_equal 0, below.frame
  end

  def test_a_result_survives_a_switch_above
    last = scene_class(update: -> { pop 7 })
    empty_scene.push(scene_class(setup: -> { switch last })) { |result| log << result }
    step 2

    assert_equal [7], log
  end

  def test_only_the_first_of_two_switches_counts
    first = empty_scene
    %w[b c].each { |name| first.switch logging(name) }
    step

    assert_equal ['b setup'], log.grep(/setup/)
  end

  def test_a_scene_that_switches_to_itself_starts_clean
    game = start scene_class(setup: -> { add Sprite.new })
    step 3
    2.times { game.switch game }
    step

    assert_equal [1, 1], [game.group.size, game.frame]
  end

  def test_run_returns_what_the_last_scene_pops
    assert_equal 42, scene_class(setup: ->(answer) { after(3) { pop answer } }).run(42)
    assert_nil Kagari::Scene.current
  end

  def test_quit_leaves_every_scene_from_the_top_down
    top = scene_class(update: -> { quit :bye }, leave: -> { log << :top })

    assert_equal :bye, scene_class(setup: -> { push top }, leave: -> { log << :bottom }).run
    assert_equal %i[top bottom], log
  end

  def test_closing_the_window_and_exit_both_call_leave
    scene_class(update: -> { Window.close }, leave: -> { log << :closed }).run
    assert_raises(SystemExit) { scene_class(update: -> { exit }, leave: -> { log << :exited }).run }

    assert_equal %i[closed exited], log
  end

  def test_a_game_can_run_inside_a_scene
    inner = scene_class(update: -> { pop :inner })
    outer = scene_class(update: -> { pop [inner.run, Kagari::Scene.current.equal?(self)] })

    assert_equal [:inner, true], outer.run
  end

  def test_errors_keep_the_users_backtrace
    line = __LINE__ + 1
    blow_up = proc { raise 'boom' }
    [{ setup: blow_up }, { update: blow_up }, { draw: blow_up }, { setup: -> { after(2, &blow_up) } },
     { setup: -> { script { wait(2) || blow_up.call } } }].each do |hooks|
      error = assert_raises(RuntimeError) { scene_class(**hooks, leave: -> { raise 'hidden' }).run }

      assert_equal 'boom', error.message
      assert_match(/\A#{Regexp.escape(__FILE__)}:#{line}:/, error.backtrace.first)
    end
  end

  def test_a_subclass_needs_no_super_and_may_use_any_variable
    game = start scene_class(initialize: -> { @camera = @world = @frame = @stage = @groups = :mine })
    step 2

    assert_equal [2, Kagari::Camera], [game.frame, game.camera.class]
  end

  def test_mistakes_are_named_where_they_are_made
    game = empty_scene

    assert_refused(/Kagari::Scene.*:title/, TypeError) { game.switch :title }
    assert_refused(/did you mean :fade/, ArgumentError) { game.pop transition: :fdae }
    assert_refused(/running already/, ArgumentError) { game.push game }
    assert_refused(/not running/, DXRubyError) { Kagari::Scene.new.pop }
  end

  def test_the_limit_on_scenes_holds_within_one_frame
    game = empty_scene
    99.times { game.push Kagari::Scene }

    assert_refused(/100 scenes/, DXRubyError) { game.push Kagari::Scene }
  end

  def test_any_number_of_bullets_may_ask_for_the_same_switch
    game = empty_scene
    next_scene = logging('b')
    3000.times { game.switch next_scene }
    step

    assert_equal ['b setup'], log.grep(/setup/)
  end

  def test_what_a_change_carries_survives_the_collector
    wipe = -> { Kagari::Transition.new(:wipe, easing: ->(time) { time }) }
    last = scene_class(setup: ->(words) { pop words * 2, transition: wipe.call })
    empty_scene.push(last, +'ab') { |result| log << result }
    3.times { (GC.respond_to?(:compact) ? GC.compact : GC.start) && step }

    assert_equal ['abab'], log
  end

  def test_runaway_changes_are_refused
    assert_refused(/1000 times/, DXRubyError) { scene_class(setup: -> { switch self.class }).run }
    assert_refused(/100 scenes/, DXRubyError) { scene_class(setup: -> { push self.class }).run }
  end
end
