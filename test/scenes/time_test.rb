# frozen_string_literal: true

require_relative 'scene_helper'

class SceneTimeTest < Minitest::Test
  include SceneHelper

  Knob = Struct.new(:value, :alpha, :image)

  def setup = @game = empty_scene
  def note = log << @game.frame
  def history(frames) = Array.new(frames) { step || yield }

  def test_timers_fire_on_the_exact_frame
    @game.after(3) { @game.after(1) { note } }
    @game.every(5, times: 2) { |count| log << [count, @game.frame] }
    step 20

    assert_equal [4, [0, 5], [1, 10]], log
  end

  def test_a_fractional_interval_does_not_drift
    @game.every(2.5) { note }
    step 10

    assert_equal [3, 5, 8, 10], log
  end

  def test_a_timer_ends_when_stopped_or_when_its_owner_vanishes
    owner = Sprite.new
    timers = [@game.add(@game.every(1) { note }), @game.every(1, owner:) { note }]
    step
    timers.first.stop
    owner.vanish
    step 3

    assert_equal [1, 1], log
  end

  def test_time_stands_still_under_a_pushed_scene
    timer = @game.after(10)
    step
    @game.push(Kagari::Scene)
    step 30

    assert_equal 9, timer.remaining
  end

  def test_a_tween_eases_and_ends_exactly
    knob = Knob.new(10)
    @game.tween(knob, value: 26, frames: 4, easing: :in_quad) { note }

    assert_equal [11, 14, 19, 26, 26], history(5) { knob.value }
    assert_equal [[4], Integer], [log, knob.value.class]
  end

  def test_a_tween_takes_ranges_colours_vectors_and_procs
    knobs = [Knob.new, Knob.new([0, 0, 0]), Knob.new(Kagari::Vec[0, 0])]
    knobs.zip([8..0, [55, 200, 100, 0], [10, 20]]) do |knob, value|
      @game.tween(knob, value:, frames: 9, easing: ->(_time) { 0.5 })
    end

    assert_equal 8, knobs.first.value
    step

    assert_equal [4, [155, 100, 50, 0], Kagari::Vec[5, 10]], knobs.map(&:value)
  end

  def test_a_tween_poses_a_chain
    arm = Kagari::Chain.new(links: 3)
    @game.tween(arm, angles: [-90, 10, 40], frames: 2)
    step

    assert_equal [-45, 5, 20], arm.angles.map(&:round)
  end

  def test_an_overshoot_never_wraps_alpha
    knob = Knob.new
    @game.tween(knob, alpha: 0..255, frames: 20, easing: :out_elastic)

    assert_equal 255, history(20) { knob.alpha }.max
  end

  def test_a_later_tween_takes_over_only_its_own_attributes
    knob = Knob.new(0, 0)
    @game.tween(knob, value: 100, alpha: 100, frames: 10)
    @game.tween(knob, value: -1, frames: 2)
    step 10

    assert_equal [-1, 100], [knob.value, knob.alpha]
  end

  def test_a_script_waits_for_frames_tweens_things_and_conditions
    sprite = Sprite.new
    @game.after(12) { sprite.vanish }
    @game.script do
      note
      [3, -> { @game.tween(sprite, x: 9, frames: 4) }, [sprite]].each do |what|
        @game.wait(what.is_a?(Proc) ? what.call : what)
        note
      end
      @game.wait { @game.frame == 15 }
      note
    end
    step 20

    assert_equal [0, 3, 7, 12, 15], log
  end

  def test_a_script_is_unwound_when_it_is_stopped_its_owner_vanishes_or_its_scene_goes
    owner = Sprite.new
    scripts = { stopped: nil, owned: owner, left: nil }.map do |name, its_owner|
      @game.script(owner: its_owner) do
        loop { @game.wait }
      ensure
        log << name
      end
    end
    scripts.first.stop
    owner.vanish
    @game.pop
    step

    assert_equal %i[stopped owned left], log
  end

  def test_a_script_that_stops_itself_ends_at_its_next_wait
    script = @game.script do
      2.times { @game.wait || (script.stop && note) }
    end
    step 5

    assert_equal [1], log
  end

  def test_an_animation_loops_and_is_not_restarted_by_asking_again
    knob = Knob.new
    @game.animate(knob, %i[a b], frames: 2) { note }

    assert_equal %i[a b b a a], history(5) { @game.animate(knob, %i[a b]) && knob.image }
    assert_equal [4], log
  end

  def test_another_animation_replaces_it_and_can_play_once
    knob = Knob.new
    @game.animate(knob, %i[x y], frames: 1)
    once = @game.animate(knob, %i[a b], frames: [3, 1], loop: false)

    assert_equal %i[a a b b b], history(5) { knob.image }
    assert_predicate once, :vanished?
  end

  def test_an_animation_that_plays_once_holds_its_last_image_while_it_is_asked_for
    knob = Knob.new
    shown = history(8) { @game.animate(knob, %i[a b], frames: 2, loop: false) { note } && knob.image }

    assert_equal [%i[a a b b b b b b], [5]], [shown, log]
  end

  def test_an_animation_that_plays_once_plays_again_when_it_is_asked_for_anew
    knob = Knob.new
    shown = Array.new(3) do
      @game.animate(knob, %i[a b], frames: 1, loop: false)
      [knob.image, *history(2) { knob.image }]
    end

    assert_equal [%i[a b b]], shown.uniq
  end

  def test_all_of_them_work_in_a_plain_list
    knob = Knob.new(0)
    tasks = [Kagari::Timer.new(2) { log << :timer }, Kagari::Tween.new(knob, value: 5, frames: 3),
             Kagari::Script.new { Kagari::Script.wait(3) || (log << :script) },
             Kagari::Animation.new(knob, %i[a b], frames: 1, loop: false)]
    3.times { Sprite.update(tasks) }
    Sprite.clean(tasks)

    assert_equal [%i[timer script], 5, :b, []], [log, knob.value, knob.image, tasks]
  end

  def test_easings_by_name
    assert_equal [0.25, 0.75, 1.0],
                 [Kagari.ease(:in, 0.5), Kagari.ease(:out_quad, 0.5), Kagari.ease(:out_back, 7)]
  end

  def test_mistakes_are_named
    { /frames must be at least 1, not 0/ => -> { @game.every(0) { nil } },
      /frames must be finite/ => -> { @game.after(Float::NAN) },
      /frames must be a number/ => -> { @game.after('1') },
      /did you mean :alpha/ => -> { @game.tween(Sprite.new, alhpa: 0) },
      /did you mean :frames/ => -> { @game.tween(Sprite.new, x: 1, frame: 9) },
      /value must be a number, not nil/ => -> { @game.tween(Knob.new, value: 1) },
      /unknown easing 'bouncy'/ => -> { @game.tween(Sprite.new, x: 1, easing: :bouncy) },
      /cannot become \[1\]/ => -> { @game.tween(Knob.new([1, 2]), value: [1]) },
      /at least one image/ => -> { @game.animate(Sprite.new, []) },
      /only inside a script/ => -> { @game.wait(1) },
      /not :soon/ => -> { @game.script { @game.wait :soon } } }.each do |message, mistake|
      assert_refused(message, ArgumentError, TypeError, FiberError, &mistake)
    end
  end
end
