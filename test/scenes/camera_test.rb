# frozen_string_literal: true

require_relative 'scene_helper'

class CameraTest < Minitest::Test
  include SceneHelper

  def setup
    @hero = empty_scene.add(block(495, 295))
    @camera = scene.camera
  end

  def test_what_is_followed_is_in_the_middle_in_the_same_frame
    @camera.follow(@hero)
    @hero.define_singleton_method(:update) { self.x += 7 }
    step 3

    assert_equal [75, 55, 84, 64], inked_box
  end

  def test_a_lagging_camera_starts_on_its_target_and_catches_up
    @camera.follow(@hero, lag: 3, offset: [0, -20])
    @hero.x += 40
    step

    assert_equal [510, 280], [@camera.x, @camera.y]
    step 60

    assert_in_delta 540, @camera.x, 0.01
  end

  def test_the_view_stays_in_bounds_and_is_centred_where_they_are_too_small
    @camera.follow(@hero).bounds = [0, 280, 520, 380]

    assert_equal [440, 330], [@camera.x, @camera.y]
    @camera.zoom = 2

    assert_equal [480, 310], [@camera.x, @camera.y]
  end

  def test_zoom_and_the_two_conversions_agree_with_the_picture
    @camera.follow(@hero).zoom = 4
    move_mouse 60, 40
    step

    assert_equal [60, 40, 99, 79], inked_box
    assert_equal [[495, 295], [80, 60]], [@camera.mouse.to_a, @camera.to_screen(@hero).to_a]
  end

  def test_a_shake_moves_the_world_but_not_the_hud_and_dies_away
    scene.add(block(0, 0), hud: true)
    @camera.follow(@hero).shake(10, frames: 10).shake(1)
    boxes = Array.new(10) { step || inked_box }

    assert_equal [[0, 0]], boxes.map { |box| box.first(2) }.uniq
    assert_includes 4..10, boxes.map { |box| (box[2] - 84).abs }.max
    assert_equal [0, 0, 84, 64], boxes.last
  end

  def test_a_camera_works_in_a_plain_loop
    @hero.visible = false
    camera = Kagari::Camera.new.follow(@hero)
    step { camera.update.view { block(495, 295).draw } }

    assert_equal [[75, 55, 84, 64], 0], [inked_box, Window.ox]
  end

  def test_impossible_values_are_refused
    assert_refused(/zoom must be from/, ArgumentError) { @camera.zoom = 0 }
    assert_refused(/bounds must be/, ArgumentError) { @camera.bounds = [9, 0, 1, 5] }
    assert_raises(ArgumentError) { @camera.x = Float::INFINITY }
    assert_raises(TypeError) { @camera.follow(:hero) }
  end
end
