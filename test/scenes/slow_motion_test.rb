# frozen_string_literal: true

require_relative 'scene_helper'

class SlowMotionTest < Minitest::Test
  include SceneHelper

  def boxes(frames) = Array.new(frames) { step.then { inked_box } }

  def runner(scale)
    sprite = block(20, 50)
    start scene_class(update: -> { sprite.x += 8 })
    scene.time_scale = scale
    scene.add sprite
  end

  def test_things_are_drawn_on_their_way_between_updates
    sprite = runner(0.25)
    from = sprite.x

    assert_equal([2, 4, 6, 8, 10, 12], boxes(6).map { _1.first - from })
    assert_equal from + 16, sprite.x
  end

  def test_a_sprite_turns_between_updates
    bar = Sprite.new(60, 58, Image.new(40, 4, C_WHITE))
    empty_scene.then { scene.add(bar) }
    scene.time_scale = 0.5
    scene.every(1) { bar.angle += 90 }

    assert_equal([30, 40], boxes(2).map { |_, top, _, bottom| (bottom - top).round(-1) })
  end

  def test_the_camera_and_what_rides_a_sprite_keep_up_with_it
    sprite = runner(0.3)
    scene.camera.follow(sprite)
    Kagari::Effect.new(count: 1, life: 99, speed: 0, image: :square, size: 4, local: true)
                  .emit(at: sprite, offset: [0, -20], world: scene.world)
    step 4

    assert_equal 1, boxes(12).uniq.size
  end

  def test_a_hit_stop_stops_the_updates_but_not_the_shake
    runner(1)
    scene.camera.shake
    scene.hit_stop(4)
    before = scene.frame

    assert_equal [4, before], [boxes(4).uniq.size, scene.frame]
    assert_equal(before + 1, step.then { scene.frame })
  end

  def listener
    start scene_class(update: -> { log << %i[key_push? key_release? key_down?].map { Input.send(_1, K_A) } })
  end

  def test_a_tap_during_a_hit_stop_reaches_the_next_update_once
    listener
    scene.hit_stop(5)
    log.clear
    press K_A
    step 6

    assert_equal [[true, true, true], [false, false, false]], log
  end

  def test_each_push_reaches_one_update_at_any_scale
    [0.2, 0.7, 1, 2.5].each do |scale|
      listener
      scene.time_scale = scale
      log.clear
      3.times { press(K_A).then { step 7 } }

      assert_equal [3, 3], [log.count { _1[0] }, log.count { _1[1] }], "at #{scale}"
    end
  end

  def test_a_fast_scene_asks_for_another_only_once
    start scene_class(update: -> { log.push(:asked).then { push Kagari::Scene } },
                      setup: -> { self.time_scale = 3 })
    step 2

    assert_equal [:asked], log
  end

  def test_the_ambient_darkens_the_world_and_not_the_hud
    start scene_class(setup: -> { self.ambient = C_BLACK })
    scene.add block(0, 0)
    scene.add block(20, 0), hud: true
    step

    assert_equal [20, 0, 29, 9], inked_box
  end
end
