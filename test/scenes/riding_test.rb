# frozen_string_literal: true

require_relative 'scene_helper'

# What moves together stays together on screen.
class RidingTest < Minitest::Test
  include SceneHelper

  SPEEDS = [0.3, -1.3, 2.5].freeze
  ZOOMS = [0.5, 1, 1.5, 3].freeze
  Walker = Struct.new(:x, :y) do
    def draw = Window.draw(x, y, Image.new(9, 9, C_RED))
  end

  def red_hero(x = 3) = Sprite.new(x, 50, Image.new(9, 9, C_RED))

  # The middle row of the screen in each frame of a walk.
  def rows_while_walking(hero, speed, frames: 12, row: 60)
    Array.new(frames) do
      hero.x += speed
      step
      picture = screenshot
      Array.new(160) { |x| picture[x, row] }
    end
  end

  def test_the_cameras_target_keeps_its_pixels_at_any_speed_and_zoom
    heroes = { whole: -> { red_hero }, smooth: -> { red_hero.tap { _1.smooth = true } },
               centred: -> { red_hero.tap { _1.offset_sync = true } }, plain: -> { Walker.new(3, 47) } }
    heroes.to_a.product(SPEEDS, ZOOMS) do |(kind, make), speed, zoom|
      hero = empty_scene.add(make.call)
      scene.camera.follow(hero).zoom = zoom
      rows = rows_while_walking(hero, speed).map { |row| row.map { _1[1] / 16 } }

      assert_equal [1, 15], [rows.uniq.size, rows[0].max], [kind, speed, zoom]
    end
  end

  def test_a_lagging_camera_holds_its_target_still_once_it_is_up_to_speed
    [0.3, 1.3, -2.5].product([1, 2]) do |speed, zoom|
      hero = empty_scene.add(red_hero(500))
      scene.camera.follow(hero, lag: 5).zoom = zoom
      step(70) { hero.x += speed }
      hero.x -= speed

      assert_equal 1, rows_while_walking(hero, speed).uniq.size, [speed, zoom]
    end
  end

  def test_the_world_never_shivers_behind_a_slow_camera
    hero = empty_scene.add(red_hero(500))
    scene.add(Sprite.new(538, 45, Image.new(4, 30, C_GREEN)))
    scene.camera.follow(hero, lag: 40).zoom = 2
    posts = rows_while_walking(hero, 0.3, frames: 80).map { |row| row.index(C_GREEN) }

    assert_equal posts.sort.reverse, posts
    assert_operator posts.uniq.size, :>, 10
  end

  def riders(hero)
    gauge = Kagari::Gauge.new(at: hero, offset: [-12, 0], width: 6, height: 5, trail: nil)
    [gauge, Kagari::Gauge.new(at: gauge, offset: [-20, 0], width: 5, height: 5, trail: nil),
     Kagari::Label.new('H', at: hero, offset: [12, 0], size: 12),
     Kagari::Chain.new(at: hero, offset: [18, 0], links: 1, length: 4, width: 3)]
  end

  def test_gauges_labels_and_chains_stay_on_their_sprite
    SPEEDS.product([1, 1.5, 3]) do |speed, zoom|
      hero = empty_scene.add(red_hero)
      scene.add(riders(hero))
      scene.camera.follow(hero).zoom = zoom
      rows = rows_while_walking(hero, speed).map { |row| row.map { |color| color.map { (_1 + 2) / 32 } } }

      assert_equal 1, rows.uniq.size, [speed, zoom]
    end
  end

  def test_an_emitter_stays_on_its_sprite
    dot = Kagari::Effect.new(image: Image.new(3, 3, C_WHITE), count: 1, life: 99, speed: 0, local: true)
    hero = empty_scene.add(red_hero)
    dot.emit(at: hero, world: scene.world).burst(1)
    scene.camera.follow(hero).zoom = 3
    rows = rows_while_walking(hero, 0.3).map { |row| row.map { _1[2] / 128 } }

    assert_equal [1, 1], [rows.uniq.size, rows[0].max]
  end

  def test_a_gauge_keeps_its_distance_under_a_still_camera
    hero = empty_scene.add(red_hero(70))
    hero.y = 56
    scene.add Kagari::Gauge.new(at: hero, offset: [-20, 0], width: 20, height: 4, color: C_GREEN)
    gaps = rows_while_walking(hero, 0.3).map { |row| row.index(C_RED) - row.index(C_GREEN) }

    assert_equal [25], gaps.uniq
  end

  def test_widgets_that_follow_each_other_in_a_circle_raise
    first = Kagari::Label.new('a')
    first.at = Kagari::Label.new('b', at: first)

    assert_raises(SystemStackError) { step { first.draw } }
  end
end
