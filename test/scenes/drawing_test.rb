# frozen_string_literal: true

require_relative 'scene_helper'

class SceneDrawingTest < Minitest::Test
  include SceneHelper

  def test_a_pushed_scene_and_the_hud_cover_any_z
    game = empty_scene
    [0, 20].each { |x| game.add(block(x, 0, C_RED)).z = 1000 }
    game.add(block(20, 0, C_GREEN), hud: true).z = -5
    game.push scene_class(draw: -> { Window.draw_box_fill(0, 0, 4, 4, C_BLUE, -9) })
    step 2

    assert_equal [C_BLUE, C_RED, C_GREEN], [pixel(2, 2), pixel(7, 7), pixel(22, 2)]
  end

  def test_a_background_tints_or_hides_the_scene_beneath
    start scene_class(draw: -> { log << Window.draw_box_fill(0, 0, 9, 9, C_WHITE) })
    scene.push filled([128, 0, 0, 0])
    step 2

    assert_in_delta 127, pixel(2, 2)[1], 1
    scene.bgcolor = [0, 0, 255]
    log.clear
    step

    assert_equal [C_BLUE, []], [pixel(2, 2), log]
  end

  def test_update_may_draw_and_each_scene_has_its_own_origin
    start scene_class(update: -> { Window.draw_box_fill(Window.ox = 50, 0, 59, 9, C_RED) })
    step

    assert_equal [0, 0, 9, 9], inked_box
    scene.push scene_class(update: -> { log << Window.ox })
    step

    assert_equal [[0], 0], [log, Window.ox]
  end

  def test_a_shader_changes_the_scene_and_those_beneath_but_not_its_hud
    empty_scene.add(block(0, 0, C_RED))
    scene.push(Kagari::Scene)
    step
    scene.shader = Kagari::Flash.new(color: C_BLUE)
    scene.add(block(20, 0, C_GREEN), hud: true)
    step

    assert_equal [C_BLUE, C_GREEN], [pixel(2, 2), pixel(22, 2)]
  end

  def test_a_list_of_shaders_runs_in_order_and_each_is_updated
    ripple = Kagari::Ripple.new(speed: 5)
    empty_scene.shader = [ripple, Kagari::Flash.new(color: C_BLUE),
                          Kagari::Flash.new(color: C_RED, amount: 0.5)]
    step 2

    [255, 128, 0, 127].zip(pixel(80, 60)) { |expected, actual| assert_in_delta expected, actual, 1 }
    refute_equal 0, ripple.phase
    assert_raises(TypeError) { scene.shader = [ripple, :glow] }
  end

  def test_a_shader_that_does_nothing_leaves_the_same_picture
    sprite = empty_scene.add(block(70, 50, [200, 255, 128, 0]))
    scene.camera.zoom = 2
    step
    plain = pixel_rows(screenshot)
    scene.shader = Kagari::Flash.new(amount: 0)
    step

    assert_equal plain, pixel_rows(screenshot)
    sprite.vanish
    step

    assert_equal BLACK, pixel(75, 55)
  end

  def change(kind, frames, **options)
    start filled(C_RED)
    step
    scene.switch filled(C_BLUE),
                 transition: Kagari::Transition.new(kind, frames: 20, easing: :linear, **options)
    step frames
  end

  def test_a_fade_goes_through_its_colour_and_holds_the_new_scene_until_then
    change(:fade, 10, color: C_GREEN)

    assert_equal [C_GREEN, 0], [pixel(0, 0), scene.frame]
    step 10

    assert_equal [C_BLUE, 10], [pixel(159, 119), scene.frame]
  end

  def test_a_crossfade_mixes_the_two
    change(:crossfade, 10)

    [255, 128, 0, 127].zip(pixel(5, 5)) { |expected, actual| assert_in_delta expected, actual, 1 }
  end

  def test_a_wipe_goes_in_its_direction
    { right: [[39, 60], [40, 60]], left: [[120, 60], [119, 60]],
      down: [[80, 29], [80, 30]], up: [[80, 90], [80, 89]] }.each do |direction, (fresh, old)|
      change(:wipe, 5, direction:)

      assert_equal [C_BLUE, C_RED], [pixel(*fresh), pixel(*old)], direction
    end
  end

  def test_an_iris_opens_from_the_middle
    change(:iris, 10)

    assert_equal [C_BLUE, C_RED], [pixel(125, 60), pixel(135, 60)]
  end

  def test_the_last_scene_can_fade_out
    scene_class(setup: -> { self.bgcolor = C_RED }, update: -> { pop transition: :fade }).run

    assert_equal BLACK, pixel(5, 5)
  end
end
