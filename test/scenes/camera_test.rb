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

  def test_the_view_keeps_its_bounds_while_it_shakes_and_turns
    @hero.vanish
    scene.add Sprite.new(0, 0, Image.new(400, 300, C_GREEN))
    @camera.bounds = [0, 0, 400, 300]
    [[0, 0], [400, 300]].product([0, 30, 90], [0.8, 1, 2.5]) do |(x, y), angle, zoom|
      @camera.x, @camera.y, @camera.angle, @camera.zoom = x, y, angle, zoom
      @camera.shake(12, frames: 6)
      corners = Array.new(4) { step || [0, 159].product([0, 119]).map { |place| pixel(*place) } }

      assert_equal [C_GREEN], corners.flatten(1).uniq, [x, angle, zoom]
    end
  end

  def test_a_shake_in_a_corner_of_the_bounds_still_shows
    @hero.x = @hero.y = 50
    @camera.bounds = [0, 0, 400, 300]
    @camera.x = @camera.y = 0
    @camera.shake(10, frames: 40)

    assert_operator Array.new(8) { step || inked_box }.uniq.size, :>=, 6
  end

  def test_a_turned_camera_turns_the_world_the_other_way_about_the_middle
    @camera.follow(@hero).angle = 90
    scene.add(block(535, 295, C_RED))
    move_mouse 80, 20
    step

    assert_equal [C_WHITE, C_RED], [pixel(80, 60), pixel(80, 20)]
    assert_equal [[540, 300], [80, 20]], [@camera.mouse.to_a, @camera.to_screen(540, 300).to_a]
  end

  def test_the_target_moves_freely_in_the_dead_zone_and_drags_the_camera_at_its_edge
    @camera.follow(@hero, dead_zone: [80, 40]).zoom = 2
    places = [[19.5, -9.5], [10.5, -10.5], [-30, 0], [-20, 0]].map do |across, down|
      @hero.x += across
      @hero.y += down
      step || [@camera.x, @camera.y]
    end

    assert_equal [[500, 300], [510, 290], [510, 290], [500, 290]], places
  end

  def test_parallax_scrolls_a_share_of_the_way
    @hero.vanish
    scene.add(block(100, 0, C_RED), parallax: 0.5)
    scene.add(block(100, 20, C_GREEN))
    scene.add(block(100, 40, C_BLUE), parallax: [0, 1])
    scene.define_singleton_method(:draw) { camera.view(parallax: 2) { Window.draw_pixel(100, 60, C_YELLOW) } }
    @camera.x += 40
    step

    assert_equal [C_RED, C_GREEN, C_BLUE, C_YELLOW],
                 [pixel(80, 0), pixel(60, 20), pixel(100, 40), pixel(20, 60)]
  end

  def test_a_copy_goes_its_own_way
    copy = @camera.follow(@hero).dup
    @hero.x += 10

    assert_equal [510, 500], [copy.update.x, @camera.x]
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
    assert_refused(/angle must be finite/, ArgumentError) { @camera.angle = Float::NAN }
    assert_refused(/dead_zone must be at least/, ArgumentError) { @camera.follow(@hero, dead_zone: [-1, 0]) }
    assert_refused(/parallax must be a number/, TypeError) { scene.add(block(0, 0), parallax: :far) }
  end
end
